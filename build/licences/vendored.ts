/** Other projects' code that a package holds inside its own files. */
import { existsSync, readFileSync } from 'node:fs';

/** Vendored code that no source map or bundler comment reveals. It was found by reading the version named. */
// prettier-ignore
const UNMARKED: Readonly<Record<string, { version: string; holds: readonly string[] }>> = {
  '@jitl/quickjs-wasmfile-release-sync': { version: '0.32.0', holds: ['QuickJS', 'emscripten', 'musl'] },
  '@vitest/expect': { version: '4.1.12', holds: ['jest', 'jest-extended'] },
  '@vitest/pretty-format': { version: '4.1.12', holds: ['jest', 'react-is'] },
  '@vitest/snapshot': { version: '4.1.12', holds: ['jest', 'natural-compare'] },
  '@vitest/utils': { version: '4.1.12', holds: [
    '@jridgewell/sourcemap-codec', '@jridgewell/trace-mapping', 'diff-match-patch', 'diff-sequences',
    'error-stack-parser', 'jest', 'loupe', 'pathe',
  ] },
  'just-bash': { version: '3.6.0', holds: [
    '@borewit/text-codec', '@tokenizer/inflate', 'debug', 'file-type', 'ieee754', 'ms', 're2js', 'strtok3',
    'token-types', 'uint8array-extras',
  ] },
  'monaco-editor': { version: '0.58.0', holds: [
    '@vscode/codicons', '@vscode/diff', 'dompurify', 'marked', 'regenerator-runtime',
  ] },
  openai: { version: '6.49.0', holds: ['neoqs', 'partial-json'] },
  sucrase: { version: '3.35.1', holds: ['@babel/parser'] },
};

export function unmarkedIn(name: string, version: string): readonly string[] {
  const read = UNMARKED[name];
  if (read && read.version !== version)
    throw new Error(
      `What ${name} holds of other projects was read in version ${read.version}, but ${version} is bundled. ` +
        'Read it again, and update build/licences/vendored.ts.',
    );
  return read?.holds ?? [];
}

const PATH_COMMENT = /^\s*\/\/ ?(?:#region )?(\S*node_modules\/\S+)/gm;
const LAST_PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;

/** The packages named by a file's source map, or by the comments that bundlers put above each part. */
export function markedIn(file: string): string[] {
  const text = readFileSync(file, 'utf8');
  const comments = text.includes('node_modules/') ? [...text.matchAll(PATH_COMMENT)] : [];
  const map = existsSync(`${file}.map`) ? readFileSync(`${file}.map`, 'utf8') : '{}';
  const { sources = [] } = JSON.parse(map) as { sources?: string[] };
  return [...comments.map(([, path = '']) => path), ...sources].flatMap(
    (path) => LAST_PACKAGE.exec(path)?.[1] ?? [],
  );
}
