import { STATUSES, type Status } from '../states.ts';

/** A table with an entry for each status of a call's result. */
export function byStatus<Value>(entry: (status: Status) => Value): Record<Status, Value> {
  return Object.fromEntries(STATUSES.map((status) => [status, entry(status)])) as Record<Status, Value>;
}
