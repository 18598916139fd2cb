import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { catalogOf, Shelf } from '../src/cli/shelf.ts';
import { formatProblem } from '../src/scenario/load/load.ts';

/** Gives the static site the same `scenarios/*.json` that `turnlab serve` answers from files. */
export function bundledScenarios(folder = 'scenarios'): Plugin {
  let shelf = new Shelf([]);
  return {
    name: 'turnlab:bundled-scenarios',
    configResolved({ root }) {
      shelf = new Shelf([resolve(root, folder)]);
    },
    configureServer({ middlewares }) {
      middlewares.use(shelf.handle);
    },
    generateBundle() {
      const shelved = shelf.read();
      const problems = [...shelved.values()].flatMap((each) => each.problems);
      if (problems.length > 0) this.error(problems.map(formatProblem).join('\n'));
      const emit = (name: string, content: unknown): void => {
        this.emitFile({ type: 'asset', fileName: `scenarios/${name}.json`, source: JSON.stringify(content) });
      };
      emit('index', catalogOf(shelved));
      for (const [id, { scenario }] of shelved) emit(id, scenario);
    },
  };
}
