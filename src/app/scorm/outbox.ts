/**
 * Moodle sends only the values that changed since its last commit, even if that commit never
 * arrived. Setting a lost value again therefore sends nothing. To be sent, it has to change twice:
 * to something close to it, and back.
 */
import { MOST_SUSPENDED } from '../../learning/export/scorm/suspend-data.ts';
import { succeeds, type ScormApi } from './find-api.ts';

export interface Outbox {
  /** Sets and commits the values, and returns the elements that the LMS did not take. */
  send(values: ReadonlyMap<string, string>): string[];
  /** What was sent so far has arrived. */
  markDelivered(): void;
  /** What was sent since the last delivery may not have arrived, so the next `send` repeats it. */
  markLost(): void;
}

export function openOutbox(api: ScormApi): Outbox {
  const lastSent = new Map<string, string>();
  const undelivered = new Set<string>();
  let lost = false;
  const set = (element: string, value: string): boolean => succeeds(() => api.LMSSetValue(element, value));
  const commit = (): boolean => succeeds(() => api.LMSCommit(''));

  return {
    send(values) {
      const repeated = [...values].filter(
        ([element, value]) => lost && undelivered.has(element) && lastSent.get(element) === value,
      );
      for (const [element, value] of repeated) set(element, closeTo(element, value));
      if (repeated.length > 0) commit();

      const refused: string[] = [];
      for (const [element, value] of values) {
        if (lastSent.get(element) !== value) undelivered.add(element);
        lastSent.set(element, value);
        if (!set(element, value)) refused.push(element);
      }
      if (commit()) return refused;
      lost = true;
      return [...values.keys()];
    },
    markDelivered() {
      undelivered.clear();
      lost = false;
    },
    markLost() {
      lost = true;
    },
  };
}

/** A valid value other than this one. If it is the last to arrive, the next launch puts it right. */
function closeTo(element: string, value: string): string {
  if (element.startsWith('cmi.core.score.')) return Math.abs(Number(value) - 0.01).toFixed(2);
  switch (element) {
    case 'cmi.suspend_data':
      return value.length < MOST_SUSPENDED ? `${value} ` : value.slice(0, -1);
    case 'cmi.core.lesson_status':
      return value === 'incomplete' ? 'browsed' : 'incomplete';
    case 'cmi.core.lesson_location':
    case 'cmi.core.exit':
      return '';
    default:
      return value;
  }
}
