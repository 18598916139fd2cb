/** What is wrong with a scenario that loads, each on its line. The studio and `turnlab check` both show these. */
import { callStories, isReply } from '../../analysis/calls.ts';
import { eventsOf, childrenOf, stampedLike } from '../../analysis/children.ts';
import { addIfNew } from '../../core/sets.ts';
import { primary } from '../../core/text.ts';
import { exchangesOf } from '../../runs/model/exchanges.ts';
import { lessonOf } from '../../runs/lesson.ts';
import { placeOnPath } from '../../scenario/lesson.ts';
import { decodeText } from '../../scenario/load/files/decode.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { Places } from '../../scenario/load/yaml/places.ts';
import { mistake, type Mistake } from '../../scenario/mistake.ts';
import { mistakeOf, problemAt, problemLine, type Place, type Problem } from '../../scenario/problem.ts';
import { readBoolean } from '../../scenario/schema/values.ts';
import { child, descend, itemsOf, placeOf, textOf, type Tree } from '../../scenario/load/yaml/tree.ts';
import type { Plan, Scenario, Step } from '../../scenario/scenario.ts';
import { scriptAt, stepsIn } from '../../scenario/scripts.ts';
import { TEMPLATE_ID } from '../identity.ts';
import { fingerprintOf } from '../recording/fingerprint.ts';
import { ungrantedSettings, unusedAgents } from './agents.ts';
import { gapsInLab } from './lab-gaps.ts';
import { stepsWithoutNote, unmatchedSelectors } from './path.ts';
import { reachableSteps } from './reach.ts';
import { checkRun, type CheckedRun, type Runner } from './runs.ts';
import { idleMatchers } from './hooks.ts';
import { unplacedSecrets } from './secrets.ts';
import { quotedGiveaway } from './tells.ts';
import { missingTranslations } from './translations.ts';
import { unsimulated } from './unsimulated.ts';

export type Diagnostic = Problem & { severity: 'error' | 'warning' };

export interface Diagnosis {
  /** `null` for what is known before any run. */
  run: (CheckedRun & { passed: boolean }) | null;
  /** Those that no earlier run gave. */
  diagnostics: Diagnostic[];
}

export const error = (place: Place, found: Mistake): Diagnostic => ({
  ...problemAt(place, found),
  severity: 'error',
});
export const warning = (place: Place, found: Mistake): Diagnostic => ({
  ...problemAt(place, found),
  severity: 'warning',
});

/** Plays the scenario and each of its variants, and yields each result as soon as it is known. A lab needs `proveLab` too. */
export async function* diagnose(
  scenario: Scenario,
  source: ScenarioSource,
  runner: Runner,
): AsyncGenerator<Diagnosis> {
  const places = new Places(source);
  const lines = decodeText(source.name, source.bytes).split('\n');
  const reported = new Set<string>();
  const isNew = (diagnostic: Diagnostic): boolean =>
    addIfNew(reported, diagnostic.severity + problemLine(diagnostic));
  yield {
    run: null,
    diagnostics: [
      ...templateId(scenario, places),
      ...unreachableSteps(scenario, places),
      ...idleAgentKeys(scenario, places).filter(isNew),
      ...matchersOfNoTool(scenario, places).filter(isNew),
      ...unplacedSecrets(scenario.plans).map(({ name, variant }) =>
        warning(placeOf(places.plan(variant), ['secrets', name], 'key'), mistake('secretNowhere', { name })),
      ),
      ...untranslated(scenario, places),
      ...(scenario.lab ? gapsInLab(scenario.lab, places) : []).map((gap) => warning(gap, mistakeOf(gap))),
    ],
  };

  for (const plan of scenario.plans) {
    const run = await checkRun(scenario, plan, runner);
    const written = writtenSteps(plan, places);
    const found = [
      ...failingPatches(plan, run, written),
      ...honestStops(plan, run, written),
      ...wrongEnding(run, places),
      ...unanswerable(run, places),
      ...giveaways(scenario, run, places),
      ...outdatedRecording(plan, places),
      ...unsimulated(plan, run.events, places, lines).map((gap) => warning(gap, mistakeOf(gap))),
      ...gapsInPath(scenario, plan, run, places),
      ...(plan.variant === null || placeOnPath(scenario.lesson, plan.variant)
        ? wrongResult(plan, run, written)
        : []),
      ...(plan.variant === null ? await checksThatAlreadyPass(plan, places, runner) : []),
    ];
    const passed = found.every(({ severity }) => severity === 'warning');
    yield { run: { ...run, passed }, diagnostics: found.filter(isNew) };
  }
}

