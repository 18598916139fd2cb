/** What the instructor has said about whose files are whose. */
import type { ResultFile } from './handed-in.ts';

/** Files with the same label are one student's, and files with different labels are not. */
export type Decisions = ReadonlyMap<ResultFile, number | 'left_out'>;

/** Each part becomes one student. A file that was left out counts again. */
export function withStudents(decisions: Decisions, parts: readonly (readonly ResultFile[])[]): Decisions {
  const unused = Math.max(0, ...[...decisions.values()].filter((label) => label !== 'left_out')) + 1;
  const labels = parts.flatMap((files, at) => files.map((file) => [file, unused + at] as const));
  return new Map([...decisions, ...labels]);
}

export const withLeftOut = (decisions: Decisions, file: ResultFile): Decisions =>
  new Map(decisions).set(file, 'left_out');

export const withUndone = (decisions: Decisions, files: readonly ResultFile[]): Decisions =>
  new Map([...decisions].filter(([file]) => !files.includes(file)));
