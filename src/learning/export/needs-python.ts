/**
 * Whether a scenario's text can lead to Python, on any branch of any run. A wrong yes costs an export some
 * megabytes, and a wrong no breaks a lesson, so doubt counts as yes. Prose that mentions Python does not count.
 */
import { fileNameOf } from '../../core/paths.ts';
import { parseObject } from '../../core/tools/json-object.ts';
import type { Scenario } from '../../scenario/scenario.ts';

const PYTHON_FILE = /\.pyw?$/;
const PROSE_FILE = /\.(?:md|markdown|rst|txt|log|csv|tsv|html?|css|svg)$/i;
const JAVASCRIPT_FILE = /\.[cm]?[jt]sx?$/;

/** The keys of a loaded scenario whose text is only ever read. Whatever else it holds might be run. */
// prettier-ignore
const NEVER_RUN = new Set([
  'id', 'variant', 'thread', 'title', 'task', 'say', 'note', 'text', 'fields', 'answer', 'rationale', 'description',
  'proves', 'memory', 'compaction', 'rules', 'expect', 'goto', 'next', 'branch', 'during', 'scope', 'protect',
]);

const COMMENT = /(?<=^|\s)#(?!!).*/gm;
const ASSIGNMENT = /\b\w+=(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|]*) /g;
/** Where a command can begin. After a quote, `=` or `:` may come one that is stored now, and run later. */
const COMMAND_START = /[\n;&|(){}[`'"=:!]/;
/** After one of these words, any later word may be the name of a command. */
const WRAPPER =
  /^(?:if|elif|then|else|while|until|for|do|time|exec|eval|command|env|nohup|timeout|xargs|find|bash|sh|npx|ln)$/;
const PYTHON_COMMAND = /^(?:python[\d.]*|pytest|.+\.pyw?)$/;
const WRITES_PYTHON_FILE = /(?:> ?|\btee (?:-a )?|^\*\*\* (?:Add File|Move to): |^\+\+\+ )\S{1,200}\.pyw?\b/m;

export function needsPython({ plans, quiz, lab }: Scenario): boolean {
  // A student may write any lab in Python, with a starter or without.
  if (lab) return true;
  const solutions = quiz.flatMap((question) => (question.kind === 'goal' ? question.solution : []));
  return leadsToPython([plans, solutions]);
}

function leadsToPython(value: unknown): boolean {
  if (typeof value === 'string') return runsPython(value);
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, inner]: [string, unknown]) => {
    if (key === 'files' && typeof inner === 'object') return Object.entries(inner ?? {}).some(fileRunsPython);
    // A call whose arguments are not JSON never runs.
    if (key === 'args' && typeof inner === 'string')
      return Object.values(parseObject(inner) ?? {}).some(leadsToPython);
    return !NEVER_RUN.has(key) && leadsToPython(inner);
  });
}

function fileRunsPython([path, text]: [string, unknown]): boolean {
  if (typeof text !== 'string') return false;
  if (PYTHON_FILE.test(path)) return true;
  if (PROSE_FILE.test(path)) return false;
  return (!JAVASCRIPT_FILE.test(path) || text.includes('child_process')) && runsPython(text);
}

function runsPython(text: string): boolean {
  if (!text.includes('py')) return false;
  const code = text.replaceAll(COMMENT, '');
  if (WRITES_PYTHON_FILE.test(code)) return true;
  // In `A=b python` the command follows the value, and in `A=python` it is the value.
  const commands = [code, code.replaceAll(ASSIGNMENT, '')].flatMap((each) => each.split(COMMAND_START));
  return commands.some((command) => {
    // A line of a patch begins with `+`, and a default value with `-`.
    const words = command.replace(/^[\s+-]+/, '').split(/[\s<>]+/);
    const names = words.map(fileNameOf);
    return (WRAPPER.test(names[0] ?? '') ? names : names.slice(0, 1)).some((name) =>
      PYTHON_COMMAND.test(name),
    );
  });
}
