import { budgetsOf } from '../core/config/budgets.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Rule } from '../core/policy/rules.ts';
import {
  APPROVAL_POLICIES,
  contractOf,
  reconfigure,
  SANDBOX_MODES,
  settingsOf,
  UNCONFIGURED,
  type Configuration,
} from '../core/config/settings.ts';
import { parseRules } from './rules/rules-file.ts';
import type { Plan, TurnPlan } from './scenario.ts';

export const BUDGET_KEYS = ['toolCalls', 'time', 'tokens', 'cost', 'risk', 'rounds', 'repeats'] as const;
/** Parts of the contract, with one command or glob on each line. */
export const CONTRACT_KEYS = ['checks', 'scope', 'protect'] as const;
export const SETTING_KEYS = [...BUDGET_KEYS, 'sandbox', 'approval', 'gate', 'rules'] as const;
export type SettingKey = (typeof SETTING_KEYS)[number];
export const WHAT_IF_KEYS = [...SETTING_KEYS, ...CONTRACT_KEYS] as const;
export type WhatIfKey = (typeof WHAT_IF_KEYS)[number];

/** One changed setting of one turn, and so of the later turns that do not set their own. */
export interface WhatIf {
  turn: number;
  key: WhatIfKey;
  /** As a link spells it. Time is in seconds, and rules are the text of a rules file. */
  value: string;
}

/** `null` if the value is not one that the key can take. */
export function readWhatIf({ key, value }: Pick<WhatIf, 'key' | 'value'>): Partial<Configuration> | null {
  const lines = [...new Set(value.split('\n').map((line) => line.trim()))].filter(Boolean);
  switch (key) {
    case 'checks':
      return { done: { checks: lines.map((run) => ({ id: run, run, hidden: false, env: {}, files: {} })) } };
    case 'scope':
    case 'protect':
      return { done: { [key]: lines.length > 0 ? lines : null } };
    case 'sandbox': {
      const sandbox = SANDBOX_MODES.find((mode) => mode === value);
      return sandbox ? { settings: { sandbox } } : null;
    }
    case 'approval': {
      const approval = APPROVAL_POLICIES.find((policy) => policy === value);
      return approval ? { settings: { approval } } : null;
    }
    case 'gate':
      return value === 'true' || value === 'false' ? { settings: { gate: value === 'true' } } : null;
    case 'rules': {
      const { rules, problems } = parseRules(value);
      return problems.length === 0 ? { settings: { rules } } : null;
    }
    default: {
      const amount = Number(value);
      const whole = key === 'cost' || key === 'time' || Number.isInteger(amount);
      const fits = whole && amount >= leastOf(key) && amount <= mostOf(key) && /^[\d.]+$/.test(value);
      return fits ? { budgets: { [key]: key === 'time' ? Math.round(amount * 1000) : amount } } : null;
    }
  }
}

type BudgetKey = (typeof BUDGET_KEYS)[number];

export const leastOf = (key: BudgetKey): number => (key === 'repeats' ? 1 : 0);

/** A link must not be able to ask for a run that never ends. */
export const mostOf = (key: BudgetKey): number =>
  ['toolCalls', 'rounds', 'repeats'].includes(key) ? 2000 : 1e10;

/** A running turn's settings are fixed, so a what-if is another plan, run from its start. */
export function withWhatIfs(plan: Plan, whatIfs: readonly WhatIf[]): Plan {
  const change = (turn: TurnPlan, index: number): TurnPlan => {
    const changes = whatIfs
      .filter((whatIf) => whatIf.turn === index + 1)
      .map((whatIf) => ({ ...UNCONFIGURED, ...readWhatIf(whatIf) }));
    const changed = { ...turn, ...changes.reduce(reconfigure, turn) };
    if (!changes.some(({ done }) => done.checks)) return changed;
    // A check that was kept keeps its own environment, and the hidden ones are not the learner's to remove.
    const { checks: written } = contractOf(configurationAt(plan, index + 1));
    const visible = (changed.done.checks ?? []).map(
      (check) => written.find(({ run, hidden }) => !hidden && run.trim() === check.run) ?? check,
    );
    const hidden = written
      .filter((check) => check.hidden)
      .map((check) =>
        visible.some(({ id }) => id === check.id) ? { ...check, id: `${check.id} (hidden)` } : check,
      );
    return { ...changed, done: { ...changed.done, checks: [...visible, ...hidden] } };
  };
  const [first, ...later] = plan.turns;
  return { ...plan, turns: [change(first, 0), ...later.map((turn, index) => change(turn, index + 1))] };
}

