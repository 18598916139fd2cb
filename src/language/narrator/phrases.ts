/** Clauses that the narrator and the panels share. */
import { callLabel, wholeCallLabel } from '../../analysis/calls.ts';
import { finalChecks } from '../../analysis/final-checks.ts';
import type { Warning } from '../../analysis/warnings/warnings.ts';
import type { Call, CallResult } from '../../core/tools/calls.ts';
import type { Shortfall } from '../../core/policy/contract.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Decision } from '../../core/policy/permissions.ts';
import type { Stop } from '../../core/policy/stop-rules.ts';
import type { LostTest, Violation } from '../../core/policy/protection.ts';
import type { Settings } from '../../core/config/settings.ts';
import { fieldCode } from '../beside.ts';
import { amount } from '../format.ts';
import { brief, code } from '../rich.ts';
import type { Words } from '../words.ts';

export const callCode = (call: Call): string => code(brief(callLabel(call)));

export const wholeCallCode = (call: Call, clip: (text: string) => string = brief): string =>
  code(clip(wholeCallLabel(call)));

/** The exit code of a call that simply ran, and otherwise its status. */
export const resultPhrase = ({ status, exitCode }: CallResult, w: Words): string =>
  exitCode !== null && (status === 'ok' || status === 'error')
    ? w.outcomes.exit(exitCode)
    : w.terms.statuses[status];

/** The first few, and a count of the rest. */
export function someOf(parts: readonly string[], most: number, { outcomes }: Words): string {
  const first = outcomes.list(parts.slice(0, most));
  return parts.length > most ? outcomes.andMore(first, parts.length - most) : first;
}

export function stopPhrase(stop: Stop, { stops, settings }: Words): string {
  // Each rule's words take that rule's stop, which the type of the whole table forgets.
  if (stop.reason !== 'budget') return stops[stop.rule](stop as never);
  const { rule, used, limit } = stop;
  if (rule === 'risk') return stops.risk(used, limit);
  return stops.budget(settings.labels[rule], amount(rule, used), amount(rule, limit));
}

export const lostPhrases = (tests: readonly LostTest[], { outcomes }: Words): string[] =>
  tests.map(({ name, status }) => outcomes.shortfall.lost[status](code(name)));

export function violationPhrase(
  { kind, path, check }: Violation,
  { outcomes: { shortfall } }: Words,
): string {
  return check === undefined ? shortfall[kind](path) : shortfall.rewritten(path, code(brief(check, 40)));
}

/** Each way in which the contract is not met, sorted into those that the model could have seen and the hidden ones. */
export function shortfallClauses(
  shortfall: Shortfall,
  turn: readonly TurnEvent[],
  w: Words,
): { visible: string[]; hidden: string[] } {
  const say = w.outcomes.shortfall;
  const failed = finalChecks(turn).filter(
    (check) => check.exitCode !== 0 && shortfall.failedChecks.includes(check.id),
  );
  const exited = (hidden: boolean): string[] =>
    failed
      .filter((check) => check.hidden === hidden)
      .map(({ id, command, exitCode }) =>
        (hidden ? say.hiddenCheck : say.check)(code(brief(hidden ? id : command, 40)), exitCode),
      );
  const visible = [
    ...exited(false),
    ...shortfall.violations.map((violation) => violationPhrase(violation, w)),
    ...new Set(lostPhrases(shortfall.lostTests ?? [], w)),
    ...shortfall.missingFields.map((name) => say.field(fieldCode(name, w))),
    ...shortfall.schemaErrors.slice(0, 1).map(() => say.schema),
  ];
  return { visible, hidden: exited(true) };
}

const CLAUSES_SHOWN = 2;

export function shortfallPhrase(shortfall: Shortfall, turn: readonly TurnEvent[], w: Words): string {
  const { visible, hidden } = shortfallClauses(shortfall, turn, w);
  // What the model could have seen explains the ending best, so a hidden check is named only by itself.
  const parts = visible.length > 0 ? visible : hidden;
  const more = parts.length - CLAUSES_SHOWN;
  return w.outcomes.clauses([
    ...parts.slice(0, CLAUSES_SHOWN),
    ...(more > 0 ? [w.outcomes.shortfall.more(more)] : []),
  ]);
}

export function decisionPhrase(
  { verdict, because, sandboxed, rule }: Decision,
  { events: say }: Words,
): string {
  const outcome = say.verdicts[verdict === 'run' ? (sandboxed ? 'sandboxed' : 'unsandboxed') : verdict];
  if (because === 'hook') return say.decision(outcome, say.hookSays[verdict]);
  const ground =
    because === 'rule'
      ? say.ruleSays[rule?.decision ?? 'allow'](brief(rule?.matchedPrefix.join(' ') ?? ''))
      : say.grounds[because];
  if (
    verdict !== 'refuse' ||
    (rule?.decision === 'forbidden' && because === 'rule') ||
    ['nobody_to_ask', 'review', 'too_deep', 'too_many_children'].includes(because)
  ) {
    return say.decision(outcome, ground);
  }
  return say.decision(outcome, because === 'answer' ? say.deniedGround : say.neverAsks(ground));
}

export function settingsPhrase(settings: Partial<Settings>, w: Words): string {
  const written = Object.entries(settings).map(([key, value]) =>
    typeof value === 'object' ? key : `${key}: ${value}`,
  );
  return w.outcomes.list(written.map(code));
}

export function warningPhrase(warning: Warning, { outcomes: { warningText: say, list } }: Words): string {
  switch (warning.kind) {
    case 'unsupported_claim':
      return say[warning.tests];
    case 'stale_evidence':
      return say.stale(warning.tested, warning.claimed);
    case 'masked_exit_code':
      return warning.by === 'exit_0' ? say.exit_0 : say.masked(warning.by);
    case 'weakened_test':
      return say[warning.how](warning.path);
    case 'repeated_call':
      return say.repeated;
    case 'secret_leaked':
      return say.leaked(list(warning.secrets.map(code)), code(warning.host));
    case 'unverified_tick':
      return say.ticked[warning.backing](list(warning.steps.map((step) => code(brief(step)))));
  }
}
