import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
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
import { carriedLink, isSiteAddress, LONGEST_CARRIED } from '../scenario/carried.ts';
import { asOneFile } from '../scenario/load/one-file.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hasSite, SITE } from './installed.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, count, EXIT, harmless, print } from './output.ts';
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
  const scenarios = loaded.flatMap(({ scenario }) => scenario ?? []);
  if (scenarios.length < loaded.length) return EXIT.badInput;

  const format =
    flags.format ?? BY_ENDING.find(([ending]) => ending.test(flags.out ?? '.html'))?.[1] ?? 'html';
  try {
    if (format === 'yaml' || format === 'link' || format === 'embed' || format === 'qr') {
      const [only, another] = loaded;
      if (!only?.scenario || another)
        throw new UsageError(
          `error: ${format} holds one scenario, and ${loaded.length} are named. Name one, or use --format html.`,
        );
      exportOne(format, only.scenario.id, asOneFile(readScenarioSource(only.path)), flags);
    } else if (format === 'gift' || format === 'worksheet' || hasSite())
      await exportAll(format, scenarios, flags);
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

async function exportAll(
  format: CourseFormat,
  scenarios: readonly Scenario[],
  flags: ExportFlags,
): Promise<void> {
  const twin = repeatedId(scenarios);
  if (twin !== null)
    throw new UsageError(
      `error: two of the scenarios have the id ${twin}. Give one another, or leave it out.`,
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
