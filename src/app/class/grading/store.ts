import { create } from 'zustand';
import {
  emptyFoldersAmong,
  foundIn,
  foundUnread,
  studentsLitterAmong,
  type Found,
} from '../../../learning/grading/found-files.ts';
import type { Outcomes } from '../../../learning/grading/outcomes.ts';
import type { Given } from '../../../learning/grading/owners.ts';
import { bytesOf, type Picked } from '../../ui/picked-files.ts';

interface Grading {
  /** The lab's key on the shelf. */
  chosen: string;
  seed: string;
  given: Given[];
  /** How many drops are still being read. */
  reading: number;
  stopped: 'cancelled' | 'interrupted' | null;
  /** `assignment` tells which cases and which seed gave these outcomes. */
  graded: { assignment: string; outcomes: Outcomes };
}

/** In memory alone, since it holds students' names. It outlasts a visit to another screen. */
export const useGrading = create((): Grading => ({
  chosen: '',
  seed: '',
  given: [],
  reading: 0,
  stopped: null,
  graded: { assignment: '', outcomes: new Map() },
}));

async function readPicked({ path, file }: Picked): Promise<Found[]> {
  const unread = foundUnread(path, file.size);
  if (unread) return [unread];
  const bytes = await bytesOf(file).catch(() => null);
  return bytes ? foundIn(path, bytes) : [{ file: path, problem: 'unreadable' }];
}

/** Each file or folder that was dropped is like one argument of `turnlab grade`. */
async function givenIn(picked: readonly Picked[]): Promise<Given[]> {
  const paths = picked.map(({ path }) => path);
  const isLitter = studentsLitterAmong(paths);
  const given: { path: string; files: Found[] }[] = [];
  const add = (at: string, files: Found[]): void => {
    const [path = ''] = at.split('/');
    const folder = path === at ? undefined : given.find((other) => other.path === path);
    if (folder) folder.files.push(...files);
    else given.push({ path, files });
  };
  // One at a time, so that a folder of zips is never in memory all at once.
  for (const each of picked) if (!isLitter(each.path)) add(each.path, await readPicked(each));
  for (const file of emptyFoldersAmong(paths)) add(file, [{ file, problem: 'nothing' }]);
  return given;
}

/** What is here already, with the same name and content, is not listed twice. */
export async function addSubmissions(picked: readonly Picked[]): Promise<void> {
  useGrading.setState(({ reading }) => ({ reading: reading + 1 }));
  const added = await givenIn(picked);
  useGrading.setState(({ given, reading }) => {
    const isHeld = (one: Given): boolean =>
      given.some((other) => other.path === one.path && JSON.stringify(other) === JSON.stringify(one));
    return {
      given: [...given, ...added.filter((each) => !isHeld(each))],
      reading: reading - 1,
      stopped: null,
    };
  });
}

export function clearSubmissions(): void {
  const { given, stopped, graded } = useGrading.getInitialState();
  useGrading.setState({ given, stopped, graded });
}
