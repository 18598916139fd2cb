import { counted } from '../format.ts';

const listed = (parts: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== ''));

type Role = 'solution' | 'right' | 'wrong' | 'starter';

/** What an instructor is told about a lab of their own, on the command line and in the page. */
export const labAuthoring = {
  agent: ({ role, name, language }: { role: Role; name: string; language: string }): string =>
    `${role}${name && ` “${name}”`} (${language})`,
  passesAll: (cases: number): string => (cases === 1 ? 'passes the case' : `passes all ${cases} cases`),
  passes: (id: string): string => `passes ${id}`,
  fails: (ids: string): string => `fails ${ids}`,

  keptBack: ({
    id,
    cases,
    solution,
    trials,
  }: {
    id: string;
    cases: number;
    solution: boolean;
    trials: number;
  }): string =>
    `Left out of ${id}, to keep from students: ${listed([
      cases > 0 ? counted(cases, 'private case') : '',
      solution ? 'the solution' : '',
      trials > 0 ? `${counted(trials, 'agent')} under right and wrong` : '',
    ])}.`,
  studentsFile:
    'this file is the students’ copy. It cannot grade private cases, and has none of your comments. Keep your own file, and grade with that.',
  studentsFileUse: 'The students’ copy. For another instructor, use Download in the studio.',
  linkCarries: 'The link carries the students’ copy of the lab. Nothing is uploaded.',
};
