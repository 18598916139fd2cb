import { inspect as en } from '../words/en/inspect.ts';
import { withWords } from '../words/extra.ts';
import { inspect as zh } from '../words/zh/inspect.ts';

export const useInspectWords = withWords({ en: { inspect: en }, zh: { inspect: zh } });
