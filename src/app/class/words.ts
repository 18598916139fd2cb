import { teaching } from '../../language/en/teaching.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/teaching.ts', { eager: true, import: 'teaching' });
export const useClassWords = withWords({ teaching: translated(teaching, files) });
export type ClassWords = ReturnType<typeof useClassWords>;
