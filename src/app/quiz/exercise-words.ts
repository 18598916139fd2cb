import { exercises } from '../../language/en/exercises.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/exercises.ts', { eager: true, import: 'exercises' });
export const exerciseWords = translated(exercises, files);
