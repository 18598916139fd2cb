import type { Execution } from '../workspace-port.ts';
import { withDefaults } from './entry.ts';
import type { Budgets, Configuration } from './settings.ts';
import { BUDGETS } from './table.ts';

/** The budgets that steps spend from. The others are limits that a stop rule reads. */
export type Meter = {
  [Key in keyof Budgets]: (typeof BUDGETS)[Key] extends { stops: string } ? Key : never;
}[keyof Budgets];

export const METERS = Object.entries(BUDGETS).flatMap(([key, entry]) =>
  'stops' in entry ? [key as Meter] : [],
);

/** What a turn has spent, in the units of its budgets. */
export type Usage = Readonly<Record<Meter, number>>;

export const NOTHING_SPENT = Object.fromEntries(METERS.map((meter) => [meter, 0])) as Usage;

/** Virtual milliseconds, where a scenario says nothing else. */
export const REQUEST_TIME = 3000;
export const CALL_TIME = 1000;

/** Dollars for a million tokens: round figures, no vendor's price list. */
const PRICES = { input: 2, cached: 0.2, output: 8 } as const;

export const RISK = { read: 0, write: 1, unconfined: 3 } as const;

export function budgetsOf({ budgets }: Configuration): Budgets {
  return withDefaults(BUDGETS, budgets);
}

export interface TokenCount {
  input: number;
  /** The part of `input` that repeats the start of the request before. */
  cached: number;
  output: number;
}

export function priceOf({ input, cached, output }: TokenCount): number {
  return ((input - cached) * PRICES.input + cached * PRICES.cached + output * PRICES.output) / 1e6;
}

export function plus(usage: Usage, more: Partial<Usage>): Usage {
  const sum = { ...usage };
  for (const meter of METERS) sum[meter] += more[meter] ?? 0;
  return { ...sum, cost: Math.round(sum.cost * 1e7) / 1e7 };
}

/** A budget that admits no further call. A risk budget of 0 still admits reads. */
export function spentForCalls(usage: Usage, budgets: Budgets): Meter | null {
  const spent = (meter: Meter): boolean =>
    usage[meter] >= budgets[meter] && (meter !== 'risk' || usage.risk > 0);
  return METERS.find(spent) ?? null;
}

/** A budget that admits no further request. Out of calls or of risk, the model may still answer. */
export function spentForRequests(usage: Usage, budgets: Budgets): Meter | null {
  return (
    METERS.find((meter) => BUDGETS[meter].stops === 'requests' && usage[meter] >= budgets[meter]) ?? null
  );
}

export function riskOf({ wrote, reached }: Pick<Execution, 'wrote' | 'reached'>, sandboxed: boolean): number {
  if (!sandboxed || wrote.outside || reached.length > 0) return RISK.unconfined;
  return wrote.workspace || wrote.temporary ? RISK.write : RISK.read;
}
