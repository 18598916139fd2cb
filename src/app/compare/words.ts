import { compare } from '../../language/en/compare.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/compare.ts', { eager: true, import: 'compare' });
export const useCompareWords = withWords({ compare: translated(compare, files) });
export type CompareWords = ReturnType<typeof useCompareWords>;
