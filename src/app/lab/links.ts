import type { AgentLanguage } from '../../scenario/lab.ts';
import { linkTo } from '../routing/route.ts';

/** The student's run, a good one, or the two side by side. */
export const CASE_VIEWS = ['run', 'good', 'compare'] as const;
export type CaseView = (typeof CASE_VIEWS)[number];

export interface CasePlace {
  lab: string;
  case: string;
  language: AgentLanguage;
}

/** `at` is an event, or a row of the comparison. Without it, the view opens where the run went wrong. */
export function caseLink(place: CasePlace, view: CaseView, at?: number): string {
  const query = new URLSearchParams({ case: place.case, code: place.language, view });
  if (at !== undefined) query.set('at', String(at));
  return linkTo('lab', place.lab, query.toString());
}
