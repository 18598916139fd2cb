import { labRun } from '../../../language/en/lab-run.ts';
import { translated } from '../../../language/registry.ts';
import { withWords } from '../../words/extra.ts';

const files = import.meta.glob('../../../language/*/lab-run.ts', { eager: true, import: 'labRun' });
export const useRunWords = withWords({ labRun: translated(labRun, files) });
