import { records as en } from '../../language/en/records.ts';
import { withWords } from '../words/extra.ts';
import { records as zh } from '../../language/zh/records.ts';

export const useHomeWords = withWords({ en: { records: en }, zh: { records: zh } });
