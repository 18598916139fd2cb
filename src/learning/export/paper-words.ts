import { paper } from '../../language/en/paper.ts';
import { translated } from '../../language/registry.ts';

export const paperWords = translated(
  paper,
  import.meta.glob('../../language/*/paper.ts', { eager: true, import: 'paper' }),
);
