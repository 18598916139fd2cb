import { dollars } from '../analysis/dollars.ts';
import type { Kind } from '../core/config/entry.ts';
import type { Budgets } from '../core/config/settings.ts';
import { BUDGETS } from '../core/config/table.ts';

export function clock(milliseconds: number): string {
  if (milliseconds >= 1 && milliseconds < 1000) return `0:0${Math.floor(milliseconds) / 1000}`;
  const total = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  const two = (value: number): string => String(value).padStart(2, '0');
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function compact(count: number): string {
  if (count < 1000) return String(count);
  // From 999,500 on, thousands would round to 1000k.
  const [value, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
  return `${Number(value.toFixed(value < 100 ? 1 : 0))}${unit}`;
}

/** The value of a numeric setting or budget, as its kind is shown. */
export function settingAmount(kind: Kind, value: number): string {
  if (kind === 'duration') return clock(value);
  if (kind === 'dollars') return dollars(value);
  return kind === 'largeCount' ? compact(value) : String(value);
}

export const amount = (budget: keyof Budgets, value: number): string =>
  settingAmount(BUDGETS[budget].kind, value);

/** English nouns that take an s. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
