/** Codex's default mode wraps its calls in JavaScript. This reads off those that are written out, and runs nothing. */
import { patchIn } from '../../tools.ts';

export type ScriptStep =
  | { kind: 'command'; text: string }
  | { kind: 'patch'; text: string }
  /** A command or a patch whose text the script computes. */
  | { kind: 'computed' }
  | { kind: 'tool'; name: string; args: Record<string, string> };

/**
 * An unclosed string is matched as far as it can go. Otherwise each quote inside it would be tried as a new
 * start.
 */
const LITERAL = /"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|`[^`\\]*(?:\\[^][^`\\]*)*`?/;
const TOKEN = new RegExp(
  [
    String.raw`["']?\b(?:cmd|command)["']?\s*:\s*(?<command>${LITERAL.source})`,
    String.raw`["']?\bsession_id["']?\s*:\s*(?<session>\d+)`,
    String.raw`\btools\.(?<tool>\w+)\s*\(`,
    `(?<literal>${LITERAL.source})`,
    String.raw`//.*`,
  ].join('|'),
  'g',
);
const RUNS_TEXT = /^(?:exec_command|shell|shell_command|apply_patch)$/;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

const valueOf = (literal: string): string =>
  literal
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_, code?: string, letter = '') =>
      code === undefined
        ? (ESCAPES[String(letter)] ?? String(letter))
        : String.fromCharCode(Number.parseInt(code, 16)),
    );

export function stepsOf(script: string): ScriptStep[] {
  const steps: ScriptStep[] = [];
  let runs = 0;
  for (const { groups: { command, session, tool, literal } = {} } of script.matchAll(TOKEN)) {
    const patch = literal === undefined ? null : patchIn(valueOf(literal));
    const last = steps.at(-1);
    if (command !== undefined) steps.push({ kind: 'command', text: valueOf(command) });
    else if (patch !== null) steps.push({ kind: 'patch', text: patch });
    else if (session !== undefined && last?.kind === 'tool') last.args.session_id = session;
    else if (tool !== undefined && RUNS_TEXT.test(tool)) runs += 1;
    else if (tool !== undefined) steps.push({ kind: 'tool', name: tool, args: {} });
  }
  return runs > steps.filter(({ kind }) => kind !== 'tool').length ? [...steps, { kind: 'computed' }] : steps;
}
