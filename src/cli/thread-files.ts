import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '../scenario/load/files/decode.ts';
import { mistake } from '../scenario/mistake.ts';
import { LoadError, MistakeError, startOf, type Place } from '../scenario/problem.ts';
import { readThread, writeThread, type SavedThread } from '../runs/saved-thread.ts';
import { SavedThreadError } from '../runs/saved-thread/error.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { fileMistakeIn } from './file-errors.ts';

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
    if (existing?.isDirectory()) throw new MistakeError(mistake('saveToFolder'));
    if (existing === undefined || existing.size === 0) return;
    try {
      openThread(file);
    } catch {
      throw new MistakeError(mistake('saveOverOtherFile'));
    }
  });
}

export function checkBelongs(at: Place, thread: SavedThread, { id, plans: [plan] }: Scenario): void {
  if (thread.scenario !== id) {
    throw new LoadError(at, mistake('threadOfOtherScenario', { savedFrom: thread.scenario, id }));
  }
  if (thread.session.counts.turns >= plan.turns.length) {
    throw new LoadError(at, mistake('threadFinished'));
  }
}

function about<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new LoadError(
      startOf(file),
      error instanceof SavedThreadError ? error.problem : fileMistakeIn(error),
    );
  }
}
