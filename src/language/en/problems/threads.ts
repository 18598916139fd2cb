/** Saved threads that cannot be read or resumed. */
import { quote } from '../../quoting.ts';

const USE_ORIGINAL = 'Use the original, or save it again.';

export const threads = {
  notSavedThread: 'This is not a saved thread, or it is cut off. Make one with `turnlab run --save`.',
  newerThread: ({ version, newest }: { version: number; newest: number }): string =>
    `This thread has version ${version}, and this Turnlab reads up to version ${newest}. Update Turnlab.`,
  changedThread: `This thread was changed after it was saved. ${USE_ORIGINAL}`,
  damagedThread: ({ place }: { place: string }): string =>
    `This thread is damaged: ${quote(place)} is missing or has a wrong value. ${USE_ORIGINAL}`,
  unknownInThread: ({ place }: { place: string }): string =>
    `This thread holds the unknown key ${quote(place)}. If a newer Turnlab saved it, update Turnlab. If not, use the original.`,
  threadFinished:
    'This thread has had all the turns of its scenario. Add one under `turns`, or save it earlier with `--turns`.',
};
