import { hashOf } from '../../core/hash.ts';
import type { Lab } from '../../scenario/lab.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** A lab on the screen, with the cases of those before it. */
export interface OpenLab extends Pick<Scenario, 'id' | 'title' | 'linked'> {
  lab: Lab;
  scenario: Scenario;
  /** Tells it from another lab with its id, for what this tab remembers of it. */
  key: string;
  /** Changes with its cases, as a draft's do in the studio, so that no result outlives them. */
  casesKey: string;
}

export function openLab(scenario: Scenario, lab: Lab): OpenLab {
  const { id, title, linked } = scenario;
  const key = `${id} ${hashOf(JSON.stringify(title))}`;
  return { id, title, linked, lab, scenario, key, casesKey: `${key} ${hashOf(JSON.stringify(lab.cases))}` };
}
