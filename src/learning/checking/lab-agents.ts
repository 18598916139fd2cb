import { AGENT_LANGUAGES, type Lab, type Trial } from '../../scenario/lab.ts';
import type { KeyPath } from '../../scenario/load/yaml/tree.ts';

/** A program that a lab holds. Only a right or a wrong agent has a name. */
export interface LabAgent extends Trial {
  role: 'solution' | 'right' | 'wrong' | 'starter';
  /** Where it is written, under `lab`. */
  keys: KeyPath;
}

/** Those that must pass come first. */
export function agentsOf(lab: Lab): LabAgent[] {
  const programs = (role: 'solution' | 'starter'): LabAgent[] =>
    AGENT_LANGUAGES.flatMap((language) => {
      const source = lab[role][language];
      return source === undefined
        ? []
        : [{ role, keys: [role, language], name: '', fails: null, language, source }];
    });
  const trials = (role: 'right' | 'wrong'): LabAgent[] =>
    lab.trials
      .filter(({ fails }) => (fails === null) === (role === 'right'))
      .map((trial, index) => ({ ...trial, role, keys: [role, index] }));
  return [...programs('solution'), ...trials('right'), ...trials('wrong'), ...programs('starter')];
}
