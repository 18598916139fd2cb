import { standingOf } from '../../learning/export/scorm/standing.ts';
import { readSuspendData, writeSuspendData, type Outline } from '../../learning/export/scorm/suspend-data.ts';
import { hasWork, type Progress } from '../../learning/progress.ts';
import { succeeds, type ScormApi } from './find-api.ts';
import { openOutbox, type Outbox } from './outbox.ts';

export interface LmsSession extends Pick<Outbox, 'markDelivered' | 'markLost'> {
  student: string;
  studentId: string;
  /** Where the learner left off, and what they had done. */
  place: string;
  progress: Progress;
  /** False if the LMS says that it did not take it. */
  save(progress: Progress, place: string): boolean;
  finish(): void;
}

/** `cmi.core.lesson_location` holds no more. */
const LONGEST_PLACE = 255;
const FINISHED = ['completed', 'passed', 'failed'];
const UNTOUCHED = ['', 'not attempted'];

/** `null` if the LMS refuses to begin. */
export function openSession(api: ScormApi, outline: Outline, now: () => number): LmsSession | null {
  if (!succeeds(() => api.LMSInitialize(''))) return null;
  const began = now();
  const get = (element: string): string => String(api.LMSGetValue(element) ?? '');
  const resumed = readSuspendData(get('cmi.suspend_data'), outline);
  const mode = get('cmi.core.lesson_mode');
  const credited = get('cmi.core.credit') !== 'no-credit' && mode !== 'browse';
  // Moodle reopens a completed attempt only for review, and a goal that is solved there still counts.
  const scored = credited || mode === 'review';
  const outbox = openOutbox(api);
  const statusAtLaunch = get('cmi.core.lesson_status');
  let everCompleted = false;
  let best = Math.round(Number(get('cmi.core.score.raw'))) || 0;

  /** `null` leaves the LMS's status as it is. */
  const status = (): string | null => {
    if (FINISHED.includes(statusAtLaunch)) return null;
    if (credited) return everCompleted ? 'completed' : 'incomplete';
    // Moodle records `completed` for a visit that ends with no status, even for a preview.
    if (!UNTOUCHED.includes(statusAtLaunch)) return null;
    return mode === 'browse' ? 'browsed' : 'incomplete';
  };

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
    everCompleted ||= completed;
    const newStatus = status();
    if (newStatus) values.set('cmi.core.lesson_status', newStatus);
    if (scored && score !== null && Object.values(progress).some(hasWork)) {
      best = Math.max(best, score);
      values.set('cmi.core.score.min', '0').set('cmi.core.score.max', '100');
      values.set('cmi.core.score.raw', String(best));
    }
    // A visit without credit has no claim to a score, so an LMS may refuse that.
    const refused = outbox.send(values).filter((element) => credited || !element.includes('.score.'));
    return refused.length === 0 && resumed !== 'newer';
  };

  return {
    student: get('cmi.core.student_name'),
    studentId: get('cmi.core.student_id'),
    place: get('cmi.core.lesson_location'),
    progress: resumed === 'newer' ? {} : resumed,
    save,
    markDelivered: outbox.markDelivered,
    markLost: outbox.markLost,
    finish: () => void succeeds(() => api.LMSFinish('')),
  };
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
