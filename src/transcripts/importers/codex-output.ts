import { codeOf, objectOf, parsed, textOf } from '../json.ts';
import type { Outcome } from '../results.ts';

const HEADER = /^(?:Chunk ID|Wall time|Exit code|Process |Script )/;

/** Each version of Codex writes a result otherwise. `session` names a command that is still running. */
export function codexOutcome(given: unknown): Outcome & { session?: string } {
  const { content, success } = objectOf(given);
  const text = textOf(content ?? given);
  const { output, metadata } = objectOf(text.startsWith('{"') ? parsed(text) : null);
  if (typeof output === 'string' && metadata)
    return { output: textOf(output), exitCode: codeOf(objectOf(metadata).exit_code) };

  if (/^apply_patch verification failed|^failed to parse function arguments/.test(text) || success === false)
    return { output: text, status: 'error' };
  if (text.startsWith('Success. Updated the following files')) return { output: text, status: 'ok' };
  if (!HEADER.test(text)) return { output: text };

  // Below this line, anything may be the command's own words.
  const [, header = text, body = text] = /^([^]{0,600}?)^Output:\n*([^]*)/m.exec(text) ?? [];
  const code = /^(?:Process exited with code|Exit code:) (-?\d{1,10})$/m.exec(header)?.[1];
  // A script that completes says nothing of the commands in it.
  if (header.startsWith('Script failed')) return { output: body, status: 'error' };
  const session = /^Process running with session ID (\w+)/m.exec(header)?.[1];
  return { output: body, exitCode: code === undefined ? null : Number(code), session };
}
