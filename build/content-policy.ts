import type { Plugin } from 'vite';
import { CONTENT_POLICY } from '../src/learning/content-policy.ts';

/** The policy comes right after the charset, since it covers only what follows it. */
export const withPolicy = (page: string, policy: string): string =>
  page.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );

/** In the page itself, since a static host may not let us set headers. The dev server needs inline scripts. */
export function contentPolicy(): Plugin {
  return {
    name: 'turnlab:content-policy',
    apply: 'build',
    transformIndexHtml: (page) => withPolicy(page, CONTENT_POLICY),
  };
}
