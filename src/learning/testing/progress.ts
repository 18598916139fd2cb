import { withAnswer, withRun } from '../progress.ts';

let clock = 0;

/** A scenario is given as its id, or in full. Each answer comes after the one before. */
const identity = (scenario) => (typeof scenario === 'string' ? { id: scenario } : scenario);

export const played = (progress, scenario, variant = null) => withRun(progress, identity(scenario), variant);

export const answered = (progress, scenario, question: string, right: boolean, chose = null, more = {}) =>
  withAnswer(progress, identity(scenario), question, { right, chose, at: ++clock, ...more });
