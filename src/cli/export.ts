import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { diagnose } from '../learning/checking/diagnose.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import {
  defaultNames,
  exportCourse,
  repeatedId,
  SUFFIXES,
  zipped,
  type CourseFormat,
} from '../learning/export/formats.ts';
import type { PaperLanguage } from '../learning/export/paper-words.ts';
import { MOST_IN_QR, qrOf, qrSvg } from '../learning/export/qr.ts';
import { idsCollide } from '../learning/identity.ts';
import { carriedLink, isSiteAddress, LONGEST_CARRIED } from '../scenario/carried.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import { asOneFile } from '../scenario/load/files/one-file.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hasSite, SITE } from './installed.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, count, EXIT, harmless, print, reportCrash } from './output.ts';
import { findScenarios, readScenarioSource } from './scenario-files.ts';
import { UsageError, writeOut } from './write-files.ts';

type SingleFormat = 'yaml' | 'link' | 'embed' | 'qr';

export interface ExportFlags {
  format?: CourseFormat | SingleFormat;
  out?: string;
  title?: string;
  lang: PaperLanguage;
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
export async function exportScenarios(given: readonly string[], flags: ExportFlags): Promise<number> {
  const paths = given
    .map(findScenarios)
    .map((found) => found.map((path) => ({ path, scenario: loadOrComplain(path) })));
  // Within one folder, its scenarios say their own order.
  const rank = (scenario: Scenario | null): number => scenario?.order ?? Number.MAX_SAFE_INTEGER;
  const loaded = paths.flatMap((found) => found.toSorted((a, b) => rank(a.scenario) - rank(b.scenario)));
  const loadable = loaded.flatMap(({ path, scenario }) => (scenario ? [{ path, scenario }] : []));
  if (loadable.length < loaded.length) return EXIT.badInput;

  const format =
    flags.format ?? BY_ENDING.find(([ending]) => ending.test(flags.out ?? '.html'))?.[1] ?? 'html';
  try {
    if (format === 'yaml' || format === 'link' || format === 'embed' || format === 'qr') {
      const [only, another] = loadable;
      if (!only || another)
        throw new UsageError(
          `error: ${format} holds one scenario, and ${loaded.length} are named. Name one, or use --format html.`,
        );
      if (format !== 'yaml') await reportErrors(only.path, only.scenario);
      exportOne(format, only.scenario.id, asOneFile(readScenarioSource(only.path)), flags);
    } else if (format === 'gift' || format === 'worksheet' || hasSite())
      await exportAll(format, loadable, flags);
    else return EXIT.badInput;
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    return EXIT.badInput;
  }
}

function save(
  name: string,
  content: Parameters<typeof writeOut>[1],
  { out = name, force }: ExportFlags,
): void {
  writeOut(out, content, force ? null : 'Add --force to replace it, or name another with --out.');
  print(`Wrote ${harmless(out)}`);
}

function exportOne(format: SingleFormat, id: string, yaml: string, flags: ExportFlags): void {
  if (format === 'yaml') return save(`${id}.yaml`, yaml, flags);
  if (!isSiteAddress(flags.site ?? ''))
    throw new UsageError(
      'error: a link needs the address at which students reach Turnlab. Add it, as in --site https://example.edu/turnlab/',
    );
  const link = carriedLink(flags.site ?? '', id, yaml, format === 'embed');
  const [most, fits] = format === 'qr' ? [MOST_IN_QR, 'a QR code'] : [LONGEST_CARRIED, 'a link'];
  const modules = format === 'qr' ? qrOf(link) : null;
  if (link.length > most || (format === 'qr' && !modules))
    throw new UsageError(
      `error: ${id} needs ${count(link.length, 'character')}, and ${fits} holds ${most.toLocaleString('en')}. Shorten it, or use --format html.`,
    );
  if (modules) save(`${id}.svg`, qrSvg(modules), flags);
  else if (flags.out === undefined) print(link);
  else save(flags.out, `${link}\n`, flags);
}

/** Prints the errors that `turnlab check` would. True if one is a question that cannot be answered. */
async function reportErrors(path: string, scenario: Scenario): Promise<boolean> {
  let unanswerable = false;
  try {
    for await (const { run, diagnostics } of diagnose(scenario, readScenarioSource(path), LOCAL_RUNNER)) {
      unanswerable ||= run?.questions.some(({ problem }) => problem !== null) ?? false;
      for (const { severity, message, file, line, column } of diagnostics)
        if (severity === 'error')
          complain(
            formatProblem({
              file,
              line,
              column,
              message: `warning: students will run into this. ${message}`,
            }),
          );
    }
  } catch (error) {
    reportCrash(path, error);
  }
  return unanswerable;
}

async function exportAll(
  format: CourseFormat,
  loaded: readonly { path: string; scenario: Scenario }[],
  flags: ExportFlags,
): Promise<void> {
  const scenarios = loaded.map(({ scenario }) => scenario);
  const twin = repeatedId(scenarios);
  if (twin !== null) {
    const paths = loaded.flatMap(({ path, scenario }) => (idsCollide(scenario.id, twin) ? path : []));
    throw new UsageError(
      `error: two of the scenarios have the id ${twin}: ${paths.join(' and ')}. Give one another, or leave it out.`,
    );
  }
  const endless: string[] = [];
  for (const { path, scenario } of loaded) if (await reportErrors(path, scenario)) endless.push(path);
  // The other formats are still of use with a question missing.
  if (format === 'scorm' && endless.length > 0)
    throw new UsageError(
      `error: no student could complete this package, since a question in ${endless.join(' and ')} cannot be answered. Mend it or remove it.`,
    );
  const names = defaultNames(scenarios);
  const { content, unanswerable, unfit } = await exportCourse(
    format,
    { title: flags.title ?? names.title, scenarios, language: flags.lang },
    { read: (path) => readFile(join(SITE, path)), eventsOf: LOCAL_RUNNER.eventsOf },
  );
  if (unanswerable.length > 0)
    complain(
      `warning: left out, since their runs cannot answer them: ${unanswerable.join(', ')}. turnlab check says why.`,
    );
  if (content === null)
    throw new UsageError(
      `error: there is no question${format === 'gift' ? ' with choices' : ''} to export. Add some under \`quiz\`.`,
    );
  const zip = !(content instanceof Uint8Array) && /\.zip$/i.test(flags.out ?? '');
  save(names.file + SUFFIXES[format], zip ? zipped(content) : content, flags);
  if (unfit.length > 0)
    print(`Left out, since they are not choices: ${unfit.join(', ')}. The worksheet has them.`);
}
