import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exactly } from '../language/narrator/details.ts';
import { diagnose, type Diagnostic } from '../learning/checking/diagnose.ts';
import { proveLab } from '../learning/checking/lab-proof.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import {
  defaultNames,
  exportCourse,
  repeatedId,
  SUFFIXES,
  zipped,
  type CourseFormat,
} from '../learning/export/formats.ts';
import { MOST_IN_QR, qrOf, qrSvg } from '../learning/export/qr.ts';
import { idsCollide } from '../learning/identity.ts';
import { labAuthoringIn } from '../learning/labs/authoring-words.ts';
import { keptBack } from '../learning/labs/for-students.ts';
import { gradeCase } from '../learning/labs/grade.ts';
import { studentsCopy } from '../learning/labs/students-copy.ts';
import { carriedLink, isSiteAddress, LONGEST_CARRIED } from '../scenario/carried.ts';
import { problemLine } from '../scenario/problem.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { pythonCommands } from '../workspace/runtimes/python/starts.ts';
import { loadTogether } from './find-lab.ts';
import { findScenarios } from './find-scenarios.ts';
import { hasSite, SITE } from './installed.ts';
import { complainOf } from './load-or-complain.ts';
import { complain, EXIT, harmless, print, reportCrash } from './output.ts';
import { readScenarioSource } from './scenario-files.ts';
import { UsageError } from './usage-error.ts';
import { writeOut } from './write-files.ts';
import type { CliWords } from './words.ts';

type SingleFormat = 'yaml' | 'link' | 'embed' | 'qr';

export interface ExportFlags {
  format?: CourseFormat | SingleFormat;
  out?: string;
  title?: string;
  site?: string;
  force?: boolean;
}

const BY_ENDING: readonly [RegExp, CourseFormat | SingleFormat][] = [
  [/worksheet\.html?$/i, 'worksheet'],
  [/\.html?$/i, 'html'],
  [/\.ya?ml$/i, 'yaml'],
  [/\.(?:gift|txt)$/i, 'gift'],
  [/\.zip$/i, 'scorm'],
  [/\.svg$/i, 'qr'],
  [/./, 'site'],
];

/** A course with a scenario missing would be a wrong one, so any bad path stops it. All are reported. */
export async function exportScenarios(
  given: readonly string[],
  flags: ExportFlags,
  w: CliWords,
): Promise<number> {
  const paths = given.map(findScenarios);
  const unsorted = await loadTogether(paths.flat());
  for (const { problems } of unsorted) complainOf(problems, w);
  // Within one folder, its scenarios say their own order.
  const rank = (scenario: Scenario | null): number => scenario?.order ?? Number.MAX_SAFE_INTEGER;
  const loaded = paths.flatMap((found) =>
    unsorted.splice(0, found.length).toSorted((a, b) => rank(a.scenario) - rank(b.scenario)),
  );
  const loadable = loaded.flatMap(({ path, scenario }) => (scenario ? [{ path, scenario }] : []));
  if (loadable.length < loaded.length) return EXIT.badInput;

  const format =
    flags.format ?? BY_ENDING.find(([ending]) => ending.test(flags.out ?? '.html'))?.[1] ?? 'html';
  try {
    if (format === 'yaml' || format === 'link' || format === 'embed' || format === 'qr') {
      const [only, another] = loadable;
      if (!only || another) throw new UsageError(w.cli.error(w.cli.export.onlyOne(format, loaded.length)));
      if (format !== 'yaml') await reportErrors(only.path, only.scenario, w);
      exportOne(format, only.scenario, studentsCopy(readScenarioSource(only.path), only.scenario), flags, w);
    } else if (format === 'gift' || format === 'worksheet' || hasSite(w))
      await exportAll(format, loadable, flags, w);
    else return EXIT.badInput;
    if (format !== 'gift' && format !== 'worksheet') sayWhatIsKeptBack(format, loadable, w);
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    return EXIT.badInput;
  }
}

/** On standard error, since a link goes to standard output. */
function sayWhatIsKeptBack(format: string, loaded: readonly { scenario: Scenario }[], w: CliWords): void {
  const say = labAuthoringIn(w.language);
  const kept = keptBack(loaded.map(({ scenario }) => scenario));
  for (const each of kept) complain(say.keptBack(each));
  if (format === 'yaml' && loaded.some(({ scenario }) => scenario.lab))
    complain(w.cli.warning(say.studentsFile));
}

