import { python } from '../../language/en/python.ts';
import { translated } from '../../language/registry.ts';
import { useLanguage } from '../storage/preferences.ts';
import { useWords, type Words } from '../words/words.ts';

const files = import.meta.glob('../../language/*/python.ts', { eager: true, import: 'python' });
const wordsIn = translated(python, files);

/** Without `withWords`, which is a chunk of its own, and so one more download that could fail for good. */
export const usePythonWords = (): Words & { python: typeof python } => ({
  ...useWords(),
  python: wordsIn(useLanguage()),
});
