import type { Text } from '../text.ts';

export const PRIORITIES = ['high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** As the model reports it. Any part may be missing, and triage then says so. */
export interface ReportedFinding {
  id: string;
  priority: Priority;
  /** A file, with a line or a span if known: `src/cart.ts:12-14`. */
  place: string | null;
  trigger: Text | null;
  wrong: Text | null;
  /** A command that fails for as long as the finding is true. */
  check: string | null;
  /** The suspected root cause. Findings that name the same one are repaired together. */
  cause: Text | null;
  style: boolean;
  /** What a repair would change, beside the file of its place. */
  files: readonly string[];
  /** Set when only a person can say what is right. */
  question: Text | null;
}
