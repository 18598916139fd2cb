/** Puts a difference between two runs' inputs into words. */
import { both, type Both, type Side } from '../../analysis/compare/align.ts';
import { settingsOf } from '../../core/config/settings.ts';
import { DELEGATE_TOOL } from '../../core/tools/calls.ts';
import { prepareCall } from '../../core/tools/prepare-call.ts';
import { countLines } from '../../core/tools/changes.ts';
import type { Text } from '../../core/text.ts';
import type { ScriptedCall, UserAction } from '../../scenario/scenario.ts';
import { callCode, settingsPhrase } from '../../language/narrator/phrases.ts';
import { hookLines } from '../../language/narrator/hooks.ts';
import { configurationAt } from '../../runs/what-if-plans.ts';
import { interventionPhrases } from '../player/story/runs.ts';
import { settingAmount } from '../../language/format.ts';
import { brief, code } from '../../language/rich.ts';
import type { Planned } from './compute.ts';
import { entryBehind, type InputDifference } from './inputs.ts';
import type { CompareWords } from './words.ts';

/** A short name for an input, for the summary. It omits the turn, and does not say which file or step. */
export function inputTopic({ group, key }: InputDifference, w: CompareWords): string {
  if (group === 'files' || group === 'script') return w.compare.inputs.topics[group];
  const names = { ...w.settings.labels, ...w.compare.inputs.names };
  const name = new Map(Object.entries(names)).get(key) ?? code(key);
  return group === 'budgets' ? w.compare.inputs.budget(name) : name;
}

export function inputName(input: InputDifference, w: CompareWords): string {
  const { group, key, turn } = input;
  const name =
    group === 'files'
      ? code(key)
      : group === 'script'
        ? w.compare.inputs.step(code(key))
        : inputTopic(input, w);
  return turn > 1 ? `${w.page.player.turn(turn)} · ${name}` : name;
}

/** For each run, the lines that say what it was given. */
export function inputValues(input: InputDifference, runs: Both<Planned>, w: CompareWords): Both<string[]> {
  return both((side) => {
    const lines = linesOf(input, side, runs[side], w);
    return lines.length > 0 ? lines : [w.page.brief.none];
  });
}

function linesOf(input: InputDifference, side: Side, { spec, plan }: Planned, w: CompareWords): string[] {
  const { group, key, turn } = input;
  const [value, other] = side === 'a' ? [input.a, input.b] : [input.b, input.a];
  const kind = entryBehind(input)?.kind;
  if (value === undefined) return [];
  if (group === 'interventions') return interventionPhrases(spec.interventions, w);
  if (group === 'files' && typeof value === 'string') return [filePhrase(value, other, side, w)];
  if (group === 'script') return stepLines(value, other, w);
  if (typeof value === 'boolean') return [value ? w.panels.rules.on : w.panels.rules.off];
  if (typeof value === 'number') return [settingAmount(kind ?? 'count', value)];
  if (kind === 'variables') return spelledLines(differingParts(value, other));
  switch (key) {
    case 'task':
      return [quoted(plan.turns[turn - 1]?.task ?? '', w)];
    case 'actions':
      return plan.user.actions.map((action) => actionPhrase(action, w));
    case 'approvals':
      return plan.user.approvals.map((answer) => w.terms.answers[answer]);
    case 'guardian':
      return plan.guardian.map(({ answer }) => w.terms.answers[answer]);
    case 'memory':
      return plan.memory.map((text) => quoted(text, w));
    case 'hooks':
      return hookLines(settingsOf(configurationAt(plan, turn)).hooks, w);
    case 'scope':
      return value === null ? [w.page.brief.anyFile] : spelledLines(value);
    case 'protect':
      return value === null ? [w.page.brief.existingTests] : spelledLines(value);
    case 'agents':
      return other === undefined
        ? (plan.agents ?? []).map(({ name }) => code(name))
        : spelledLines(differingParts(value, other));
    case 'tools':
    case 'skills':
    case 'checks':
    case 'hosts':
    case 'repair':
      return spelledLines(differingParts(value, other));
    default:
      return spelledLines(value);
  }
}

const quoted = (text: Text, w: CompareWords): string => `“${brief(w.text(text), 120)}”`;

function actionPhrase(action: UserAction, w: CompareWords): string {
  const during = (what: string): string => w.compare.inputs.during(what, code(action.during));
  switch (action.kind) {
    case 'say':
      return during(quoted(action.text, w));
    case 'interrupt':
      return during(w.steering.names.interrupt);
    case 'settings':
      return during(settingsPhrase(action.settings, w));
    default:
      return during(code(spell({ ...action, during: null })));
  }
}

function filePhrase(text: string, other: unknown, side: Side, { compare: { inputs } }: CompareWords): string {
  if (typeof other !== 'string' || side === 'a') return inputs.lines(text.trimEnd().split('\n').length);
  const { added, removed } = countLines([{ before: other, after: text }]);
  return inputs.againstA(added, removed);
}

const fieldsOf = (value: unknown): Map<string, unknown> =>
  new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);

/** Only the parts of a step that differ; of a step that the other script lacks, its reply. */
function stepLines(step: unknown, otherStep: unknown, w: CompareWords): string[] {
  const other = fieldsOf(otherStep);
  return [...fieldsOf(step)]
    .filter(([name, value]) => (other.size > 0 ? spell(value) !== spell(other.get(name)) : name === 'reply'))
    .map(([name, value]) =>
      name === 'reply' ? replyPhrase(value, w) : code(brief(`${name}: ${spell(value) || '–'}`)),
    );
}

function replyPhrase(reply: unknown, w: CompareWords): string {
  const { calls, text = '' } = reply as { calls?: readonly ScriptedCall[]; text?: Text };
  if (!calls) return quoted(text, w);
  return w.outcomes.list(calls.map(scriptedCallPhrase));
}

/** Two delegations usually differ in their task, which a call's label leaves out. */
const scriptedCallPhrase = (call: ScriptedCall): string =>
  call.tool === DELEGATE_TOOL.name
    ? code(brief(`${call.tool} ${call.args}`, 300))
    : callCode(prepareCall('', call, []));

/** Reduces a long definition to the fields that differ from the other run's, plus its `name` or `id`. */
function differingParts(value: unknown, other: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const others = fieldsOf(other);
  const kept = [...fieldsOf(value)]
    .filter(([name, inner]) => name === 'name' || name === 'id' || spell(inner) !== spell(others.get(name)))
    .map(
      ([name, inner]) =>
        [name, Array.isArray(inner) ? inner : differingParts(inner, others.get(name))] as const,
    );
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

const spelledLines = (value: unknown): string[] =>
  [value]
    .flat()
    .map(spell)
    .filter(Boolean)
    .map((line) => code(brief(line, 120)));

/** Any value, much as a scenario file would have it, without the parts that are empty. */
function spell(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map(spell).join(' ');
  const parts = [...fieldsOf(value)]
    .map(([name, inner]) => spell(inner) && `${name}: ${spell(inner)}`)
    .filter(Boolean);
  return parts.length > 0 ? `{ ${parts.join(', ')} }` : '';
}
