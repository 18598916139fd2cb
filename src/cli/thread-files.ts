import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../scenario/load/files/decode.ts';
import { quote, LoadError, startOf, type Place } from '../scenario/problem.ts';
import { readThread, writeThread, type SavedThread } from '../runs/saved-thread.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { explainFileError } from './file-errors.ts';

export function openThread(file: string): SavedThread {
  return about(file, () => readThread(decodeText(file, readFileSync(file))));
}

export function saveThread(file: string, thread: SavedThread): void {
  about(file, () => writeFileSync(file, writeThread(thread)));
}

/** Before the run: a slip such as `--save scenario.yaml` must not cost anyone a file. */
export function checkSaveTarget(file: string): void {
  about(file, () => {
    statSync(dirname(file));
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('This is a folder. Name a file in it.');
    if (existing === undefined || existing.size === 0) return;
    try {
      openThread(file);
    } catch {
      throw new Error(
        'This file exists and is not a saved thread, so it is left alone. Choose another name, or remove it.',
      );
    }
  });
}

export function checkBelongs(at: Place, thread: SavedThread, { id, plans: [plan] }: Scenario): void {
  if (thread.scenario !== id) {
    throw new LoadError(
      at,
      `This thread was saved from ${quote(thread.scenario)}, not ${quote(id)}. Name that scenario.`,
    );
  }
  if (thread.session.counts.turns >= plan.turns.length) {
    throw new LoadError(
      at,
      'This thread has had all the turns of its scenario. Add one under `turns`, or save it earlier with `--turns`.',
    );
  }
}

function about<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new LoadError(
      startOf(file),
      explainFileError(error).replace(/^./, (first) => first.toUpperCase()),
    );
  }
}
