/** Says what another agent's tool call is, in our terms. Nothing is ever run. */
import type { Action, Call } from '../core/calls.ts';
import { listOf, objectOf, parsed, stringOf, written, type Json } from './json.ts';

const SHELLS =
  /^(?:bash|shell|sh|powershell|terminal|local_shell|container\.exec|(?:exec|execute|shell|run|run_shell|run_terminal)_(?:command|cmd|bash)|command_execution)$/i;
const WAITS = /^(?:write_stdin|wait\w*|sleep|BashOutput|TaskOutput|AgentOutputTool)$/i;
const DELEGATES = /^(?:task|agent|exec|js_repl)$|agent|delegat|(?:^|_)(?:run|execute)_|test/i;
const ENVELOPE = /\*\*\* Begin Patch\n[^]*\*\*\* End Patch/;

/** A call's arguments, whether they came as an object or as JSON text. */
export const argumentsOf = (input: unknown): Json =>
  objectOf(typeof input === 'string' ? parsed(input) : input);

export function callOf(id: string, tool: string, input: unknown): Call {
  const action = actionOf(tool, input);
  const nature =
    action.kind !== 'tool' ? null : WAITS.test(tool) ? 'waits' : DELEGATES.test(tool) ? 'delegates' : null;
  const subject = action.kind === 'tool' ? subjectOf(argumentsOf(input)) : '';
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

function actionOf(tool: string, input: unknown): Action {
  const args = argumentsOf(input);
  const text = stringOf(input);
  if (tool === 'apply_patch')
    return { kind: 'patch', patch: stringOf(args.input) || stringOf(args.patch) || text };
  const command =
    tool === 'exec' ? commandsInScript(text) : SHELLS.test(tool) ? commandOf(args.command ?? args.cmd) : '';
  const patch =
    /^\s*(?:cd \S+ && )?apply_patch\b/.test(command) || (tool === 'exec' && !command)
      ? patchIn(command, text)
      : null;
  if (patch !== null) return { kind: 'patch', patch };
  if (command !== '') return { kind: 'shell', command, escalate: null };
  const entries = Object.entries(args).map(([name, value]): [string, string] => [name, written(value)]);
  return {
    kind: 'tool',
    args:
      entries.length > 0 || /^\s*\{\s*\}\s*$|^$/.test(text) ? Object.fromEntries(entries) : { input: text },
  };
}

function patchIn(command: string, script: string): string | null {
  const sources = command ? [command] : Array.from(script.matchAll(LITERAL), ([literal]) => valueOf(literal));
  return sources.map((source) => ENVELOPE.exec(source)?.[0]).find(Boolean) ?? null;
}

const WRAPPER = /^(?:\S*[\\/])?(?:(?:ba|z|da)?sh|pwsh|powershell|cmd)(?:\.exe)?$/i;
const RUNS_TEXT = /^(?:-\w*c|-command|\/c)$/i;

/** A command line, without the `bash -lc` around it. */
function commandOf(given: unknown): string {
  const words = Array.isArray(given) ? listOf(given).map(written) : wordsOf(stringOf(given));
  if (WRAPPER.test(words[0] ?? '') && RUNS_TEXT.test(words.at(-2) ?? '')) return words.at(-1) ?? '';
  if (!Array.isArray(given)) return stringOf(given);
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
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

const LITERAL = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|`[^`\\]*(?:\\[^][^`\\]*)*`/g;
const SCRIPTED = new RegExp(`\\b(?:cmd|command)["']?\\s*:\\s*(${LITERAL.source})`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

const valueOf = (literal: string): string =>
  literal.slice(1, -1).replace(/\\([^])/g, (_, letter: string) => ESCAPES[letter] ?? letter);

/** Newer Codex wraps its commands in JavaScript. Those that are written out can be read off it. */
function commandsInScript(script: string): string {
  return Array.from(script.matchAll(SCRIPTED), ([, literal = '']) => valueOf(literal)).join(' && ');
}
