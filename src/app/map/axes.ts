/** Which values of a setting are worth trying, and the run that each cell stands for. */
import { usageByTurn } from '../../analysis/compare/totals.ts';
import { METERS } from '../../core/config/budgets.ts';
import { isAmount } from '../../core/config/entry.ts';
import { entryOf } from '../../core/config/table.ts';
import type { TurnEvent } from '../../core/events.ts';
import { hostNamesOf } from '../../scenario/host-names.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { valuesOf } from '../../runs/what-if-plans.ts';
import {
  choicesOf,
  readWhatIf,
  SETTING_KEYS,
  unitOf,
  type WhatIf,
  type SettingKey,
} from '../../scenario/what-if.ts';

export const AXES = ['rows', 'columns'] as const;
export type Axes<Value> = Readonly<Record<(typeof AXES)[number], Value>>;

const DEFAULT_AXES: Axes<SettingKey> = { rows: 'toolCalls', columns: 'sandbox' };

/** Rules have two values: those that the scenario writes, and none. */
export const WRITTEN_RULES = 'written';

/** Rules make an axis only where there are some to take away, and a cap only where there are subagents. */
export function axisKeys({ turns, agents }: Plan): SettingKey[] {
  const hasRules = turns.some(({ settings }) => settings.rules?.length);
  return SETTING_KEYS.filter((key) => (key !== 'rules' || hasRules) && (key !== 'children' || agents));
}

export function readAxes(query: URLSearchParams): Axes<SettingKey> | { damaged: string } {
  const axes = { ...DEFAULT_AXES };
  for (const axis of AXES) {
    const written = query.get(axis);
    const key = SETTING_KEYS.find((known) => known === written);
    if (key) axes[axis] = key;
    else if (written !== null) return { damaged: `${axis}=${written}` };
  }
  if (axes.rows !== axes.columns) return axes;
  if (query.has('rows') && query.has('columns')) return { damaged: `columns=${axes.columns}` };
  // One axis was given, and took the other's default.
  return { rows: DEFAULT_AXES.columns, columns: DEFAULT_AXES.rows };
}

/** What holds in a turn, as a what-if would spell it. */
function valueIn(plan: Plan, turn: number, key: SettingKey): string {
  return key === 'rules' ? WRITTEN_RULES : valuesOf(plan, turn)[key];
}

/**
 * The values to try along an axis. For a budget they range from too little to enough, judged by what the base
 * run spent, and always include the current limit.
 */
export function axisValues(key: SettingKey, plan: Plan, base: readonly TurnEvent[]): string[] {
  const entry = entryOf(key);
  if (entry.kind === 'rules') return [WRITTEN_RULES, ''];
  if (key === 'network') return networksToTry(plan);
  if (key === 'unreadable') return unreadablesToTry(plan);
  if (!isAmount(entry)) return [...choicesOf(key)];

  const limit = Number(valueIn(plan, 1, key));
  const amounts = entry.whatIf?.mapValues ?? amountsAround(key, limit, mostSpent(key, base) ?? limit);
  return [...new Set([...amounts, limit])]
    .toSorted((a, b) => a - b)
    .map(String)
    .filter((value) => readWhatIf({ key, value }));
}

const MOST_HOSTS_TRIED = 4;

/** From no host to all, by way of each alone. */
function networksToTry(plan: Plan): string[] {
  const hosts = hostNamesOf(plan);
  const listed = [...hosts.slice(0, MOST_HOSTS_TRIED), valueIn(plan, 1, 'network')].filter(
    (value) => value !== 'true',
  );
  return [...new Set(['false', ...listed, 'true'])].filter((value) => readWhatIf({ key: 'network', value }));
}

/** No file, those that the run has, and those that hold a secret. Without any, the usual home of secrets. */
function unreadablesToTry(plan: Plan): string[] {
  const secrets = Object.values(plan.secrets ?? {});
  const holders = Object.entries(plan.files).filter(([, text]) =>
    secrets.some((value) => text.includes(value)),
  );
  const values = [...new Set(['', valueIn(plan, 1, 'unreadable'), holders.map(([path]) => path).join('\n')])];
  return values.length > 1 ? values : ['', '.env'];
}

/** The budgets that have no meter, each with the event that spends one of it. */
const SPENT_BY: Partial<Record<SettingKey, (event: TurnEvent) => boolean>> = {
  rounds: ({ type }) => type === 'window_opened',
  children: ({ type, parentCall }) => type === 'turn_started' && parentCall !== undefined,
};

/** The most that any one turn spent, in the units of a what-if. `null` if runs do not count this amount. */
function mostSpent(key: SettingKey, base: readonly TurnEvent[]): number | null {
  const meter = METERS.find((known) => known === key);
  if (meter) return Math.max(...usageByTurn(base).map((usage) => usage[meter])) / unitOf(entryOf(key));
  const spendsOne = SPENT_BY[key];
  if (!spendsOne) return null;
  const turns = base.filter(spendsOne).map(({ turn }) => turn);
  return Math.max(0, ...turns.map((turn) => turns.filter((other) => other === turn).length));
}

function amountsAround(key: SettingKey, limit: number, spent: number): number[] {
  const unit = entryOf(key).kind === 'dollars' ? 0.0001 : 1;
  const shares = [0.25, 0.5, 0.75].map((share) => roundUp(spent * share, unit));
  // A run that was cut short has not shown how much it needs.
  const beyond = spent >= limit ? [roundUp(Math.max(spent * 2, 2 * unit), unit)] : [];
  if (key === 'toolCalls' || key in SPENT_BY) return [...shares, spent - 1, spent, ...beyond];
  // Any other budget stops the turn on being reached, so enough is a little more than was spent.
  return [...(key === 'risk' ? [0] : []), ...shares, roundUp(spent + unit, unit), ...beyond];
}

/** To two significant digits, but no finer than `unit`. */
function roundUp(amount: number, unit: number): number {
  const step = Math.max(unit, 10 ** (Math.floor(Math.log10(amount)) - 1));
  return Number((Math.ceil(amount / step) * step).toPrecision(2));
}

/** The what-ifs that give a setting this value in every turn. A turn that is sure to have it needs none. */
export function whatIfsFor(plan: Plan, key: SettingKey, value: string): WhatIf[] {
  const mayChangeMidTurn =
    value !== WRITTEN_RULES &&
    plan.user.actions.some((action) => action.kind === 'settings' && key in action.settings);
  return plan.turns.flatMap(({ settings, budgets }, index) => {
    if (index > 0 && mayChangeMidTurn) return [{ turn: index + 1, key, value }];
    const setsIt = index === 0 || key in settings || key in budgets;
    return setsIt && valueIn(plan, index + 1, key) !== value ? [{ turn: index + 1, key, value }] : [];
  });
}
