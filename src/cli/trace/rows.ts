import type { Actor } from '../../core/events.ts';
import type { Tone } from '../output.ts';

/** A piece of the trace: a heading, what someone does, or what a program printed. */
export type Row =
  { heading: string; tone?: Tone } | { who: Actor | ''; says: string; tone?: Tone } | { output: string };

export const harness = (says: string, tone?: Tone): Row => ({ who: 'harness', says, tone });
export const detail = (says: string): Row => ({ who: '', says });
