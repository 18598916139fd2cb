/** What the editor holds when a lab opens. A student's code carries on from lab to lab. */
import type { AgentLanguage, Lab } from '../../scenario/lab.ts';
import type { Identity } from '../identity.ts';
import { workOn, type LabWork } from './lab-work.ts';

export interface OpeningCode {
  source: string;
  /** The lab that the student wrote it in, which may be an earlier one. `null` for the starter. */
  from: LabWork | null;
}

/** The nearest first. */
function labsBefore({ after, cases }: Lab, linked?: boolean): Identity[] {
  const named = new Map<string, Identity>(after === null ? [] : [[after, { id: after }]]);
  for (const { from } of cases) if (from) named.set(from.id, { ...from, linked });
  return [...named.values()];
}

export function openingCode(
  all: readonly LabWork[],
  scenario: Identity & { lab: Lab },
  language: AgentLanguage,
): OpeningCode {
  for (const lab of [scenario, ...labsBefore(scenario.lab, scenario.linked)]) {
    const from = workOn(all, lab);
    const code = from.code[language];
    if (code) return { source: code.source, from };
  }
  return { source: scenario.lab.starter[language] ?? '', from: null };
}