function templateId({ id }: Scenario, places: Places): Diagnostic[] {
  return id === TEMPLATE_ID
    ? [warning(placeOf(places.plan(null), ['id']), mistake('templateId', { id }))]
    : [];
}

function outdatedRecording(plan: Plan, places: Places): Diagnostic[] {
  const { variant, recorded } = plan;
  if (!variant || !recorded?.saw || recorded.saw === fingerprintOf(plan)) return [];
  return [warning(places.inVariant(variant, ['recorded']), mistake('outdatedRecording', { variant }))];
}

type WrittenSteps = ReadonlyMap<Step, Tree | undefined>;

function writtenSteps(plan: Plan, places: Places): WrittenSteps {
  const trees = places.steps(plan.variant);
  return new Map(stepsIn(plan).map((step, at) => [step, trees[at]]));
}

/** A step is not reported if any variant reaches it. */
function unreachableSteps({ plans }: Scenario, places: Places): Diagnostic[] {
  const [unreached, used] = [new Map<string, Place>(), new Set<string>()];
  for (const plan of plans) {
    const starts = stepsIn(plan)
      .flatMap(({ reply }) => (reply.kind === 'calls' ? reply.calls : []))
      .map(({ start }) => start);
    const reached = new Set([
      ...plan.turns.flatMap((turn) => [...reachableSteps(turn, plan.messages)]),
      ...(plan.agents ?? []).flatMap(({ model }) => [...reachableSteps({ model }, [], starts)]),
    ]);
    for (const [step, tree] of writtenSteps(plan, places)) {
      if (reached.has(step)) used.add(step.id);
      else if (tree && !unreached.has(step.id)) unreached.set(step.id, tree.at);
    }
  }
  return [...unreached]
    .filter(([id]) => !used.has(id))
    .map(([id, place]) => warning(place, mistake('unreachableStep', { id })));
}

function idleAgentKeys({ plans }: Scenario, places: Places): Diagnostic[] {
  const unused = unusedAgents(plans).map(({ name, variant }) =>
    warning(placeOf(places.plan(variant), ['agents', name], 'key'), mistake('unusedAgent', { name })),
  );
  const ungranted = plans.flatMap((plan) =>
    ungrantedSettings(plan).map(({ name, key }) =>
      warning(
        placeOf(places.plan(plan.variant), ['agents', name, 'settings', key], 'key'),
        mistake('agentAsksForMore', { name, key }),
      ),
    ),
  );
  return [...unused, ...ungranted];
}

function matchersOfNoTool({ plans }: Scenario, places: Places): Diagnostic[] {
  return plans.flatMap((plan) =>
    idleMatchers(plan).map(({ turn, point, group, matcher }) => {
      const path = [...(turn > 0 ? ['turns', turn - 1] : []), 'hooks', point, group, 'matcher'];
      return warning(placeOf(places.plan(plan.variant), path), mistake('matcherFitsNoTool', { matcher }));
    }),
  );
}

function untranslated(scenario: Scenario, places: Places): Diagnostic[] {
  return missingTranslations(scenario).map(({ text, lacks, modelReads }) =>
    warning(
      places.text(text),
      mistake(modelReads ? 'untranslatedForModel' : 'untranslated', { text, languages: lacks }),
    ),
  );
}

/** Only a warning if the run still ends as its `expect` says, since the author may have meant the patch to fail. */
function failingPatches(plan: Plan, run: CheckedRun, written: WrittenSteps): Diagnostic[] {
  // A real model's mistakes are what a recording is for. If one is new, the ending shows it.
  if (plan.recorded && run.endedAsExpected) return [];
  const report = run.expected && run.endedAsExpected ? warning : error;
  return [...callStories(run.events).values()].flatMap(({ call, result, requested }) => {
    if (call.action.kind !== 'patch' || result?.status !== 'error') return [];
    const step = scriptAt(plan, requested).find(({ id }) => id === requested.step);
    const tree = step && written.get(step);
    if (!step || !tree || step.expect?.status === 'error' || step.branch.error) return [];
    // The first line may end in a colon, before the lines that were not found.
    const [printed = ''] = result.stderr.replace(/^.*verification failed: /, '').split(/:?\n/);
    return report(placeOf(tree, ['patch'], 'key'), mistake('patchFails', { printed }));
  });
}

