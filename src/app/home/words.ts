import { home } from '../../language/en/home.ts';
import { translated } from '../../language/registry.ts';
import { recordWords } from '../progress/words.ts';
import { withWords } from '../words/extra.ts';

const files = import.meta.glob('../../language/*/home.ts', { eager: true, import: 'home' });
export const useHomeWords = withWords({ home: translated(home, files), records: recordWords });
