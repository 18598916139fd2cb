import { records } from '../../language/en/records.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/records.ts', { eager: true, import: 'records' });
export const useHomeWords = withWords({ records: translated(records, files) });
