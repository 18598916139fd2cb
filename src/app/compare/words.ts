import { compare as en } from '../../language/en/compare.ts';
import { withWords } from '../words/extra.ts';
import { compare as zh } from '../../language/zh/compare.ts';

export const useCompareWords = withWords({
  en: { compare: en },
  zh: { compare: zh },
});
export type CompareWords = ReturnType<typeof useCompareWords>;
