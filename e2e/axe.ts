import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds in the page and its frames, a line for each element. `tags` and `within` narrow the search. */
export async function violationsOn(page, { tags, within }: { tags?: string[]; within?: string } = {}) {
  // Loading axe, and describing all that passes, would each take longer than the search.
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => 'axe' in globalThis))) await frame.evaluate(`${AXE};void 0`);
  return page.evaluate(
    async ([runOnly, context]) => {
      const options = { resultTypes: ['violations'], ...(runOnly && { runOnly }) };
      const { violations } = await globalThis.axe.run(context ?? document, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target.join(' ')}`));
    },
    [tags, within],
  );
}
