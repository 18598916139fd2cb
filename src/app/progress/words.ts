import { records } from '../../language/en/records.ts';
import { translated } from '../../language/registry.ts';
import { withWords } from '../words/extra.ts';

const files = import.meta.glob('../../language/*/records.ts', { eager: true, import: 'records' });
export const recordWords = translated(records, files);
export const useRecordWords = withWords({ records: recordWords });
