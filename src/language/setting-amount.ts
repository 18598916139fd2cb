import { dollars } from '../analysis/dollars.ts';
import type { Kind } from '../core/config/entry.ts';
import { clock, compact } from './format.ts';

/** The value of a numeric setting or budget, as its kind is shown. */
export function settingAmount(kind: Kind, value: number): string {
  if (kind === 'duration') return clock(value);
  if (kind === 'dollars') return dollars(value);
  return kind === 'largeCount' ? compact(value) : String(value);
}
