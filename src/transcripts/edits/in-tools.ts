import { parsePatch as parseDiff } from 'diff';
import type { Call, CallResult } from '../../core/tools/calls.ts';
import { parsePatch, PatchError } from '../../workspace/patch/parse.ts';
import { listOf, objectOf, stringOf, type Json } from '../json.ts';
import { argumentsOf } from '../tools.ts';
import type { Edit, Effect } from './edit.ts';
import { effectsOfCommand } from './in-commands.ts';

export function effectsOf({ action, tool, args }: Call, result: CallResult): Effect[] {
  if (action.kind === 'shell') return effectsOfCommand(action.command, result);
  if (action.kind === 'patch') return editsInPatch(action.patch);
  return /edit|write|replace|create|insert|file_change/i.test(tool) && tool !== 'write_stdin'
    ? editsInArguments(argumentsOf(args))
    : [];
}

const sideOf = (lines: readonly string[], without: '+' | '-'): string =>
  lines
    .flatMap((line) => (line.startsWith(without) || line.startsWith('\\') ? [] : `${line.slice(1)}\n`))
    .join('');

/** From lines that start with `+`, `-` or a space. */
export const replacement = (path: string, lines: readonly string[]): Edit => ({
  path,
  kind: 'replace',
  before: sideOf(lines, '+'),
  after: sideOf(lines, '-'),
});

function editsInPatch(patch: string): Edit[] {
  try {
    return parsePatch(patch).flatMap((operation): Edit[] => {
      const { path } = operation;
      if (operation.kind === 'add') return [{ path, kind: 'create', text: operation.content }];
      if (operation.kind === 'delete') return [{ path, kind: 'delete' }];
      if (operation.chunks.length === 0) return [{ path, kind: 'touch' }];
      return operation.chunks.map(({ lines }) =>
        replacement(
          path,
          lines.map(({ sign, text }) => sign + text),
        ),
      );
    });
  } catch (error) {
    if (error instanceof PatchError) return [];
    throw error;
  }
}

/** A unified diff, as an agent submits at the end. */
export function editsInDiff(diff: string): Edit[] {
  try {
    return parseDiff(diff).flatMap(({ oldFileName = '', newFileName = '', hunks }): Edit[] => {
      const path = (newFileName === '/dev/null' ? oldFileName : newFileName).replace(/^[ab]\//, '');
      if (oldFileName === '/dev/null')
        return [
          {
            path,
            kind: 'create',
            text: sideOf(
              hunks.flatMap(({ lines }) => lines),
              '-',
            ),
          },
        ];
      return newFileName === '/dev/null'
        ? [{ path, kind: 'delete' }]
        : hunks.map(({ lines }) => replacement(path, lines));
    });
  } catch {
    return [];
  }
}

/** The editors of Claude Code, OpenHands and SWE-agent, and the list of paths that `codex exec` gives. */
function editsInArguments(args: Json): Edit[] {
  const listed = listOf(args.changes).map(objectOf);
  if (listed.length > 0) {
    return listed.map(({ path, kind }): Edit =>
      kind === 'add'
        ? { path: stringOf(path), kind: 'create', text: null }
        : { path: stringOf(path), kind: kind === 'delete' ? kind : 'touch' },
    );
  }
  const path = stringOf(args.file_path ?? args.path ?? args.filename ?? args.notebook_path ?? args.filePath);
  if (args.command === 'view' || (path === '' && !('search' in args || 'text' in args))) return [];
  const text = args.content ?? args.file_text;
  if (typeof text === 'string') return [{ path, kind: args.command === 'create' ? 'create' : 'write', text }];
  if ('filename' in args) return [{ path, kind: 'create', text: '' }];
  return (Array.isArray(args.edits) ? args.edits.map(objectOf) : [args]).map((edit): Edit => {
    const before = edit.old_string ?? edit.old_str ?? edit.oldString ?? edit.search;
    const after = stringOf(edit.new_string ?? edit.new_str ?? edit.newString ?? edit.replace);
    return typeof before === 'string' ? { path, kind: 'replace', before, after } : { path, kind: 'touch' };
  });
}
