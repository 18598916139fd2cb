import { create } from 'zustand';
import type { Decisions } from '../../learning/results/decisions.ts';
import { isClutter, readHandedIn, refusedUnread, type HandedIn } from '../../learning/results/handed-in.ts';
import { bytesOf, type Picked } from '../ui/picked-files.ts';

interface HandedInState {
  files: HandedIn[];
  /** Each drop as it came, to be passed on for grading. */
  drops: (readonly Picked[])[];
  decisions: Decisions;
  unticked: string[];
}

/** In memory alone, since they hold students' names. They outlast a visit to another screen. */
export const useHandedIn = create((): HandedInState => ({
  files: [],
  drops: [],
  decisions: new Map(),
  unticked: [],
}));

// The files can be dropped again after a reload, but the decisions would have to be made again.
addEventListener(
  'beforeunload',
  (event) => useHandedIn.getState().decisions.size > 0 && event.preventDefault(),
);

async function readPicked({ path, file }: Picked): Promise<HandedIn[]> {
  const refused = refusedUnread(path, file.size);
  if (refused) return [refused];
  const bytes = await bytesOf(file).catch(() => null);
  return bytes ? readHandedIn(path, bytes) : [{ file: path, problem: 'unreadable' }];
}

/** A file that is here already, with the same path and content, is not listed twice. */
export async function addFiles(picked: readonly Picked[]): Promise<void> {
  const read: HandedIn[] = [];
  // One at a time, so that a folder of zips is never in memory all at once.
  for (const each of picked) if (!isClutter(each.path)) read.push(...(await readPicked(each)));
  useHandedIn.setState(({ files, drops }) => {
    const held = new Set(files.map((file) => JSON.stringify(file)));
    return {
      files: [...files, ...read.filter((file) => !held.has(JSON.stringify(file)))],
      drops: [...drops, picked],
    };
  });
}

export function decide(change: (decisions: Decisions) => Decisions): void {
  useHandedIn.setState(({ decisions }) => ({ decisions: change(decisions) }));
}

export function countScenario(id: string, counts: boolean): void {
  useHandedIn.setState(({ unticked }) => ({
    unticked: counts ? unticked.filter((other) => other !== id) : [...unticked, id],
  }));
}

export const startAgain = (): void => useHandedIn.setState(useHandedIn.getInitialState());
