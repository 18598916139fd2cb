import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { oneFilePolicy } from '../src/learning/content-policy.ts';
import { elementsHolding, holdersOf } from '../src/learning/text-in-page.ts';
import { browserCheck } from './browser-support.ts';
import { withPolicy } from './content-policy.ts';
import type { Licences } from './licences/plugin.ts';

const NEW_WORKER = /new Worker\(\s*new URL\(['"]([^'"]+)['"], import\.meta\.url\)[^)]*\)/g;

/** Joins the pieces of the app's script, and runs it. The page's policy knows the whole by its hash. */
const LOADER = `
const app = document.createElement('script');
app.type = 'module';
for (const piece of document.querySelectorAll('${holdersOf('app')}')) {
  app.append(piece.text);
  piece.remove();
}
document.body.append(app);
`;

/** Writes the whole page as `one-file.html`, which runs from disk once a course is put into it. */
export function oneFile({ noticesOf }: Licences): Plugin[] {
  return [
    {
      name: 'turnlab:inline-workers',
      enforce: 'pre',
      // A page opened from disk may not start a worker from a file.
      transform(source, id) {
        if (!id.includes('/src/app/')) return null;
        const imports: string[] = [];
        const code = source.replaceAll(NEW_WORKER, (_match, path: string) => {
          imports.push(`import InlineWorker${imports.length} from '${path}?worker&inline';`);
          return `new InlineWorker${imports.length - 1}()`;
        });
        return imports.length > 0 ? { code: [code, ...imports].join('\n'), map: null } : null;
      },
    },
    {
      name: 'turnlab:one-file',
      enforce: 'post',
      generateBundle: {
        order: 'post',
        handler(_options, bundle) {
          const take = (ending: string): string => {
            const [file, another] = Object.values(bundle).filter(({ fileName }) => fileName.endsWith(ending));
            if (!file || another) return this.error(`The page in one file needs exactly one ${ending} file.`);
            delete bundle[file.fileName];
            return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
          };
          const licences = noticesOf(Object.keys(bundle));
          const source = assemble(take('.html'), take('.js'), take('.css'), licences);
          const left = Object.keys(bundle);
          if (left.length > 0) this.error(`The page in one file cannot hold ${left.join(', ')}.`);
          this.emitFile({ type: 'asset', fileName: 'one-file.html', source });
        },
      },
    },
  ];
}

function assemble(page: string, code: string, style: string, licences: string): string {
  // What the HTML parser would change or stop at. In a script, these occur only in strings and patterns.
  const script = code.replaceAll(
    /<(?=\/script|!--)|[\0\r]/gi,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  const check = browserCheck();
  const policy = oneFilePolicy(
    [check, LOADER, script].map((each) => createHash('sha256').update(each).digest('base64')),
  );
  const notices = JSON.stringify(licences).replaceAll('<', '\\u003c');
  return withPolicy(page, policy)
    .replace(/<script type="module"[^>]*><\/script>/, '')
    .replace(
      '</body>',
      () => `<script type="application/json" id="licences">${notices}</script>\n<!--script--></body>`,
    )
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
    .replace(
      '<!--script-->',
      () =>
        `<script>${check}</script>\n${elementsHolding('app', script)}\n<script type="module">${LOADER}</script>\n`,
    );
}
