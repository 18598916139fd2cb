import { standingOf } from '../../learning/export/scorm/standing.ts';
import { readSuspendData, writeSuspendData, type Outline } from '../../learning/export/scorm/suspend-data.ts';
import type { Progress } from '../../learning/progress.ts';
import type { ScormApi } from './find-api.ts';

export interface LmsSession {
  student: string;
  /** Where the learner left off, and what they had done. */
  place: string;
  progress: Progress;
  /** False if the LMS did not take it. */
  save(progress: Progress, place: string): boolean;
  finish(): void;
}

/** `cmi.core.lesson_location` holds no more. */
const LONGEST_PLACE = 255;
const FINISHED = ['completed', 'passed', 'failed'];

/** `null` if the LMS refuses to begin. */
export function openSession(api: ScormApi, outline: Outline, now: () => number): LmsSession | null {
  if (!succeeds(() => api.LMSInitialize(''))) return null;
  const began = now();
  const get = (element: string): string => String(api.LMSGetValue(element) ?? '');
  const resumed = readSuspendData(get('cmi.suspend_data'), outline);
  const credited = get('cmi.core.credit') !== 'no-credit';
  let finished = FINISHED.includes(get('cmi.core.lesson_status'));
  let best = Number(get('cmi.core.score.raw')) || 0;

  const save = (progress: Progress, place: string): boolean => {
    const { completed, score } = standingOf(progress, outline);
    const values = new Map([
      // Without `suspend`, some systems start the next visit afresh.
      ['cmi.core.exit', 'suspend'],
      ['cmi.core.session_time', timespan(now() - began)],
      [
        'cmi.core.lesson_location',
        place.length > LONGEST_PLACE ? (place.split('?')[0] ?? '').slice(0, LONGEST_PLACE) : place,
      ],
    ]);
    // What a newer package stored is left for that package.
    if (resumed !== 'newer') values.set('cmi.suspend_data', writeSuspendData(progress, outline));
    // Neither a status nor a score is ever taken back, though the course may have changed since.
    if (credited && !finished) values.set('cmi.core.lesson_status', completed ? 'completed' : 'incomplete');
    if (credited && score !== null && Object.keys(progress).length > 0) {
      best = Math.max(best, score);
      values.set('cmi.core.score.min', '0').set('cmi.core.score.max', '100');
      values.set('cmi.core.score.raw', String(best));
    }
    const taken = [...values].map(([element, value]) => succeeds(() => api.LMSSetValue(element, value)));
    const saved = succeeds(() => api.LMSCommit('')) && taken.every(Boolean);
    finished ||= completed && saved;
    return saved && resumed !== 'newer';
  };

  return {
    student: get('cmi.core.student_name'),
    place: get('cmi.core.lesson_location'),
    progress: resumed === 'newer' ? {} : resumed,
    save,
    finish: () => void succeeds(() => api.LMSFinish('')),
  };
}

/** A call throws once the LMS's own window has gone. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
