import { mistake } from './mistake.ts';

const MEGABYTES = 5;

/** A scenario may come from a stranger's link, so one that exceeds any of these does not load. */
export const LIMITS = {
  /** The file and its workspace folder together. */
  bytes: MEGABYTES * 1024 * 1024,
  files: 2000,
  steps: 2000,
  variants: 100,
  /** Levels of YAML, and of folders in a path. */
  nesting: 50,
  /** Characters of `rules`. */
  rules: 100_000,
  /** Values in the file once its aliases are expanded. */
  values: 100_000,
  /** A lab's own cases, its right and wrong agents together, and each of its programs. */
  cases: 50,
  trials: 100,
  agentBytes: 100_000,
} as const;

export const TOO_LARGE = mistake('tooLarge', { megabytes: MEGABYTES });
export const ZIP_TOO_LARGE = mistake('zipTooLarge', { megabytes: MEGABYTES });
export const TOO_MANY_FILES = mistake('tooManyFiles', { most: LIMITS.files });
export const TOO_MANY_STEPS = mistake('tooManySteps', { most: LIMITS.steps });
export const TOO_MANY_VARIANTS = mistake('tooManyVariants', { most: LIMITS.variants });
export const TOO_MANY_CASES = mistake('tooManyCases', { most: LIMITS.cases });
export const TOO_MANY_TRIALS = mistake('tooManyTrials', { most: LIMITS.trials });
export const LAB_TOO_LARGE = mistake('labTooLarge', { megabytes: MEGABYTES });
export const TOO_DEEP = mistake('tooDeep', { most: LIMITS.nesting });
export const TOO_MANY_VALUES = mistake('tooManyValues', { most: LIMITS.values, megabytes: MEGABYTES });
