import { AGENT_LANGUAGES, type Agent } from '../scenario/lab.ts';
import { PROGRESS_FORMAT } from './export-file.ts';
import type { Identity } from './identity.ts';
import { agentsToGrade, readLabWork, workOn, type LabWork } from './labs/lab-work.ts';
import type { Progress } from './progress.ts';
import { isRecord, isText, PROGRESS_VERSION, readProgress } from './read-progress.ts';

/** Earlier releases refuse a larger result file too. */
export const MOST_RESULT_BYTES = 1024 * 1024;

/** A student's code for one lab. */
export interface LabAgent {
  lab: Identity;
  agent: Agent;
}

/** What a progress file holds. With the student's name, it is a result to hand in. */
export interface Result {
  student: string | null;
  studentNumber: string | null;
  progress: Progress;
  /** Absent if the file holds no code. */
  agents?: LabAgent[];
  /** All the work on labs, in every language. Only a file made with Export has it. */
  labs?: LabWork[];
}

export const LONGEST_NAME = 100;

/** One line of visible characters, so that a name cannot pass for another or break a table. */
export function tidyName(name: string): string | null {
  const line = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069]/gu, '');
  return Array.from(line.trim().normalize()).slice(0, LONGEST_NAME).join('').trim() || null;
}

export function writeProgressFile(
  scenarios: Progress,
  student?: string,
  studentNumber?: string,
  code: readonly LabAgent[] = [],
): string {
  const file = { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, student, studentNumber, scenarios };
  const agents = code.map(({ lab, agent }) => ({ lab, ...agent }));
  return `${JSON.stringify({ ...file, ...(agents.length > 0 && { agents }) }, null, 2)}\n`;
}

/** The work on labs that a file brings back, whether it was exported or handed in. */
export const labWorkIn = ({ labs, agents = [] }: Result): LabWork[] =>
  labs ??
  agents.map(({ lab, agent: { language, source } }) => ({
    ...workOn([], lab),
    language,
    code: { [language]: { source } },
  }));

/** The code to grade, also where a student has sent a file made with Export. */
export const agentsIn = ({ agents, labs = [] }: Result): LabAgent[] =>
  agents ?? agentsToGrade(labs).map(({ lab, agent }) => ({ lab, agent }));

/** The code that a result file has room for. The largest goes first, so that one pasted log costs one lab. */
export function agentsThatFit(progress: Progress, agents: readonly LabAgent[]): LabAgent[] {
  const longestName = '𠀀'.repeat(LONGEST_NAME);
  const fits = (kept: readonly LabAgent[]): boolean =>
    new Blob([writeProgressFile(progress, longestName, longestName, kept)]).size <= MOST_RESULT_BYTES;
  const kept = agents.toSorted((a, b) => a.agent.source.length - b.agent.source.length);
  while (kept.length > 0 && !fits(kept)) kept.pop();
  return agents.filter((each) => kept.includes(each));
}

function readAgent(stored: unknown): LabAgent[] {
  if (!isRecord(stored) || !isRecord(stored.lab)) return [];
  const { id, title, linked } = stored.lab;
  const language = AGENT_LANGUAGES.find((each) => each === stored.language);
  if (typeof id !== 'string' || typeof stored.source !== 'string' || !language) return [];
  const lab = { id, ...(isText(title) && { title }), ...(linked === true && { linked }) };
  return [{ lab, agent: { language, source: stored.source } }];
}

export function readResultFile(text: string): Result | 'not_progress' | 'newer' {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return 'not_progress';
  }
  if (!isRecord(file) || file.format !== PROGRESS_FORMAT || typeof file.version !== 'number')
    return 'not_progress';
  if (file.version > PROGRESS_VERSION) return 'newer';
  const name = (value: unknown): string | null =>
    typeof value === 'string' || typeof value === 'number' ? tidyName(String(value)) : null;
  const agents = Array.isArray(file.agents) ? file.agents.flatMap(readAgent) : [];
  const labs = Array.isArray(file.labs) ? file.labs.flatMap((each) => readLabWork(each) ?? []) : [];
  return {
    student: name(file.student),
    studentNumber: name(file.studentNumber),
    progress: readProgress(file.scenarios),
    ...(agents.length > 0 && { agents }),
    ...(labs.length > 0 && { labs }),
  };
}
