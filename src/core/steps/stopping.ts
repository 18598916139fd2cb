import type { Turn } from '../lifetimes.ts';
import { firstStop, type Moments, type Stop } from '../policy/stop-rules.ts';

/** Tries the stop rules of this moment on the running turn. */
export function stopAt<Moment extends keyof Moments>(
  { work: { usage, trail }, budgets, session }: Turn,
  moment: Moment,
  facts: Moments[Moment],
): Stop | null {
  return firstStop(moment, { usage, budgets, trail, version: session.snapshot.version }, facts);
}
