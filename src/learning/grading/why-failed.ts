import { ENGLISH, type Language } from '../../language/registry.ts';
import { withBackticks } from '../../language/rich.ts';
import { findingSentence } from '../labs/finding-words.ts';
import type { CaseResult } from '../labs/grade.ts';

/** What the agent did and what was needed, as plain text. It is empty for a case that passed. */
export const whyFailed = ({ finding }: Pick<CaseResult, 'finding'>, language: Language = ENGLISH): string =>
  finding ? withBackticks(findingSentence(finding, language)) : '';
