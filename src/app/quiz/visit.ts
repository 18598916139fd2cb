/** Notes on the page's history entry, which Back and a reload both return to. */
import { isRecord } from '../../learning/read-progress.ts';

type Note = 'leftFrom' | 'review';

const notes = (): Record<string, unknown> => (isRecord(history.state) ? history.state : {});

export function noted(name: Note): string | null {
  const value = notes()[name];
  return typeof value === 'string' ? value : null;
}

export function note(name: Note, value: string): string {
  history.replaceState({ ...notes(), [name]: value }, '');
  return value;
}
