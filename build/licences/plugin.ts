import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { COURSE_LICENCES, LICENCES, PYTHON_LICENCES } from '../../src/learning/site-files.ts';
import type { MadeFrom } from '../guest-bundles.ts';
import { neededByStudents, SERVICE_WORKER } from '../offline.ts';
import { licenceNotices, pythonLicences } from './notices.ts';

export interface Licences {
  /** Goes into every bundler that the build starts: the page's, each worker's and the service worker's. */
  watch(): Plugin;
  /** The licence notices for everything that went into these output files. */
  noticesOf(fileNames: Iterable<string>): string;
  /** Adds `licenses.txt`. A site also gets the shorter list for a course, which lacks the instructor's tools and Python, and Python's own. */
  emit(output: 'site' | 'program'): Plugin;
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Helpers that the bundlers write into their output. */
const HELPER = /^\0(vite|rolldown)\//;
const INLINE_WORKER = '?worker&inline';

/** Follows what each file of a build is made from, so that its list of licences is that of its real content. */
export function licences(): Licences {
  const sourcesByOutput = new Map<string, string[]>();
  const sourcesByEntry = new Map<string, string[]>();

  function sourcesOf(id: string, bundler: Rolldown.PluginContext): string[] {
    const { madeFrom } = (bundler.getModuleInfo(id)?.meta ?? {}) as Partial<MadeFrom>;
    if (madeFrom) return madeFrom;
    const helper = HELPER.exec(id)?.[1];
    if (helper) return [createRequire(import.meta.url).resolve(`${helper}/package.json`)];
    const file = id.replace(/\?.*/, '');
    const sources = id.endsWith(INLINE_WORKER) ? sourcesByEntry.get(file) : isAbsolute(file) && [file];
    if (!sources) throw new Error(`The licence of ${id} is unknown. Give the module \`meta.madeFrom\`.`);
    return sources;
  }

  const noticesOf: Licences['noticesOf'] = (fileNames) =>
    licenceNotices(
      ROOT,
      [...fileNames].flatMap((name) => sourcesByOutput.get(name) ?? []),
    );

  return {
    noticesOf,
    watch: () => ({
      name: 'turnlab:watch-licences',
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          // A style sheet leaves no code in its chunk. Its fonts and images come from the same package.
          const sources = Object.entries(file.modules)
            .filter(([id, { renderedLength }]) => renderedLength > 0 || id.endsWith('.css'))
            .flatMap(([id]) => sourcesOf(id, this));
          sourcesByOutput.set(file.fileName, sources);
          if (file.facadeModuleId) sourcesByEntry.set(file.facadeModuleId, sources);
        }
      },
    }),
    emit: (output) => ({
      name: 'turnlab:licences',
      enforce: 'post',
      generateBundle(_options, bundle) {
        const lists = new Map([[LICENCES, noticesOf(sourcesByOutput.keys())]]);
        if (output === 'site') {
          // In the site, Python is a plain file and no chunk.
          lists.set(LICENCES, `${lists.get(LICENCES)}${pythonLicences()}`);
          lists.set(COURSE_LICENCES, noticesOf([...neededByStudents(Object.values(bundle)), SERVICE_WORKER]));
          lists.set(PYTHON_LICENCES, pythonLicences());
        }
        // The byte order mark makes browsers read the file as UTF-8, whatever charset the host declares.
        for (const [fileName, text] of lists)
          this.emitFile({ type: 'asset', fileName, source: `\uFEFF${text}` });
      },
    }),
  };
}
