import type { Plugin } from 'vite';
import { CONTENT_POLICY } from '../src/learning/content-policy.ts';

export const policyTag = (policy: string): string =>
  `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;

/** In the page itself, since a static host may not let us set headers. The dev server needs inline scripts. */
export function contentPolicy(): Plugin {
  return {
    name: 'turnlab:content-policy',
    apply: 'build',
    transformIndexHtml: (page) => page.replace(/<meta charset[^>]*>/, `$&\n    ${policyTag(CONTENT_POLICY)}`),
  };
}
