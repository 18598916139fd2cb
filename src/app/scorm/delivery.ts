/**
 * An LMS's word that it saved is not enough: with no connection, Moodle hands the request to
 * `sendBeacon` and answers "true". So each save is followed by asking whether its server answers.
 */
import type { Progress } from '../../learning/progress.ts';
import type { LmsSession } from './lms-session.ts';

export const RETRY_AFTER = 15_000;

export interface Delivery {
  /** False if the LMS refused, or if its server has stopped answering. */
  save(progress: Progress, place: string): boolean;
  /** Tries a failed save again now, if the server answers. */
  retry(): Promise<void>;
}

/** `saveAgain` has the page call `save`, which is how the page learns of a change in the outcome. */
export function watchDelivery(
  session: LmsSession,
  serverAnswers: () => Promise<boolean>,
  saveAgain: () => void,
): Delivery {
  let connected = true;
  let saves = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const retryLater = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void retry(), RETRY_AFTER);
  };

  async function retry(): Promise<void> {
    if (timer === undefined) return;
    if (!(await serverAnswers())) return retryLater();
    connected = true;
    saveAgain();
  }

  async function confirm(save: number): Promise<void> {
    if (await serverAnswers()) {
      if (connected && save === saves) session.markDelivered();
    } else if (connected) {
      connected = false;
      session.markLost();
      saveAgain();
    }
  }

  return {
    retry,
    save(progress, place) {
      saves += 1;
      const saved = session.save(progress, place) && connected;
      if (saved) {
        clearTimeout(timer);
        timer = undefined;
        void confirm(saves);
      } else retryLater();
      // The student may have pressed "Try again", and should not have to wait for the timer.
      if (!connected) void retry();
      return saved;
    },
  };
}
