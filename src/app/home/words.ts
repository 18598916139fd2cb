import { home } from '../../language/en/home.ts';
import { records } from '../../language/en/records.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/records.ts', { eager: true, import: 'records' });
const homeFiles = import.meta.glob('../../language/*/home.ts', { eager: true, import: 'home' });
export const useHomeWords = withWords({
  home: translated(home, homeFiles),
  records: translated(records, files),
});
