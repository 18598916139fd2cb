import { questionWords } from '../../language/names.ts';
import { withWords } from '../words/extra.ts';

export const useQuestionWords = withWords({ questions: questionWords });
