/** A scenario may come from a stranger's link, so past any of these it is refused. */
export const LIMITS = {
  /** The file and its workspace folder together. */
  bytes: 5 * 1024 * 1024,
  files: 2000,
  steps: 2000,
  variants: 100,
  /** Of YAML, and of folders in a path. */
  nesting: 50,
  /** Characters of `rules`. */
  rules: 100_000,
  /** Values in the file once its aliases are expanded. */
  values: 100_000,
} as const;

export const TOO_LARGE =
  'The scenario is larger than the limit of 5 MB. Remove or shorten its largest files.';
export const ZIP_TOO_LARGE = 'This zip expands past the limit of 5 MB. Remove or shorten its largest files.';
export const TOO_MANY_FILES =
  'The scenario has more than the limit of 2,000 files. Keep only those that the lesson needs.';
export const TOO_MANY_STEPS = 'The scenario has more than the limit of 2,000 steps. Split it into several.';
export const TOO_MANY_VARIANTS =
  'The scenario has more than the limit of 100 variants. Split it into several.';
export const TOO_DEEP = 'The nesting is deeper than the limit of 50 levels. Flatten it.';
export const TOO_MANY_VALUES =
  'With its aliases expanded, the file is past the limit of 100,000 values or 5 MB. Repeat less through aliases.';
