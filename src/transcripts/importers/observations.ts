/** A result in a format that has no field for how it went. Each agent writes that into the text in its own way. */
import { isJsonObject } from '../../core/tools/json-object.ts';
import { codeOf, objectOf, parsed, stringOf, textOf, type Json } from '../json.ts';
import type { Outcome } from '../results.ts';
import { codexOutcome } from './codex/output.ts';

/** Only at the very end. Anywhere else, a command may have printed it. */
const FOOTERS = [
  /^\[(?:The c|C)ommand (?:finished|completed) with exit code (-?\d{1,10})\.?\]\s*(?![^])/m,
  /^(?:return ?_?code|exit[ _]code): (-?\d{1,10})\s*(?![^])/im,
];
const TAGGED = /^(?:<exception>([^]{0,2000}?)<\/exception>\s*)?<returncode>(-?\d{1,10})<\/returncode>\n?/;

/** `extra` holds the fields that an agent keeps beside the text. They outrank it. */
export function observedOutcome(content: unknown, extra: Json = {}): Outcome {
  const text = textOf(content);
  const told = fieldsInJson(text) ?? fieldsInTags(text) ?? {};
  const code = codeOf(extra.returncode ?? extra.exit_code ?? told.returncode);
  if (code === null) return wordedOutcome(text);
  const output = textOf(extra.raw_output ?? told.output ?? text);
  const exception = stringOf(extra.exception_info ?? told.exception_info);
  if (exception === '') return { output, exitCode: exitCodeOf(code) };
  const status = exception.endsWith('not executed')
    ? 'aborted'
    : /timed out/.test(exception)
      ? 'timeout'
      : 'error';
  return { output: `${output}\n${exception}`.trimStart(), status };
}

/** OpenHands gives −1 for a command that is still running. */
export const exitCodeOf = (given: unknown): number | null => (codeOf(given) === -1 ? null : codeOf(given));

/** Long output comes as its head and its tail. */
function fieldsInJson(text: string): Json | null {
  const whole = objectOf(/^\s*\{\s*"/.test(text) ? parsed(text) : null);
  // Cursor puts them under the word for how it went.
  const fields = [whole.success, whole.failure].find(isJsonObject) ?? whole;
  const parts = [fields.output, fields.output_head, fields.output_tail, fields.stdout, fields.stderr];
  const returncode = codeOf(fields.returncode ?? fields.exit_code ?? fields.exitCode);
  if (returncode === null || !parts.some((part) => typeof part === 'string')) return null;
  return { ...fields, returncode, output: parts.map(stringOf).filter(Boolean).join('\n') };
}

function fieldsInTags(text: string): Json | null {
  const [head, exception_info, code] = TAGGED.exec(text) ?? [];
  if (head === undefined) return null;
  const output = text.slice(head.length).replace(/^<output>\n?|<\/output>\s*$/g, '');
  return { returncode: Number(code), output, exception_info };
}

function wordedOutcome(output: string): Outcome {
  if (output.startsWith('The last command <command>')) return { output, status: 'timeout' };
  if (/^(?:<tool_error>|ERROR:\n|Failed to edit, )/.test(output)) return { output, status: 'error' };
  const end = output.slice(-200);
  const code = FOOTERS.map((footer) => footer.exec(end)?.[1]).find((found) => found !== undefined);
  return code === undefined ? codexOutcome(output) : { output, exitCode: exitCodeOf(Number(code)) };
}
