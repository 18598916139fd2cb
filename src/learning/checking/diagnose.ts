/** What is wrong with a scenario that loads, each on its line. The studio and `turnlab check` both show these. */
import { callStories } from '../../analysis/calls.ts';
import { lessonOf } from '../../runs/lesson.ts';
import { decodeText } from '../../scenario/load/files/decode.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { Places } from '../../scenario/load/yaml/places.ts';
import { listWords, quote, type Place, type Problem } from '../../scenario/problem.ts';
import { readBoolean } from '../../scenario/schema/values.ts';
import { child, descend, itemsOf, placeOf, textOf, type Tree } from '../../scenario/load/yaml/tree.ts';
import type { Plan, Scenario, Step } from '../../scenario/scenario.ts';
import { TEMPLATE_ID } from '../identity.ts';
import { reachableSteps } from './reach.ts';
import { checkRun, type CheckedRun, type Runner } from './runs.ts';
import { missingTranslations } from './translations.ts';
import { unsimulated } from './unsimulated.ts';

export interface Diagnostic extends Problem {
  severity: 'error' | 'warning';
}

export interface Diagnosis {
  /** `null` for what is known before any run. */
  run: (CheckedRun & { passed: boolean }) | null;
  /** Those that no earlier run gave. */
  diagnostics: Diagnostic[];
}

const error = (place: Place, message: string): Diagnostic => ({ ...place, message, severity: 'error' });
const warning = (place: Place, message: string): Diagnostic => ({ ...place, message, severity: 'warning' });

/** Plays the scenario and each of its variants, and yields each result as soon as it is known. */
export async function* diagnose(
  scenario: Scenario,
  source: ScenarioSource,
  runner: Runner,
): AsyncGenerator<Diagnosis> {
  const places = new Places(source);
  const lines = decodeText(source.name, source.bytes).split('\n');
  const told = new Set<string>();
  const isNew = (diagnostic: Diagnostic): boolean => told.size < told.add(JSON.stringify(diagnostic)).size;
  yield {
    run: null,
    diagnostics: [
      ...templateId(scenario, places),
      ...unreachableSteps(scenario, places),
      ...untranslated(scenario, places),
    ],
  };

  for (const plan of scenario.plans) {
    const run = await checkRun(scenario, plan, runner);
    const written = writtenSteps(plan, places);
    const found = [
      ...stalePatches(plan, run, written),
      ...wrongEnding(run, places),
      ...unanswerable(run, places),
      ...unsimulated(plan, run.events, places, lines).map((gap) => warning(gap, gap.message)),
      ...(plan.variant === null
        ? [...brokenAssumption(plan, run, written), ...(await idleChecks(plan, places, runner))]
        : []),
    ];
    const passed = found.every(({ severity }) => severity === 'warning');
    yield { run: { ...run, passed }, diagnostics: found.filter(isNew) };
  }
}

function templateId({ id }: Scenario, places: Places): Diagnostic[] {
  const message = `Many scenarios have the id ${quote(id)}, and students' answers are stored under the id, so they can get mixed up. Choose an id of your own before you share it. If a class has already begun, changing the id loses their progress.`;
  return id === TEMPLATE_ID ? [warning(placeOf(places.plan(null), ['id']), message)] : [];
}

type WrittenSteps = ReadonlyMap<Step, Tree | undefined>;

function writtenSteps({ variant, turns }: Plan, places: Places): WrittenSteps {
  const trees = places.steps(variant);
  return new Map(turns.flatMap(({ model }) => model).map((step, at) => [step, trees[at]]));
}

/** A step that only a variant reaches is in use. */
function unreachableSteps({ plans }: Scenario, places: Places): Diagnostic[] {
  const [idle, used] = [new Map<string, Place>(), new Set<string>()];
  for (const plan of plans) {
    const reached = new Set(plan.turns.flatMap((turn) => [...reachableSteps(turn)]));
    for (const [step, tree] of writtenSteps(plan, places)) {
      if (reached.has(step)) used.add(step.id);
      else if (tree && !idle.has(step.id)) idle.set(step.id, tree.at);
    }
  }
  return [...idle]
    .filter(([id]) => !used.has(id))
    .map(([id, place]) =>
      warning(
        place,
        `The step ${quote(id)} can never be reached. Lead to it with \`branch\`, \`next\` or \`when\`, or remove it.`,
      ),
    );
}

