import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import type { EnginePart } from '../src/app/engine/download.ts';

/** In the order in which a run usually needs them. */
const ENGINE_PARTS = [
  'app/engine/jobs.ts',
  'workspace/shell/inspect.ts',
  'workspace/shell/run.ts',
  'workspace/runtimes/javascript/programs.ts',
  'workspace/git/git.ts',
];

/** The page fetches parts one after another, so a small one would cost a round trip. The worker asks for those. */
const LARGE = 20_000;

/**
 * A library goes into one chunk, with all that any chunk uses of it. These files of the worker's early chunks
 * need only SHA-1 and deflate, so they get copies of their own, and the rest waits for the shell.
 */
const NEEDS_OWN_COPY =
  /workspace\/(?:versions|git\/first-commit|git\/index-file|files\/git-copies)\.ts$|\?first$/;

/**
 * What two late chunks share becomes a third, and a tiny one costs a usual lesson a round trip. So the rarer
 * of the two, which is Python or the merging of edits, gets a copy.
 */
const gainsNothingBySharing = (id: string, importer: string): boolean =>
  importer.includes('/runtimes/python/')
    ? id.endsWith('/halt.ts')
    : importer.endsWith('/runs/merge-texts.ts') || importer.endsWith('?copy');

/**
 * Tells the page what it will need, so that nothing waits for the file that names it: the app while
 * the boot script runs, and the engine's large parts, with their sizes, behind the first screen.
 */
export function loadingOrder(): { inPage: Plugin; inWorker: Plugin } {
  let engine: EnginePart[] = [];
  return {
    inWorker: {
      name: 'turnlab:engine-parts',
      enforce: 'pre',
      async resolveId(id, importer = '') {
        if (gainsNothingBySharing(id, importer)) {
          const shared = await this.resolve(id, importer);
          return shared && /node_modules|halt\.ts/.test(shared.id)
            ? { ...shared, id: `${shared.id}?copy` }
            : null;
        }
        if (!NEEDS_OWN_COPY.test(importer)) return null;
        const resolved = await this.resolve(id, importer);
        return resolved?.id.includes('node_modules') ? { ...resolved, id: `${resolved.id}?first` } : null;
      },
      generateBundle(_options, bundle) {
        const first = withImports(bundle, 'app/engine/worker.ts');
        if (first.length === 0) return;
        engine = [...new Set(ENGINE_PARTS.flatMap((part) => withImports(bundle, part)))]
          .filter((chunk) => !first.includes(chunk) && chunk.code.length >= LARGE)
          .map(({ fileName, code }) => ({ path: fileName, bytes: Buffer.byteLength(code) }));
      },
    },
    inPage: {
      name: 'turnlab:loading-order',
      apply: 'build',
      transformIndexHtml: {
        order: 'post',
        handler(page, { bundle = {} }) {
          const app = withImports(bundle, 'app/main.tsx');
          const link = (rel: string, path: string): HtmlTagDescriptor[] =>
            page.includes(path)
              ? []
              : [{ tag: 'link', injectTo: 'head', attrs: { rel, crossorigin: true, href: `./${path}` } }];
          return [
            ...app.flatMap(({ fileName }) => link('modulepreload', fileName)),
            // Imports first, as the bundler would have linked them.
            ...app
              .toReversed()
              .flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])])
              .flatMap((path) => link('stylesheet', path)),
            {
              tag: 'script',
              injectTo: 'head',
              attrs: { type: 'application/json', id: 'engine' },
              children: JSON.stringify(engine),
            },
          ];
        },
      },
    },
  };
}

/** The chunk that holds a source file, and every chunk that it needs before it can run. */
function withImports(bundle: Rolldown.OutputBundle, source: string): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const found = new Set(
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(source))),
  );
  for (const { imports } of found)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}
