import type { PythonFile } from './python-file.ts';

/** The built site's list of its own files. It is a script, since a service worker can import only those. */
export const SITE_FILES = 'site-files.js';

export const LICENCES = 'licenses.txt';
/** The licences of the shared files alone. An exported course gets it as its `licenses.txt`. */
export const COURSE_LICENCES = 'course-licenses.txt';
/** What a course that holds Python adds to its licences. */
export const PYTHON_LICENCES = 'python-licenses.txt';

export interface SiteFiles {
  /** Changes whenever any file does. */
  version: string;
  /** What every course needs, its scenarios aside. */
  shared: readonly string[];
  /** What only the studio and the class page need. */
  tools: readonly string[];
  /** In neither list, since it is fetched only for those who use it. A course may be without it. */
  python?: PythonFile;
}

const START = 'self.SITE_FILES = ';

export const writeSiteFiles = (files: SiteFiles): string => `${START}${JSON.stringify(files)}\n`;

export const readSiteFiles = (script: string): SiteFiles =>
  JSON.parse(script.slice(START.length)) as SiteFiles;
