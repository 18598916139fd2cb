/** The three questions that a loop must ask each time round, answered for the step at the cursor. */
import { lockedBy } from '../../../analysis/locked.ts';
import { tallyOf } from '../../../analysis/evidence-pack.ts';
import { isClosing, openQuestion } from '../../../analysis/view.ts';
import { spentForCalls, spentForRequests } from '../../../core/config/budgets.ts';
import { countLines, mergeChanges, type LineCount } from '../../../core/tools/changes.ts';
import { passed } from '../../../core/policy/contract.ts';
import { GUARDIAN_DENIALS_ALLOWED } from '../../../core/steps/progress.ts';
import type { EventOf, TurnEvent } from '../../../core/events.ts';
import type { TestRun } from '../../../core/workspace-port.ts';
import { clock } from '../../../language/format.ts';
import { brief, code } from '../../../language/rich.ts';
import type { Words } from '../../words/words.ts';
import type { Scene } from '../state/scene.ts';
import { someOf, stopPhrase } from '../../../language/narrator/phrases.ts';

export function threeAnswers(scene: Scene, w: Words): Record<keyof Words['outcomes']['questions'], string> {
  const { section, turn } = scene.view;
  const sections = scene.view.sections.filter(({ parentCall }) => parentCall === section?.parentCall);
  const latest = sections.at(-1);
  // Include the previous step while the turn closes, or while the learner is choosing the model's next move.
  const looksBack = latest?.kind === 'closing' || (scene.seat === 'asked' && latest?.request !== 1);
  const events = sections.slice(looksBack ? -2 : -1).flatMap((section) => section.events);
  // In a reply with several calls, the questions are about the one under way.
  const start = events.findLastIndex(({ type }) => type === 'call_parsed');
  const step = events.slice(Math.max(start, 0));
  const closed = turn.find((event) => event.type === 'turn_closed');
  const changed = closed ? changedInAll(closed, w) : whatChanged(withEditsBelow(step, scene), w);
  return { fact: newFact(step, scene, w), changed, goOn: mayGoOn(scene, w) };
}

/** What a delegation changed is logged among its subagent's events, which lie between the step's own. */
function withEditsBelow(step: readonly TurnEvent[], { view }: Scene): TurnEvent[] {
  const since = view.past.slice(step[0]?.seq ?? view.past.length);
  return since.filter((event) => step.includes(event) || ('changes' in event && event.changes.length > 0));
}

function newFact(step: readonly TurnEvent[], { view, warnings }: Scene, w: Words): string {
  const { fact } = w.outcomes;
  const gap = step.findLast((event) => 'failures' in event);
  const checks = step.findLast((event) => event.type === 'checks_finished');
  if (gap && gap.seq > (checks?.seq ?? -1)) return w.rounds.fact.open(gap.failures.length);
  if (checks) return fact.checks(checks.results.filter(passed).length, checks.results.length);
  if (step.some(({ type }) => type === 'final_proposed')) return fact.claimOnly;

  const last = step.findLast((event) => event.type === 'tool_finished' || event.type === 'result_recorded');
  const story = last && view.calls.get(last.callId);
  if (!last || !story) return fact.notYet;
  if (warnings.some(({ kind, at }) => kind === 'repeated_call' && at === last.seq)) return fact.repeated;
  const { status, exitCode, stdout, stderr } = last.result;
  const run = story.testRuns.at(-1);
  if (run) return testFact(run, w);
  if (status === 'error') return fact.exited(exitCode ?? 1);
  if (status !== 'ok') return fact.status(w.terms.statuses[status]);
  if (story.call.action.kind === 'patch') return fact.applied;
  if (story.call.action.kind === 'delegate' || story.call.action.kind === 'plan') return fact.claimOnly;
  const output = (stdout + stderr).replace(/\n$/, '');
  return fact.output(output === '' ? 0 : output.split('\n').length);
}

