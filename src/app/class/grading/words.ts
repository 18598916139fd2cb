import { gradingWords } from '../../../learning/grading/report.ts';
import { withWords } from '../../words/extra.ts';

export const useGradingWords = withWords({ grading: gradingWords });
