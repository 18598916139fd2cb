/** A model that someone plugs in may be plain JavaScript, so the driver does not trust what it gives. */
import type { ModelReply } from './protocol.ts';
import type { Text } from './text.ts';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function checkedString(value: unknown, place: string): string {
  if (typeof value !== 'string') throw new TypeError(`${place} must be a string.`);
  return value;
}

export function checkedText(text: Text, place: string): Text {
  const versions = isObject(text) && !Array.isArray(text) ? Object.values(text) : [];
  for (const version of versions.length > 0 ? versions : [text]) checkedString(version, place);
  return text;
}

function checkedDuration(takes: number | null, place: string): number | null {
  if (takes === null || (Number.isFinite(takes) && takes >= 0)) return takes;
  throw new TypeError(`${place} must be a number of milliseconds, or null.`);
}

/** Gives a copy, with `null` for what may be left out. Throws an error that names the field otherwise. */
export function checkedReply(reply: ModelReply): ModelReply {
  if (typeof reply !== 'object') throw new TypeError('reply must return an object, or null to wait.');
  if (reply.kind === 'partial' || reply.kind === 'broken')
    return { kind: reply.kind, received: checkedString(reply.received, 'reply.received') };
  if (reply.kind !== 'calls' && reply.kind !== 'final')
    throw new TypeError('reply.kind must be calls, final, partial or broken.');

  const [step, say] = [reply.step ?? null, reply.say ?? null];
  if (step !== null) checkedString(step, 'reply.step');
  if (say !== null) checkedText(say, 'reply.say');
  if (reply.kind === 'final') {
    const text = checkedText(reply.message?.text, 'reply.message.text');
    const fields = { ...reply.message.fields };
    for (const [name, field] of Object.entries(fields)) checkedText(field, `reply.message.fields.${name}`);
    return { ...reply, step, say, message: { ...reply.message, text, fields } };
  }

  if (typeof reply.calls?.map !== 'function') throw new TypeError('reply.calls must be a list.');
  const calls = reply.calls.map((call, at) => ({
    ...call,
    tool: checkedString(call?.tool, `reply.calls[${at}].tool`),
    args: checkedString(call.args, `reply.calls[${at}].args`),
    takes: checkedDuration(call.takes ?? null, `reply.calls[${at}].takes`),
  }));
  return { ...reply, step, say, calls };
}

/** Clients of model services throw errors, plain objects with a message, and strings. */
export function messageOf(thrown: unknown): string {
  if (!isObject(thrown)) return String(thrown);
  return typeof thrown['message'] === 'string' ? thrown['message'] : 'an error without a message';
}