function testFact({ tests, errors }: TestRun, { outcomes: { fact } }: Words): string {
  const [failing, ...more] = tests.filter(({ status }) => status === 'failed');
  if (failing) return more.length > 0 ? fact.manyFail(more.length + 1) : fact.fails(brief(failing.name, 48));
  const [error] = errors;
  if (error) return tests.length === 0 ? fact.noTestsRan : brief(error.message, 48);
  return fact.allPass(tests.filter(({ status }) => status === 'passed').length);
}

function whatChanged(step: readonly TurnEvent[], w: Words): string {
  const finished = step.filter((event) => event.type === 'tool_finished');
  // One step may touch a file twice, as when the learner edits what the model has just patched.
  const changes = mergeChanges(
    [],
    step.flatMap((event) => ('changes' in event ? event.changes : [])),
  );
  const run = finished.at(-1)?.testRuns.at(-1);
  if (run && run.tests.length > 0 && !changes.some(({ versioned }) => versioned)) {
    return w.outcomes.changed.evidence(tallyOf(run).passed, run.tests.length);
  }
  const paths = changes.map(({ path }) => path);
  const { deleted, undone } = w.outcomes.changed;
  if (paths.length > 0 && step.some(({ type }) => type === 'rolled_back'))
    return undone(someOf(paths.map(code), 1, w));
  if (paths.length > 0 && changes.every(({ after }) => after === null))
    return deleted(someOf(paths.map(code), 1, w));
  return filesPhrase(paths, countLines(changes), w);
}

function changedInAll({ changed, lines }: EventOf<'turn_closed'>, w: Words): string {
  const say = w.outcomes.changed;
  return changed.length > 0 ? say.inAll(filesPhrase(changed, lines, w)) : say.nothingAtAll;
}

function filesPhrase(paths: readonly string[], { added, removed }: LineCount, w: Words): string {
  if (paths.length === 0) return w.outcomes.changed.nothing;
  return `${someOf(paths.map(code), 1, w)} +${added} −${removed}`;
}

function mayGoOn({ view }: Scene, w: Words): string {
  const { event, turn, started } = view;
  const { goOn } = w.outcomes;
  const stop = turn.map((earlier) => ('stop' in earlier ? earlier.stop : null)).find(Boolean);
  if (stop) return goOn.no(stopPhrase(stop, w));
  if (turn.some((earlier) => earlier.type === 'interrupt_requested' && !earlier.late))
    return goOn.interrupted;
  if (turn.some(({ type }) => type === 'turn_closed')) return goOn.closed;
  if (isClosing(turn)) return goOn.closing;
  if (guardianDenialsInARow(turn) > GUARDIAN_DENIALS_ALLOWED) return goOn.deniedTooOften;
  if (!event || !started) return goOn.notStarted;
  if (event.type === 'approval_requested' || openQuestion(view)) return goOn.waiting;
  const { usage } = event;
  const { budgets } = lockedBy(started);
  const spent = spentForRequests(usage, budgets);
  if (spent) return goOn.spent(w.terms.meters[spent][0] ?? '');
  if (spentForCalls(usage, budgets)) return goOn.answerOnly;
  if (turn.some(({ type }) => type === 'loop_started')) {
    const rounds = budgets.rounds - turn.filter(({ type }) => type === 'window_opened').length;
    return rounds > 0 ? goOn.rounds(rounds) : goOn.lastRound;
  }
  const time = started.budgetsSet.includes('time') ? clock(budgets.time - usage.time) : null;
  return goOn.yes(budgets.toolCalls - usage.toolCalls, time);
}

function guardianDenialsInARow(turn: readonly TurnEvent[]): number {
  const answers = turn.filter((event) => event.type === 'approval_answered');
  const lastOther = answers.findLastIndex(({ actor, answer }) => actor !== 'guardian' || answer !== 'deny');
  return answers.length - 1 - lastOther;
}
