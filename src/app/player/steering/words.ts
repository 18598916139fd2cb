import { acting as en } from '../../../language/en/acting.ts';
import { withWords } from '../../words/extra.ts';
import { acting as zh } from '../../../language/zh/acting.ts';

export const useActingWords = withWords({ en: { acting: en }, zh: { acting: zh } });
