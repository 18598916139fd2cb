import { teach } from '../../language/en/teach.ts';
import { translated } from '../../language/registry.ts';
import { withWords } from '../words/extra.ts';

const files = import.meta.glob('../../language/*/teach.ts', { eager: true, import: 'teach' });
export const useTeachWords = withWords({ teach: translated(teach, files) });
