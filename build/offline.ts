import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import type { Plugin, Rolldown } from 'vite';
import {
  COURSE_LICENCES,
  LICENCES,
  PYTHON_LICENCES,
  SITE_FILES,
  writeSiteFiles,
} from '../src/learning/site-files.ts';
import { pythonFile } from './python/plugin.ts';

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

export const SERVICE_WORKER = 'service-worker.js';
const TOOL_SCREENS = /(?:Studio|Class)Screen\.tsx$/;
const BESIDE_THE_PAGE = ['index.html', LICENCES, SERVICE_WORKER];
const FOR_TOOLS = ['one-file.html', 'scenario.schema.json', COURSE_LICENCES, PYTHON_LICENCES];
/** The files of scenarios. They are listed by the catalogue, which differs from course to course. */
const BY_SCENARIO = /^(?:scenarios|sources)\//;

/** Adds the service worker, and the list of files that it and the course exports read. */
export function offline(watchLicences: Plugin): Plugin {
  let root = '';
  let serviceWorker = '';
  return {
    name: 'turnlab:offline',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    async renderStart() {
      const input = join(root, 'src/app/offline/service-worker.ts');
      const { output } = await build({
        input,
        plugins: [watchLicences],
        write: false,
        output: { format: 'iife' },
      });
      serviceWorker = output[0].code;
    },
    async generateBundle(_options, bundle) {
      const { file: python } = await pythonFile();
      const files = Object.values(bundle);
      const hash = createHash('sha256').update(serviceWorker);
      for (const file of files) hash.update(file.fileName).update(contentOf(file));

      const paths = files
        .map(({ fileName }) => fileName)
        .filter((path) => !BY_SCENARIO.test(path) && path !== python.path);
      const forStudents = neededByStudents(files);
      const isShared = (path: string): boolean =>
        path.startsWith('assets/') ? forStudents.has(path) : !FOR_TOOLS.includes(path);
      const all = [...new Set([...BESIDE_THE_PAGE, ...paths, ...FOR_TOOLS])];
      const source = writeSiteFiles({
        version: hash.digest('hex').slice(0, 16),
        shared: all.filter(isShared),
        tools: all.filter((path) => !isShared(path)),
        python,
      });
      this.emitFile({ type: 'asset', fileName: SITE_FILES, source });
      this.emitFile({ type: 'asset', fileName: SERVICE_WORKER, source: serviceWorker });
    },
  };
}

const contentOf = (file: Output): string | Uint8Array => (file.type === 'chunk' ? file.code : file.source);

/** All that can be reached from the page without opening the studio or the class page. */
export function neededByStudents(files: readonly Output[]): Set<string> {
  const reached = new Set(files.filter((file) => file.type === 'chunk' && file.isEntry));
  for (const from of reached) {
    const text = Buffer.from(contentOf(from));
    const leadsTo = (file: Output): boolean => {
      if (file.type === 'chunk') {
        const imported =
          from.type === 'chunk' && [...from.imports, ...from.dynamicImports].includes(file.fileName);
        return imported && !TOOL_SCREENS.test(file.facadeModuleId ?? '');
      }
      // Workers and fonts are plain files to the bundler, so only their hashed names tell who uses them.
      if (!file.fileName.endsWith('.css'))
        return file.fileName.startsWith('assets/') && text.includes(basename(file.fileName));
      return from.type === 'chunk' && from.viteMetadata?.importedCss.has(file.fileName) === true;
    };
    for (const file of files) if (!reached.has(file) && leadsTo(file)) reached.add(file);
  }
  return new Set([...reached].map(({ fileName }) => fileName));
}
