import { labAuthoring } from '../../language/en/lab-authoring.ts';
import { translated } from '../../language/registry.ts';

export const labAuthoringIn = translated(
  labAuthoring,
  import.meta.glob('../../language/*/lab-authoring.ts', { eager: true, import: 'labAuthoring' }),
);