function save(
  name: string,
  content: Parameters<typeof writeOut>[1],
  { out = name, force }: ExportFlags,
  w: CliWords,
): void {
  writeOut(out, content, force ? null : w.cli.export.force, w);
  print(w.cli.export.wrote(harmless(out)));
}

function exportOne(
  format: SingleFormat,
  scenario: Scenario,
  yaml: string,
  flags: ExportFlags,
  w: CliWords,
): void {
  const { id } = scenario;
  const say = w.cli.export;
  if (format === 'yaml') return save(`${id}.yaml`, yaml, flags, w);
  if (!isSiteAddress(flags.site ?? '')) throw new UsageError(w.cli.error(say.noAddress));
  const link = carriedLink(flags.site ?? '', scenario, yaml, format === 'embed');
  const [most, fits] = format === 'qr' ? [MOST_IN_QR, say.carriers.qr] : [LONGEST_CARRIED, say.carriers.link];
  const modules = format === 'qr' ? qrOf(link) : null;
  if (link.length > most || (format === 'qr' && !modules))
    throw new UsageError(w.cli.error(say.tooLong(id, exactly(link.length, w), fits, exactly(most, w))));
  if (modules) save(`${id}.svg`, qrSvg(modules), flags, w);
  else if (flags.out === undefined) print(link);
  else save(flags.out, `${link}\n`, flags, w);
}

/** Prints the errors of `turnlab check` that students would meet. True if one is a question that cannot be answered. */
async function reportErrors(path: string, scenario: Scenario, w: CliWords): Promise<boolean> {
  const warnOf = (diagnostics: readonly Diagnostic[]): void => {
    for (const error of diagnostics.filter(({ severity }) => severity === 'error')) {
      const message = w.outcomes.sentences([w.cli.export.studentsWillSee, wordProblem(error, w.language)]);
      complain(problemLine({ ...error, message: w.cli.warning(message) }));
    }
  };
  let unanswerable = false;
  try {
    const source = readScenarioSource(path);
    for await (const { run, diagnostics } of diagnose(scenario, source, LOCAL_RUNNER)) {
      unanswerable ||= run?.questions.some(({ problem }) => problem !== null) ?? false;
      warnOf(diagnostics);
    }
    for await (const proof of scenario.lab ? proveLab(scenario.lab, source, gradeCase, 'passable') : [])
      warnOf(proof.diagnostics);
  } catch (error) {
    reportCrash(path, error, w);
  }
  return unanswerable;
}

async function exportAll(
  format: CourseFormat,
  loaded: readonly { path: string; scenario: Scenario }[],
  flags: ExportFlags,
  w: CliWords,
): Promise<void> {
  const say = w.cli.export;
  const scenarios = loaded.map(({ scenario }) => scenario);
  const twin = repeatedId(scenarios);
  if (twin !== null) {
    const paths = loaded.flatMap(({ path, scenario }) => (idsCollide(scenario.id, twin) ? path : []));
    throw new UsageError(w.cli.error(say.sameId(twin, w.cli.and(paths))));
  }
  const endless: string[] = [];
  const { begun } = pythonCommands;
  for (const { path, scenario } of loaded) if (await reportErrors(path, scenario, w)) endless.push(path);
  // The other formats are still of use with a question missing.
  if (format === 'scorm' && endless.length > 0)
    throw new UsageError(w.cli.error(say.cannotBeCompleted(w.cli.and(endless))));
  const names = defaultNames(scenarios);
  const { content, unanswerable, unfit, python } = await exportCourse(
    format,
    { title: flags.title ?? names.title, scenarios, language: w.language },
    {
      read: (path) => readFile(join(SITE, path)),
      eventsOf: LOCAL_RUNNER.eventsOf,
      ranPython: () => pythonCommands.begun > begun,
    },
  );
  if (unanswerable.length > 0) complain(w.cli.warning(say.unanswerable(w.outcomes.list(unanswerable))));
  if (content === null) throw new UsageError(w.cli.error(say.noQuestion(format === 'gift')));
  const zip = !(content instanceof Uint8Array) && /\.zip$/i.test(flags.out ?? '');
  save(names.file + SUFFIXES[format], zip ? zipped(content) : content, flags, w);
  if (python) print(say.holdsPython);
  if (unfit.length > 0) print(say.notChoices(w.outcomes.list(unfit)));
}