function untranslated(scenario: Scenario, places: Places): Diagnostic[] {
  return missingTranslations(scenario).map(({ text, lacks }) =>
    warning(places.text(text), `There is no ${listWords(lacks)} translation of ${quote(text)}. Add one.`),
  );
}

/** Where the run ends as its `expect` says all the same, the author may have meant it. */
function stalePatches(plan: Plan, run: CheckedRun, written: WrittenSteps): Diagnostic[] {
  const report = run.expected && run.endedAsExpected ? warning : error;
  return [...callStories(run.events).values()].flatMap(({ call, result, requested }) => {
    if (call.action.kind !== 'patch' || result?.status !== 'error') return [];
    const step = plan.turns[requested.turn - 1]?.model.find(({ id }) => id === requested.step);
    const tree = step && written.get(step);
    if (!step || !tree || step.expect?.status === 'error' || step.branch.error) return [];
    const cause = quote(result.stderr.replace(/^.*verification failed: /, '').split('\n')[0] ?? '');
    return report(
      placeOf(tree, ['patch'], 'key'),
      `This patch does not apply: ${cause}. Make its lines match the file as it stands at this step. If it is meant to fail, add \`expect: error\`.`,
    );
  });
}

function wrongEnding(
  { variant, expected, actual, endedAsExpected }: CheckedRun,
  places: Places,
): Diagnostic[] {
  if (endedAsExpected) return [];
  const subject = variant === null ? 'The run' : `The variant ${quote(variant)}`;
  return [
    error(
      places.expectation(variant),
      `${subject} ends ${quote(`${actual.ending} (${actual.reason})`)}, not ${quote(expectationText(expected))}. Step through it to see why, then mend the scenario or this \`expect\`.`,
    ),
  ];
}

export const expectationText = (expected: Plan['expect']): string =>
  `${expected?.ending ?? 'any ending'}${expected?.reason ? ` (${expected.reason})` : ''}`;

function unanswerable({ questions }: CheckedRun, places: Places): Diagnostic[] {
  return questions.flatMap(({ id, problem }) =>
    problem === null
      ? []
      : error(
          places.question(id),
          `The question ${quote(id)} cannot be answered: ${problem}. Mend the question, or the run.`,
        ),
  );
}

function brokenAssumption(plan: Plan, { events }: CheckedRun, written: WrittenSteps): Diagnostic[] {
  const { leftAt } = lessonOf(plan, events);
  if (leftAt === null) return [];
  const reply = events.slice(0, leftAt).findLast((event) => event.type === 'calls_requested');
  const step = reply && plan.turns[reply.turn - 1]?.model.find(({ id }) => id === reply.step);
  const tree = step && written.get(step);
  const message =
    "The result differs from this step's `expect`, so the notes from here on are hidden. Mend the step or its `expect`.";
  return tree ? [warning(placeOf(tree, ['expect'], 'key'), message)] : [];
}

async function idleChecks(plan: Plan, places: Places, runner: Runner): Promise<Diagnostic[]> {
  const trees = itemsOf(descend(places.plan(null), ['done', 'checks']));
  const suspects = (plan.turns[0].done.checks ?? [])
    .map((check, at) => ({ check, at }))
    .filter(({ check, at }) => !check.hidden && readBoolean(textOf(child(trees[at], 'guard'))) !== true);
  const results = suspects.length > 0 ? await runner.openingChecks(plan) : [];
  return suspects
    .filter(({ check }) => results.some(({ id, exitCode }) => id === check.id && exitCode === 0))
    .map(({ check, at }) =>
      warning(
        placeOf(places.plan(null), ['done', 'checks', at]),
        `The check ${quote(check.run)} already passes at the start, so it cannot show that the task was done. Make it fail first. If it only guards what works, write it as \`{ run: …, guard: true }\`.`,
      ),
    );
}