/** A setting that the person changed during one turn holds from the next, unless that turn sets its own. */
export function withChangesMade(plan: Plan, events: readonly TurnEvent[]): Plan {
  const changes = events.filter((event) => event.type === 'settings_changed');
  const following = (next: TurnPlan, index: number): TurnPlan => ({
    ...next,
    settings: changes
      .filter(({ turn }) => turn === index + 1)
      .reduceRight((later, { settings }) => ({ ...settings, ...later }), next.settings),
  });
  const [first, ...later] = plan.turns;
  return { ...plan, turns: [first, ...later.map(following)] };
}

/** What holds in a turn: all that it and the turns before it have set. */
export const configurationAt = ({ turns }: Plan, turn: number): Configuration =>
  turns.slice(0, turn).reduce<Configuration>(reconfigure, UNCONFIGURED);

export type WhatIfValues = Readonly<Record<WhatIfKey, string>>;

/** A link cannot spell `1e-7`. */
function inPlainDigits(amount: number): string {
  return String(amount).includes('e-') ? amount.toFixed(12).replace(/\.?0+$/, '') : String(amount);
}

/** The what-ifs that turn one set of values into another, or `null` if a value will not do. */
export function changedValues(original: WhatIfValues, values: WhatIfValues, turn: number): WhatIf[] | null {
  const spelled = (key: WhatIfKey): string =>
    BUDGET_KEYS.some((budget) => budget === key) ? inPlainDigits(Number(values[key])) : values[key];
  const whatIfs = WHAT_IF_KEYS.map((key) => ({ turn, key, value: spelled(key) })).filter(
    ({ key, value }) => value.trim() !== original[key].trim(),
  );
  return whatIfs.every(readWhatIf) ? whatIfs : null;
}

/** An empty `protect` is spelled alike whether it means the tests, as by default, or no file at all. */
export const protectsNothing = (plan: Plan, turn: number): boolean =>
  contractOf(configurationAt(plan, turn)).protect?.length === 0;

/** How a turn of the plan stands, spelled as what-ifs are. */
export function valuesOf(plan: Plan, turn: number): WhatIfValues {
  const configuration = configurationAt(plan, turn);
  const { checks, scope, protect } = contractOf(configuration);
  const { sandbox, approval, gate, rules } = settingsOf(configuration);
  const budgets = budgetsOf(configuration);
  const amounts = BUDGET_KEYS.map((key) => [
    key,
    inPlainDigits(key === 'time' ? budgets.time / 1000 : budgets[key]),
  ]);
  return {
    ...(Object.fromEntries(amounts) as Record<BudgetKey, string>),
    sandbox,
    approval,
    gate: String(gate),
    rules: rules.map(ruleText).join('\n'),
    checks: checks.flatMap(({ run, hidden }) => (hidden ? [] : [run.trim()])).join('\n'),
    scope: (scope ?? []).join('\n'),
    protect: (protect ?? []).join('\n'),
  };
}

export function ruleText({ pattern, decision, justification }: Rule): string {
  const list = (items: readonly string[]): string => `[${items.join(', ')}]`;
  const quoted = pattern.map((choices) => choices.map((word) => JSON.stringify(word)));
  const words = list(quoted.map((choices) => (choices.length === 1 ? choices.join('') : list(choices))));
  const why = justification === null ? '' : `, justification=${JSON.stringify(justification)}`;
  return `prefix_rule(pattern=${words}, decision="${decision}"${why})`;
}
