/** What happened in a run, as the data of a scenario file. */
import type { ReplyEvent } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { FinalMessage } from '../../core/policy/contract.ts';
import { primary, type Text } from '../../core/text.ts';
import type { Call } from '../../core/tools/calls.ts';
import { buildCall } from '../../scenario/load/build/script.ts';
import { entriesOf, toData, type Tree } from '../../scenario/load/yaml/tree.ts';
import { step } from '../../scenario/schema/steps.ts';
import { readBoolean } from '../../scenario/schema/values.ts';
import { typed } from '../../scenario/write/yaml-text.ts';

export type Data = Record<string, unknown>;

export function dataOf(tree: Tree | undefined, without: readonly string[] = []): Data {
  const kept = [...entriesOf(tree)].filter(([key]) => !without.includes(key));
  return Object.fromEntries(kept.map(([key, { value }]) => [key, typed(toData(value, key), key)]));
}

/** The branch that the script needs in order to go on from here. */
export function branchTaken(event: TurnEvent): string[] {
  if (event.type === 'result_recorded')
    return ['ok', 'error'].includes(event.result.status) ? [] : [event.result.status];
  if (event.type !== 'claim_judged') return [];
  if (event.outcome === 'overtaken') return ['input'];
  return event.outcome === 'refused' || event.outcome === 'blocked' ? ['feedback'] : [];
}

/** The keys of a step that give this reply again, to the byte. */
export function replyData(reply: ReplyEvent): Data {
  const byCode = reply.actor === 'workflow' && { by: 'code' };
  if (reply.type === 'final_proposed') return { ...byCode, ...finalData(reply.message) };
  const calls = reply.calls.map(callData);
  return { ...byCode, ...(calls.length === 1 ? calls[0] : { calls }) };
}

function finalData({ text, fields, findings }: FinalMessage): Data {
  const written = Object.entries(fields).map(([name, value]) => [name, fieldData(value)] as const);
  const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return {
    final: written.length > 0 ? { text, ...Object.fromEntries(written) } : text,
    ...(findings && {
      findings: findings.map((finding) =>
        Object.fromEntries(Object.entries(finding).filter(([, value]) => isGiven(value))),
      ),
    }),
  };
}

/** As a field, `no` would mean that there is none. In a list it stays a word. */
const fieldData = (value: Text): unknown =>
  typeof readBoolean(primary(value)) === 'boolean' ? [value] : value;

function callData(call: Call): Data {
  const { args, takes, start, repairs } = call;
  const tool = repairs.find(({ of }) => of === 'name')?.from ?? call.tool;
  const short = shortForm(call);
  const loaded = short && step.safeParse(short).data;
  const again = loaded && buildCall(loaded);
  // A misspelt name, an extra argument or broken JSON has no short form.
  const written = again?.tool === tool && again.args === args ? short : { call: { tool, args } };
  return { ...written, ...(start && { start }), ...(takes !== null && { takes: `${takes}ms` }) };
}

const PLAN_KEYS = { pending: 'todo', in_progress: 'doing', completed: 'done' };

function shortForm({ action }: Call): Data | null {
  switch (action.kind) {
    case 'shell':
      return {
        shell: action.command,
        ...(action.escalate !== null && { escalate: action.escalate || true }),
      };
    case 'patch':
      return { patch: action.patch };
    case 'delegate':
      return { delegate: { agent: action.agent, task: action.task } };
    case 'plan':
      return { plan: action.items.map((item) => ({ [PLAN_KEYS[item.status]]: item.step })) };
    default:
      return null;
  }
}
