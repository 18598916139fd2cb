/** The files in which a course goes to a class. The page and `turnlab export` both make them here. */
import { strToU8, zipSync } from 'fflate';
import { inLanguage, type Text } from '../../core/text.ts';
import type { Language } from '../../language/registry.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import type { Runner } from '../checking/runs.ts';
import { idsCollide } from '../identity.ts';
import { forStudents } from '../labs/for-students.ts';
import { folderSite, oneFileSite } from './course.ts';
import { fitsGift, giftOf } from './gift.ts';
import { needsPython } from './needs-python.ts';
import { paperOf, type Paper } from './paper.ts';
import { MANIFEST_FILE, scormManifest } from './scorm/manifest.ts';
import { worksheetOf } from './worksheet.ts';

export const COURSE_FORMATS = ['html', 'site', 'scorm', 'gift', 'worksheet'] as const;
export type CourseFormat = (typeof COURSE_FORMATS)[number];

/** What a file's name ends in. A site is a folder, or a zip of one. */
export const SUFFIXES: Record<CourseFormat, string> = {
  html: '.html',
  site: '-site',
  scorm: '-scorm.zip',
  gift: '.gift.txt',
  worksheet: '-worksheet.html',
};

export interface CourseToExport {
  title: Text;
  /** A lab must have its earlier labs. What it keeps from students is left out here. */
  scenarios: readonly Scenario[];
  /** Of what is put on paper. A site has both languages. */
  language: Language;
}

export interface ExportSources {
  /** A file of the built site. */
  read(path: string): Promise<Uint8Array>;
  eventsOf: Runner['eventsOf'];
  /** Whether this plan has been played and met a Python command, which its text need not show. */
  ranPython?(plan: Plan): boolean;
}

export type Files = Record<string, Uint8Array>;

export interface Exported {
  /** `null` if it would hold no question. */
  content: Uint8Array | Files | null;
  /** Questions, as `scenario/id`, that their run cannot answer, and that the format cannot hold. */
  unanswerable: string[];
  unfit: string[];
  /** Whether it holds Python. */
  python: boolean;
}

export async function exportCourse(
  format: CourseFormat,
  wanted: CourseToExport,
  sources: ExportSources,
): Promise<Exported> {
  const { language } = wanted;
  const scenarios = wanted.scenarios.map(forStudents);
  const title = inLanguage(wanted.title, language);
  if (format !== 'gift' && format !== 'worksheet') {
    const python = wanted.scenarios.some(
      (each) => needsPython(each) || each.plans.some((plan) => sources.ranPython?.(plan)),
    );
    const content = await siteOf(format, { ...wanted, scenarios }, python, sources);
    return { content, unanswerable: [], unfit: [], python };
  }

  const papers: Paper[] = [];
  for (const scenario of scenarios) papers.push(await paperOf(scenario, language, sources.eventsOf));
  const all = papers.flatMap(({ id, questions }) =>
    questions.map((question) => ({ scenario: id, question })),
  );
  const unfit = all.filter(({ question }) => format === 'gift' && !fitsGift(question));
  const text = format === 'gift' ? giftOf(papers, language) : worksheetOf(title, papers, language);
  return {
    content: all.length > unfit.length ? strToU8(text) : null,
    unanswerable: papers.flatMap(({ id, unanswerable }) =>
      unanswerable.map((question) => `${id}/${question}`),
    ),
    unfit: unfit.map(({ scenario, question }) => `${scenario}/${question.id}`),
    python: false,
  };
}

async function siteOf(
  format: 'html' | 'site' | 'scorm',
  wanted: CourseToExport,
  python: boolean,
  { read }: ExportSources,
): Promise<Uint8Array | Files> {
  const { title, scenarios, language } = wanted;
  const course = { version: 1, title, scenarios, scorm: format === 'scorm', python } as const;
  if (format === 'html') return strToU8(await oneFileSite(read, course));
  const files = await folderSite(read, course);
  if (format === 'site') return files;
  const manifest = scormManifest(
    inLanguage(title, language),
    scenarios.map(({ id }) => id),
    Object.keys(files),
  );
  return zipped({ [MANIFEST_FILE]: strToU8(manifest), ...files });
}

/** With a fixed date, so that the same files give the same zip. */
export const zipped = (files: Files): Uint8Array => zipSync(files, { mtime: '2020-01-01T12:00:00' });

/** What a course of these scenarios is called until its author says otherwise. */
export function defaultNames([only, another]: readonly Scenario[]): { title: Text; file: string } {
  return only && !another ? { title: only.title, file: only.id } : { title: 'Turnlab', file: 'course' };
}

export function repeatedId(scenarios: readonly Scenario[]): string | null {
  const ids = scenarios.map(({ id }) => id);
  return ids.find((id, at) => ids.findIndex((other) => idsCollide(other, id)) < at) ?? null;
}
