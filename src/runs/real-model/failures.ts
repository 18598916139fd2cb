/** What a failed request means. Services agree on little, so this reads the status, the code and the words. */
import { isJsonObject } from '../../core/tools/json-object.ts';
import type { ServiceFault } from '../../language/en/service-faults.ts';
import { oneLine } from '../../language/rich.ts';

const LONGEST_QUOTE = 240;

export interface Complaint {
  message: string;
  code: string;
}

/** Most services nest it under `error`. Gemini wraps that in a list, and some local servers say `detail`. */
export function complaintIn(body: unknown): Complaint {
  if (Array.isArray(body)) return complaintIn(body[0]);
  if (!isJsonObject(body)) {
    const isPlainText = typeof body === 'string' && !body.trimStart().startsWith('<');
    return { message: isPlainText ? body : '', code: '' };
  }
  const inner = complaintIn(body['error'] ?? body['message'] ?? body['detail'] ?? body['msg']);
  const code = [body['code'], body['type']].find(
    (each) => typeof each === 'string' || typeof each === 'number',
  );
  return { message: inner.message, code: inner.code || String(code ?? '') };
}

const NO_CREDIT = /insufficient.(?:quota|balance|credits?)|credit balance/i;
const BAD_KEY = /(?:invalid|incorrect|valid).{0,12}api.?key|api.?key.{0,12}(?:invalid|not valid)/i;
const NO_MODEL = /model.{0,120}(?:not.found|not exist)|(?:invalid|unknown|no such|not a valid) model/i;
const TOO_LONG = /context.(?:length|window|size)|maximum context|(?:prompt|input) is too long/i;
const NO_TOOLS = /(?:not|n't) support tool|support tool use|--jinja|--enable-auto-tool-choice/i;

export function faultOf(status: number, { message, code }: Complaint): ServiceFault {
  const words = `${code} ${message.slice(0, 2000)}`;
  const said = [status, oneLine(message, LONGEST_QUOTE)].filter(Boolean).join(' ');
  const kinds: [boolean, ServiceFault['kind']][] = [
    [status === 402 || NO_CREDIT.test(words), 'noCredit'],
    [status === 429, 'rateLimited'],
    [status === 401 || (status < 500 && BAD_KEY.test(words)), 'wrongKey'],
    [NO_TOOLS.test(words), 'noTools'],
    [/unexpected endpoint/i.test(words), 'notAService'],
    [/v1\/responses|not a chat model/i.test(words), 'refused'],
    [NO_MODEL.test(words) || (status === 404 && /\bmodel/i.test(words)), 'wrongModel'],
    [status === 413 || TOO_LONG.test(words), 'tooLong'],
    [status === 403, 'forbidden'],
    [status === 404 || status === 405 || status === 501, 'notAService'],
    [status === 200 || status === 408 || status === 409 || status >= 500, 'unavailable'],
  ];
  return { kind: kinds.find(([fits]) => fits)?.[1] ?? 'refused', said };
}

/** The service could not parse the call that its own model wrote. That is a broken reply, and no failure. */
export const isUnparsedCall = ({ code, message }: Complaint): boolean =>
  code === 'tool_use_failed' || /error parsing tool call/i.test(message);

/** In milliseconds. `Retry-After` holds seconds or a date. Gemini has no such header, and says it in words. */
export function retryAfter(headers: Headers | undefined, message = ''): number | null {
  const inWords = /\b(?:retry|try again) in ([\d.]+) ?s/i.exec(message)?.[1];
  const [milliseconds, after] = ['retry-after-ms', 'retry-after'].map((name) => headers?.get(name) || 'none');
  const waits = [
    Number(milliseconds),
    Number(after) * 1000,
    Date.parse(after ?? '') - Date.now(),
    Number(inWords) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}

/** `fetch` hides the reason, such as `ECONNREFUSED`, under several causes. */
export function rootCauseOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return rootCauseOf(error.cause);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}
