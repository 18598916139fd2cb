/** Turns the built site into the site of one course. */
import { strFromU8, strToU8 } from 'fflate';
import { hashOf } from '../../core/hash.ts';
import type { Text } from '../../core/text.ts';
import { catalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { PythonFile } from '../python-file.ts';
import {
  COURSE_LICENCES,
  LICENCES,
  PYTHON_LICENCES,
  readSiteFiles,
  SITE_FILES,
  writeSiteFiles,
} from '../site-files.ts';
import { elementsHolding } from '../text-in-page.ts';

export interface Course {
  version: 1;
  title: Text;
  /** Whether the page looks for a learning management system to report to. */
  scorm: boolean;
  /** Whether it holds Python. */
  python?: boolean;
  scenarios: readonly Scenario[];
}

/** What a course's page holds. In a folder, the scenarios are files beside it. */
export type CourseInPage = Omit<Course, 'scenarios'> & { scenarios?: readonly Scenario[] };

const SLOT = '<script type="application/json" id="course"></script>';

const LICENCES_IN_PAGE = /(<script type="application\/json" id="licences">)([^<]*)<\/script>/;

/** Gives a file of the built site. */
type Read = (path: string) => Promise<Uint8Array>;

export async function oneFileSite(read: Read, course: Course): Promise<string> {
  let page = strFromU8(await read('one-file.html'));
  if (course.python) {
    const { content, licences } = await pythonOf(read);
    // Before the page's script, which may ask for it as soon as it starts.
    const element = elementsHolding('python', base64(content));
    page = page.replace(LICENCES_IN_PAGE, (_whole, tag: string, json: string) => {
      return `${tag}${asJson(String(JSON.parse(json)) + licences)}</script>\n${element}`;
    });
  }
  return withCourse(page, { ...course, scenarios: inOrder(course) });
}

/** The course's files by path. */
export async function folderSite(read: Read, course: Course): Promise<Record<string, Uint8Array>> {
  const { version, title, scorm } = course;
  const python = course.python ? await pythonOf(read) : null;
  const scenarios = inOrder(course);
  const site = readSiteFiles(strFromU8(await read(SITE_FILES)));
  const own: Record<string, string> = {
    'index.html': withCourse(strFromU8(await read('index.html')), {
      version,
      title,
      scorm,
      python: course.python,
    }),
    [LICENCES]: `\uFEFF${strFromU8(await read(COURSE_LICENCES))}${python?.licences ?? ''}`,
    'scenarios/index.json': JSON.stringify(scenarios.map(catalogEntry)),
    ...Object.fromEntries(scenarios.map((each) => [`scenarios/${each.id}.json`, JSON.stringify(each)])),
  };
  // Another version makes a browser that holds an earlier export fetch this one.
  const stamp = `${site.version}-${hashOf(JSON.stringify(own)).toString(36)}`;
  own[SITE_FILES] = writeSiteFiles({ version: stamp, shared: site.shared, tools: [], python: python?.file });

  const copied = site.shared.filter((path) => !Object.hasOwn(own, path));
  return Object.fromEntries([
    ...(await Promise.all(copied.map(async (path) => [path, await read(path)] as const))),
    ...(python ? [[python.file.path, python.content] as const] : []),
    ...Object.entries(own).map(([path, text]) => [path, strToU8(text)] as const),
  ]);
}

async function pythonOf(read: Read): Promise<{ file: PythonFile; content: Uint8Array; licences: string }> {
  const { python: file } = readSiteFiles(strFromU8(await read(SITE_FILES)));
  if (!file) throw new Error('The built site holds no Python.');
  return { file, content: await read(file.path), licences: strFromU8(await read(PYTHON_LICENCES)) };
}

const base64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));

/** With no `<`, no text can end the element that holds it. */
const asJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

const inOrder = ({ scenarios }: Course): Scenario[] => scenarios.map((each, order) => ({ ...each, order }));

function withCourse(page: string, course: CourseInPage): string {
  if (!page.includes(SLOT))
    throw new Error('This is not a page of the built site, or it already holds a course.');
  const json = asJson(course);
  return page.replace(SLOT, () => SLOT.replace('></', () => `>${json}</`));
}