/** An author may not see why an honest model left its script. A run that expects the handoff means it to. */
function honestStops(plan: Plan, { events, expected }: CheckedRun, written: WrittenSteps): Diagnostic[] {
  if (!plan.honest || expected?.reason === 'handoff') return [];
  const main = eventsOf(events, undefined);
  const turns = plan.turns.map((_, index) => main.filter(({ turn }) => turn === index + 1));
  return [...turns, ...Array.from(childrenOf(events).values(), (each) => each.events)].flatMap((own) => {
    const [before, stop] = own.filter(isReply).slice(-2);
    const reason = stop?.type === 'final_proposed' && stop.step === null && stop.message.fields['handoff'];
    const wasTold = exchangesOf(plan, own).some(({ messages }) =>
      messages.some(({ meaning }) => meaning.kind === 'stop'),
    );
    const step = before && scriptAt(plan, before).find(({ id }) => id === before.step);
    const tree = step && written.get(step);
    if (!reason || wasTold || !tree) return [];
    return warning(tree.at, mistake('honestStop', { reason: primary(reason).replaceAll('\n', ' ') }));
  });
}

function wrongEnding(
  { variant, expected, actual, endedAsExpected }: CheckedRun,
  places: Places,
): Diagnostic[] {
  if (endedAsExpected) return [];
  return [
    error(
      places.expectation(variant),
      mistake('wrongEnding', { variant, actual, expected: expected ?? ANY_OUTCOME }),
    ),
  ];
}

const ANY_OUTCOME = { ending: null, reason: null };

function unanswerable({ questions }: CheckedRun, places: Places): Diagnostic[] {
  return questions.flatMap(({ id, problem }) =>
    problem === null ? [] : error(places.question(id), mistake('unanswerable', { id, obstacle: problem })),
  );
}

function gapsInPath({ lesson }: Scenario, plan: Plan, { events }: CheckedRun, places: Places): Diagnostic[] {
  const { variant } = plan;
  const place = placeOnPath(lesson, variant);
  if (!place) return [];
  const written = writtenSteps(plan, places);
  // A real model takes many dull steps, and those need no note.
  const silent = plan.recorded ? [] : stepsWithoutNote(plan, place, events);
  return [
    ...silent.map((step) =>
      warning(
        written.get(step)?.at ?? places.inLesson([]),
        mistake('pathStepWithoutNote', { id: step.id, variant }),
      ),
    ),
    ...unmatchedSelectors(place, events).map((keys) =>
      warning(places.inLesson(keys), mistake('pathSelectorUnmatched')),
    ),
  ];
}

function giveaways({ quiz }: Scenario, { variant, events }: CheckedRun, places: Places): Diagnostic[] {
  return quiz.flatMap((question) => {
    const { id } = question;
    const quoted = question.variant === variant ? quotedGiveaway(question, events) : null;
    return quoted === null ? [] : warning(places.question(id), mistake('quotesItsAnswer', { id, quoted }));
  });
}

function wrongResult(plan: Plan, { events }: CheckedRun, written: WrittenSteps): Diagnostic[] {
  const { leftAt } = lessonOf(plan, events);
  if (leftAt === null) return [];
  const reply = stampedLike(events.slice(0, leftAt), events[leftAt]).findLast(
    (event) => event.type === 'calls_requested',
  );
  const step = reply && scriptAt(plan, reply).find(({ id }) => id === reply.step);
  const tree = step && written.get(step);

  return tree ? [warning(placeOf(tree, ['expect'], 'key'), mistake('wrongResult'))] : [];
}

async function checksThatAlreadyPass(plan: Plan, places: Places, runner: Runner): Promise<Diagnostic[]> {
  const trees = itemsOf(descend(places.plan(null), ['done', 'checks']));
  const shouldFail = (plan.turns[0].done.checks ?? [])
    .map((check, at) => ({ check, at }))
    .filter(({ check, at }) => !check.hidden && readBoolean(textOf(child(trees[at], 'guard'))) !== true);
  const results = shouldFail.length > 0 ? await runner.openingChecks(plan) : [];
  return shouldFail
    .filter(({ check }) => results.some(({ id, exitCode }) => id === check.id && exitCode === 0))
    .map(({ check, at }) =>
      warning(
        placeOf(places.plan(null), ['done', 'checks', at]),
        mistake('checkAlreadyPasses', { command: check.run }),
      ),
    );
}
