import type { Progress } from './progress.ts';
import { isRecord, PROGRESS_VERSION, readProgress } from './read-progress.ts';

const PROGRESS_FORMAT = 'turnlab-progress';

/** What a progress file holds. With the student's name, it is a result to hand in. */
export interface Result {
  student: string | null;
  studentNumber: string | null;
  progress: Progress;
}

export const LONGEST_NAME = 100;

/** One line of visible characters, so that a name cannot pass for another or break a table. */
export function tidyName(name: string): string | null {
  const line = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069]/gu, '');
  return Array.from(line.trim().normalize()).slice(0, LONGEST_NAME).join('').trim() || null;
}

export function writeProgressFile(scenarios: Progress, student?: string, studentNumber?: string): string {
  const file = { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, student, studentNumber, scenarios };
  return `${JSON.stringify(file, null, 2)}\n`;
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
  return {
    student: name(file.student),
    studentNumber: name(file.studentNumber),
    progress: readProgress(file.scenarios),
  };
}
