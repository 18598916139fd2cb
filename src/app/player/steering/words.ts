import { acting as en } from '../../words/en/acting.ts';
import { withWords } from '../../words/extra.ts';
import { acting as zh } from '../../words/zh/acting.ts';

export const useActingWords = withWords({ en: { acting: en }, zh: { acting: zh } });
