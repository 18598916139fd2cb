import { primary, type Text } from '../../core/text.ts';
import type { Plan, Scenario } from '../scenario.ts';
import { stepsIn } from '../scripts.ts';
import { buildLab } from './build/lab.ts';
import { buildLesson } from './build/lesson.ts';
import { buildPlan } from './build/plan.ts';
import { buildQuiz } from './build/quiz.ts';
import { decodeText } from './files/decode.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_FILES, TOO_MANY_STEPS, TOO_MANY_VARIANTS } from '../limits.ts';
import { applyOverrides } from './overrides.ts';
import { parseYaml } from './yaml/parse-yaml.ts';
import { mistake } from '../mistake.ts';
import { LoadError, problemAt, problemLine, startOf, mistakeOf, type Problem } from '../problem.ts';
import { suggest } from '../spelling.ts';
import { FORMAT_VERSION } from '../schema/scenario.ts';
import { Reporter } from './build/reporter.ts';
import { child, entriesOf, isNull, itemsOf, placeOf, textOf, type Tree } from './yaml/tree.ts';
import { validate } from './validate.ts';
import { allSteps, applyVariant, baseOf, nameLabSteps, nameSteps } from './variants.ts';
import { inlineWorkspace, type ReadFolder } from './files/workspace-folder.ts';
import { findTypoInKey } from './yaml/yaml-syntax.ts';

export interface ScenarioSource {
  /** What problems call the file. */
  name: string;
  bytes: Uint8Array | string;
  readFolder?: ReadFolder;
}

/** Asks for one plan alone, with `key.path=value` overrides applied after its variant. */
export interface Selection {
  variant: string | null;
  overrides: readonly string[];
}

export interface Loaded {
  /** `null` whenever there is a problem. */
  scenario: Scenario | null;
  problems: Problem[];
}

/** Reads, validates and merges a scenario. Whatever is wrong with it comes back as a problem. */
export function loadScenario(source: ScenarioSource, selection?: Selection): Loaded {
  const problems: Problem[] = [];
  let scenario: Scenario | null = null;
  let text = '';
  try {
    const { name, bytes } = source;
    const size = typeof bytes === 'string' ? new TextEncoder().encode(bytes).length : bytes.length;
    if (size > LIMITS.bytes) throw new LoadError(startOf(name), TOO_LARGE);
    text = decodeText(name, bytes);
    const tree = parseYaml(name, text, problems);
    checkVersionAndCounts(tree);
    scenario = readScenario(
      tree,
      (valid) => inlineWorkspace(valid, source.readFolder, size, problems),
      selection,
      problems,
    );
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    problems.push(error.problem);
  }
  return problems.length === 0
    ? { scenario, problems }
    : { scenario: null, problems: forReport(problems, source.name, text) };
}

/** For a text that Turnlab has written or has loaded before. It throws the first problem as a `LoadError`. */
export function loadOrThrow(source: ScenarioSource): Scenario {
  const { scenario, problems } = loadScenario(source);
  if (scenario) return scenario;
  const [problem] = problems;
  throw problem ? new LoadError(problem, mistakeOf(problem)) : new Error('The scenario did not load.');
}

/** Stops at an empty file, a newer format or too many items, where validating each key would not help. */
function checkVersionAndCounts(tree: Tree): void {
  if (isNull(tree)) throw new LoadError(tree.at, mistake('emptyFile'));
  const version = textOf(child(tree, 'version')) ?? '';
  if (Number(version) > FORMAT_VERSION) {
    throw new LoadError(
      placeOf(tree, ['version']),
      mistake('newerFormat', { version, supported: FORMAT_VERSION }),
    );
  }
  if (itemsOf(child(tree, 'variants')).length > LIMITS.variants)
    throw new LoadError(placeOf(tree, ['variants']), TOO_MANY_VARIANTS);
  checkCounts(tree);
}

function checkCounts(tree: Tree): void {
  if (entriesOf(child(tree, 'files')).size > LIMITS.files)
    throw new LoadError(placeOf(tree, ['files']), TOO_MANY_FILES);
  if (allSteps(tree).length > LIMITS.steps) throw new LoadError(placeOf(tree, ['model']), TOO_MANY_STEPS);
}

