import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The oldest that pass `canRun` in browser-check.js. Named here, so that a newer Vite cannot raise them unseen. */
export const SYNTAX_TARGET = ['chrome110', 'firefox115', 'safari16.4', 'ios16.4'];

const FILE = 'browser-check.js';

/**
 * The script that warns users of a browser that is too old. Only comments and white space are removed, since
 * a minifier could introduce syntax that such a browser cannot read.
 */
export function browserCheck(): string {
  const source = readFileSync(new URL(FILE, import.meta.url), 'utf8').replaceAll('\r', '');
  return source.replace(/^ *(?:\/[/*].*)?\n|^ +/gm, '');
}

/** In a site it is a file of its own, since a host's content policy may forbid scripts inside the page. */
export function browserSupport(): Plugin {
  return {
    name: 'turnlab:browser-support',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: () => [
        { tag: 'script', injectTo: 'body', attrs: { src: `./${FILE}`, fetchpriority: 'high' } },
      ],
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: browserCheck() });
    },
  };
}
