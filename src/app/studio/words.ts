import { studio } from '../../language/en/studio.ts';
import { repositoryWords } from '../../learning/authoring/repository/words.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/studio.ts', { eager: true, import: 'studio' });
export const useStudioWords = withWords({ studio: translated(studio, files), repository: repositoryWords });