function readScenario(
  tree: Tree,
  addFolder: (tree: Tree) => Tree,
  selection: Selection | undefined,
  problems: Problem[],
): Scenario | null {
  const written = validate(nameLabSteps(tree), problems);
  if (written === null) return null;
  const variants = written.variants ?? [];
  const ids = variants.map(({ id }) => id);
  new Reporter(tree, problems).at('variants').mustBeUnique('variant', ids);

  if (written.edition?.of === written.id)
    new Reporter(tree, problems).at('edition', 'of').report(mistake('editionOfItself'));

  const base = baseOf(addFolder(tree));
  const sources: PlanSource[] = [{ variant: null, title: null, tree: base }];
  const plans = [readPlan({ variant: null, title: null, tree: base }, problems)];
  const known = new Set(problems.map(problemLine));
  for (const [index, variantTree] of itemsOf(child(tree, 'variants')).entries()) {
    const found: Problem[] = [];
    const { id = '', title = null, recorded } = variants[index] ?? {};
    const source = {
      variant: id,
      title,
      ...(recorded && { recorded }),
      tree: applyVariant(base, variantTree, found),
    };
    sources.push(source);
    plans.push(readPlan(source, found));
    for (const problem of found)
      if (!known.has(problemLine(problem))) problems.push(attributeToVariant(variantTree, id, problem));
  }
  if (problems.length > 0) return null;
  const [loaded, reporter] = [plans.filter((plan) => plan !== null), new Reporter(tree, problems)];
  const quiz = buildQuiz(written.quiz ?? [], loaded, reporter.at('quiz'));
  const lesson = written.lesson && { lesson: buildLesson(written.lesson, loaded, reporter.at('lesson')) };
  const lab = written.lab && { lab: buildLab(written.lab, written, reporter) };

  const [first, ...rest] =
    selection === undefined ? plans : [readPlan(select(sources, selection, tree, problems), problems)];
  if (!first) return null;
  const { id, title = id, summary = null, unit = null, order = null, misconception = null } = written;
  const inCalls = translationsInCalls(loaded);
  const about = {
    id,
    title,
    summary,
    unit,
    order,
    ...(written.edition && { edition: written.edition }),
    misconception,
    objectives: written.objectives ?? [],
    ...((written.translations || inCalls.length > 0) && {
      translations: [...(written.translations ?? []), ...inCalls],
    }),
  };
  return {
    version: 1,
    ...about,
    ...lesson,
    ...lab,
    quiz,
    plans: [first, ...rest.filter((plan) => plan !== null)],
  };
}

/** A subagent's task and a plan's items may be translated where they stand. */
function translationsInCalls(plans: readonly Plan[]): Text[] {
  const texts = plans
    .flatMap(stepsIn)
    .flatMap(({ reply }) => (reply.kind === 'calls' ? reply.calls : []))
    .flatMap((call) => call.translations ?? []);
  return [...new Map(texts.map((text) => [primary(text), text])).values()];
}

/** A plan before it is validated. */
type PlanSource = Pick<Plan, 'variant' | 'title' | 'recorded'> & { tree: Tree };

function readPlan({ tree, ...about }: PlanSource, problems: Problem[]): Plan | null {
  checkCounts(tree);
  const named = nameSteps(tree);
  const written = validate(named, problems);
  return written && buildPlan(written, about, new Reporter(named, problems));
}

function select(
  sources: readonly PlanSource[],
  { variant, overrides }: Selection,
  file: Tree,
  problems: Problem[],
): PlanSource {
  const source = sources.find((each) => each.variant === variant);
  if (source === undefined) {
    const ids = sources.flatMap((each) => each.variant ?? []);
    throw new LoadError(
      placeOf(file, ['variants']),
      mistake('unknownName', {
        part: 'variant',
        name: variant ?? '',
        suggestion: suggest(variant ?? '', ids),
      }),
    );
  }
  return {
    ...source,
    tree: applyOverrides(source.tree, overrides, problems),
  };
}

/** A variant can break a line that it did not write, as by removing the step that a branch names. */
function attributeToVariant(variant: Tree, id: string, problem: Problem): Problem {
  if (problem.line >= variant.at.line && problem.line <= lastLine(variant)) return problem;
  return problemAt(
    variant.at,
    mistake('variantBreaks', { variant: id, line: problem.line, cause: mistakeOf(problem) }),
  );
}

function lastLine(tree: Tree): number {
  const children = [...itemsOf(tree), ...[...entriesOf(tree).values()].map(({ value }) => value)];
  return children.reduce((last, each) => Math.max(last, lastLine(each)), tree.at.line);
}

/** Sorts the problems by place and drops repeats. Where a typo caused one, the typo is reported instead. */
function forReport(problems: readonly Problem[], file: string, text: string): Problem[] {
  const lines = text.split('\n');
  const explained = problems.map(
    (problem) => (problem.file === file && findTypoInKey(lines, problem)) || problem,
  );
  const distinct = new Map(explained.map((problem) => [problemLine(problem), problem]));
  return [...distinct.values()].toSorted(
    (a, b) => Number(b.file === file) - Number(a.file === file) || a.line - b.line || a.column - b.column,
  );
}
