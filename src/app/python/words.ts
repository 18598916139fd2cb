import { python } from '../../language/en/python.ts';
import { translated } from '../../language/registry.ts';
import { withWords } from '../words/extra.ts';

const files = import.meta.glob('../../language/*/python.ts', { eager: true, import: 'python' });
export const usePythonWords = withWords({ python: translated(python, files) });
