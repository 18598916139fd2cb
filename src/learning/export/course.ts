/** Turns the built site into the site of one course. */
import { strFromU8, strToU8 } from 'fflate';
import { hashOf } from '../../core/hash.ts';
import type { Text } from '../../core/text.ts';
import { catalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { COURSE_LICENCES, LICENCES, readSiteFiles, SITE_FILES, writeSiteFiles } from '../site-files.ts';

export interface Course {
  version: 1;
  title: Text;
  /** Whether the page looks for a learning management system to report to. */
  scorm: boolean;
  scenarios: readonly Scenario[];
}

/** What a course's page holds. In a folder, the scenarios are files beside it. */
export type CourseInPage = Omit<Course, 'scenarios'> & { scenarios?: readonly Scenario[] };

const SLOT = '<script type="application/json" id="course"></script>';

/** `template` is the built site's `one-file.html`. */
export function oneFileSite(template: string, course: Course): string {
  return withCourse(template, { ...course, scenarios: inOrder(course) });
}

/** The course's files by path. `read` gives a file of the built site. */
export async function folderSite(
  read: (path: string) => Promise<Uint8Array>,
  course: Course,
): Promise<Record<string, Uint8Array>> {
  const { version, title, scorm } = course;
  const scenarios = inOrder(course);
  const site = readSiteFiles(strFromU8(await read(SITE_FILES)));
  const own: Record<string, string> = {
    'index.html': withCourse(strFromU8(await read('index.html')), { version, title, scorm }),
    'scenarios/index.json': JSON.stringify(scenarios.map(catalogEntry)),
    ...Object.fromEntries(scenarios.map((each) => [`scenarios/${each.id}.json`, JSON.stringify(each)])),
  };
  // Another version makes a browser that holds an earlier export fetch this one.
  const stamp = `${site.version}-${hashOf(JSON.stringify(own)).toString(36)}`;
  own[SITE_FILES] = writeSiteFiles({ version: stamp, shared: site.shared, tools: [] });

  const copied = site.shared.filter((path) => !Object.hasOwn(own, path));
  return Object.fromEntries([
    ...(await Promise.all(
      copied.map(async (path) => [path, await read(path === LICENCES ? COURSE_LICENCES : path)] as const),
    )),
    ...Object.entries(own).map(([path, text]) => [path, strToU8(text)] as const),
  ]);
}

const inOrder = ({ scenarios }: Course): Scenario[] => scenarios.map((each, order) => ({ ...each, order }));

function withCourse(page: string, course: CourseInPage): string {
  if (!page.includes(SLOT))
    throw new Error('This is not a page of the built site, or it already holds a course.');
  // With no `<`, no text of a scenario can end the element.
  const json = JSON.stringify(course).replaceAll('<', '\\u003c');
  return page.replace(SLOT, () => SLOT.replace('></', () => `>${json}</`));
}
