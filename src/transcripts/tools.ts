/** Says what another agent's tool call is, in our terms. Nothing is ever run. */
import { singleQuoted } from '../core/quoting.ts';
import type { Action, Call } from '../core/tools/calls.ts';
import { listOf, objectOf, parsed, stringOf, written, type Json } from './json.ts';

const SHELLS =
  /(?:^|[_.-])(?:bash|shell|sh|powershell|terminal|cmd|command|exec|execute)$|^(?:command_execution|shellToolCall)$/i;
const WAITS = /^(?:write_stdin|wait\w*|sleep|BashOutput|TaskOutput|AgentOutputTool)$/i;
const DELEGATES =
  /^(?:task|agent|action|js_repl|python|ipython)$|agent|delegat|(?:^|_)(?:run|exec|execute)(?:_|$)|test/i;
const END_OF_PATCH = '*** End Patch';

/** A call's arguments, whether they came as an object or as JSON text. */
export const argumentsOf = (input: unknown): Json =>
  objectOf(typeof input === 'string' ? parsed(input) : input);

export function callOf(id: string, tool: string, input: unknown): Call {
  const args = argumentsOf(input);
  const action = actionOf(tool, input, args);
  const nature = action.kind === 'tool' ? natureOf(tool, args) : undefined;
  const subject = action.kind === 'tool' ? subjectOf(args) : '';
  return {
    id,
    tool,
    args: written(input),
    takes: null,
    action,
    repairs: [],
    ...(nature && { nature }),
    ...(subject && { subject }),
  };
}

function natureOf(tool: string, args: Json): Call['nature'] {
  if (WAITS.test(tool) || typesIntoTerminal(tool, args)) return 'waits';
  // A shell whose command we cannot find may have run anything. So may a tool that is given code.
  const runsCode =
    SHELLS.test(tool) ||
    (!/edit|task_track/i.test(tool) && ('command' in args || 'cmd' in args || 'code' in args));
  return runsCode || DELEGATES.test(tool) ? 'delegates' : undefined;
}

/** The files that it names, by their last two parts, after what it does to them or looks for. */
function subjectOf(args: Json): string {
  const paths = [
    args.file_path ?? args.path ?? args.filename,
    ...listOf(args.changes).map((change) => objectOf(change).path),
  ];
  const files = paths.map((path) => stringOf(path).split(/[\\/]/).slice(-2).join('/')).filter(Boolean);
  return [stringOf(args.command ?? args.pattern ?? args.query ?? args.description), files.join(', ')]
    .join(' ')
    .trim();
}

/** It waits for the command that is running in a terminal, or sends keys to it. */
export function typesIntoTerminal(tool: string, args: Json): boolean {
  const keys = args.command ?? args.keystrokes;
  return (
    SHELLS.test(tool) &&
    (args.is_input === true ||
      args.is_input === 'true' ||
      (typeof keys === 'string' && /^(?:C-\w)?$/.test(keys.trim())))
  );
}

function actionOf(tool: string, input: unknown, args: Json): Action {
  const text = stringOf(input);
  if (tool === 'apply_patch')
    return { kind: 'patch', patch: stringOf(args.input) || stringOf(args.patch) || text };
  const runs = SHELLS.test(tool) && !typesIntoTerminal(tool, args);
  const given = args.command ?? args.cmd ?? stringOf(args.keystrokes).trimEnd();
  const command = runs ? commandOf(given) : /ipython/i.test(tool) ? commandInCell(stringOf(args.code)) : '';
  const patch = /^\s*(?:cd \S+ && )?apply_patch\b/.test(command) ? patchIn(command) : null;
  if (patch !== null) return { kind: 'patch', patch };
  if (command !== '') return { kind: 'shell', command, escalate: null };
  const entries = Object.entries(args).map(([name, value]): [string, string] => [name, written(value)]);
  return {
    kind: 'tool',
    args:
      entries.length > 0 || /^\s*\{\s*\}\s*$|^$/.test(text) ? Object.fromEntries(entries) : { input: text },
  };
}

/** A notebook's cell that holds nothing but shell commands. */
function commandInCell(code: string): string {
  const [first = '', ...others] = code.trim().split('\n');
  if (/^%%(?:ba)?sh\s*$/.test(first)) return others.join('\n');
  const lines = [first, ...others].filter((line) => !/^\s*(?:#|$)/.test(line));
  return lines.every((line) => /^(?:!|%cd )/.test(line)) ? lines.map((line) => line.slice(1)).join('\n') : '';
}

/** The `apply_patch` envelope in a text. */
export function patchIn(text: string): string | null {
  const [start, end] = [text.indexOf('*** Begin Patch\n'), text.lastIndexOf(END_OF_PATCH)];
  return start >= 0 && end > start ? text.slice(start, end + END_OF_PATCH.length) : null;
}

const WRAPPER = /^(?:\S*[\\/])?(?:(?:ba|z|da)?sh|pwsh|powershell|cmd)(?:\.exe)?$/i;
const RUNS_TEXT = /^(?:-\w*c|-command|\/c)$/i;

/** A command line, without the `bash -lc` around it. */
export function commandOf(given: unknown): string {
  const words = Array.isArray(given) ? listOf(given).map(written) : wordsOf(stringOf(given));
  if (WRAPPER.test(words[0] ?? '') && RUNS_TEXT.test(words.at(-2) ?? '')) return words.at(-1) ?? '';
  if (!Array.isArray(given)) return stringOf(given);
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : singleQuoted(word))).join(' ');
}

const WORD = /(?:"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*'|\\[^]|[^\s"'\\]+)+/g;
const QUOTED = /"([^"\\]*(?:\\[^][^"\\]*)*)"|'([^']*)'|\\([^])/g;

function wordsOf(line: string): string[] {
  if (!/^\S*(?:sh|shell|cmd)(?:\.exe)?"? /i.test(line.slice(0, 200))) return [];
  return Array.from(line.matchAll(WORD), ([word]) =>
    word.replace(
      QUOTED,
      (_, double?: string, single?: string, escaped?: string) =>
        double?.replace(/\\(["\\$`])/g, '$1') ?? single ?? escaped ?? '',
    ),
  );
}
