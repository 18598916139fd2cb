import { records as en } from '../words/en/records.ts';
import { withWords } from '../words/extra.ts';
import { records as zh } from '../words/zh/records.ts';

export const useHomeWords = withWords({ en: { records: en }, zh: { records: zh } });
