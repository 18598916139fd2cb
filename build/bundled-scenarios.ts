import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { catalogOf, filesOfShelved, Shelf } from '../src/cli/shelf.ts';
import { forStudents } from '../src/learning/labs/for-students.ts';
import { problemLine } from '../src/scenario/problem.ts';

/** Gives the static site the same `scenarios/*.json` and `sources/*.json` that `turnlab serve` answers from files. */
export function bundledScenarios(folder = 'scenarios'): Plugin {
  let shelf = new Shelf([]);
  return {
    name: 'turnlab:bundled-scenarios',
    configResolved({ root }) {
      shelf = new Shelf([resolve(root, folder)]);
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => void shelf.handle(request, response, next).catch(next));
    },
    async generateBundle() {
      const shelved = await shelf.read();
      const problems = [...shelved.values()].flatMap((each) => each.problems);
      if (problems.length > 0) this.error(problems.map(problemLine).join('\n'));
      const emit = (name: string, content: unknown): void => {
        this.emitFile({ type: 'asset', fileName: `${name}.json`, source: JSON.stringify(content) });
      };
      emit('scenarios/index', catalogOf(shelved));
      for (const [id, each] of shelved) {
        emit(`scenarios/${id}`, each.scenario && forStudents(each.scenario));
        emit(`sources/${id}`, filesOfShelved(each));
      }
    },
  };
}
