import { teaching as en } from '../../language/en/teaching.ts';
import { withWords } from '../words/extra.ts';
import { teaching as zh } from '../../language/zh/teaching.ts';

export const useClassWords = withWords({ en: { teaching: en }, zh: { teaching: zh } });
export type ClassWords = ReturnType<typeof useClassWords>;
