import { own, progressIn, type Progress } from '../progress.ts';
import type { Refused, Submission } from './handed-in.ts';

/** A file that repeats another, or that shares its student's name and nothing else. */
export interface Twin {
  file: string;
  problem: 'duplicate' | 'namesake';
  other: string;
}

export type Notice = Refused | Twin;

export interface Roster {
  /** One for each student, in the order of their names. */
  students: Submission[];
  notices: Notice[];
}

/** Whether `later` is `earlier` handed in again, perhaps after more work. First attempts never change. */
function continues(later: Progress, earlier: Progress): boolean {
  return Object.entries(earlier).every(([scenario, { runs, questions }]) => {
    const now = progressIn(later, { id: scenario });
    return (
      runs.every((run) => now.runs.includes(run)) &&
      Object.entries(questions).every(([id, { first, chose }]) => {
        const answer = own(now.questions, id);
        return answer?.first === first && answer.chose === chose;
      })
    );
  });
}

const workIn = ({ progress }: Submission): number =>
  Object.values(progress).reduce(
    (sum, { runs, questions }) => sum + runs.length + Object.keys(questions).length,
    0,
  );

/** A student who hands in twice counts once, with the fuller file. Two who share a name both count. */
export function rosterOf(files: readonly (Submission | Refused)[]): Roster {
  const notices: Notice[] = files.filter((file) => 'problem' in file);
  const fullestFirst = files.filter((file) => 'progress' in file).toSorted((a, b) => workIn(b) - workIn(a));
  const byName = new Map<string, Submission[]>();
  for (const submission of fullestFirst) {
    const name = submission.student.normalize('NFKC').toLowerCase().replaceAll(' ', '');
    const kept = byName.get(name) ?? [];
    const original = kept.find(({ progress }) => continues(progress, submission.progress));
    const other = original ?? kept[0];
    if (other)
      notices.push({
        file: submission.file,
        problem: original ? 'duplicate' : 'namesake',
        other: other.file,
      });
    if (!original) byName.set(name, [...kept, submission]);
  }
  const { compare } = new Intl.Collator(['zh', 'en'], { numeric: true });
  return { students: [...byName.values()].flat().toSorted((a, b) => compare(a.student, b.student)), notices };
}
