/** Reduces a script to the commands in it that run tests, in a form that the workspace has. */
import { bashWord } from '../../../core/quoting.ts';
import { addIfNew } from '../../../core/sets.ts';
import { segmentsOf } from '../../../core/tools/command-line.ts';
import { testArguments } from '../../../core/tools/test-commands.ts';

type Scripts = ReadonlyMap<string, string>;

/** What only installs, finds or measures the runner. */
const WRAPPER =
  /^(?:(?:cross-env|env|npx(?: -\S+)*|bunx|(?:c8|nyc)(?: -\S+)*|(?:uv|poetry|pipenv|pdm|hatch) run(?: -\S+)*|(?:pnpm|yarn)(?: exec)?(?= (?:vitest|jest|mocha))) )+/;
const COVERAGE_OR_WORKERS =
  / (?:--(?:coverage|experimental-test-coverage)\S*|--cov\S*(?: (?!-|tests?\b)\S+)?|-n ?(?:auto|\d+))(?= |$)/g;
const CALLS_SCRIPT = /^(?:npm|pnpm|yarn|bun)(?: run(?:-script)?)?(?: -\S+)* (\S+)/;

/** Vitest runs most tests that were written for these, if they use only `describe`, `it` and assertions. */
const OTHER_RUNNER = /^(?:\S*\/)?(?:jest|_?mocha|jasmine|(?:react-scripts|bun) test)(?: |$)/;
export const IN_PLACE_OF_OTHER_RUNNER = 'npx vitest run --globals';

/** The script without its linters, builds and coverage, or nothing if no test command is left. */
export function nearCommands(script: string, scripts: Scripts): string[] {
  const commands = [...new Set(testCommandsIn(script, scripts, new Set()))];
  return commands.length === 0 ? [] : [commands.join(' && ')];
}

function testCommandsIn(script: string, scripts: Scripts, seen: Set<string>): string[] {
  const ofScript = (name: string): string[] =>
    addIfNew(seen, name) ? testCommandsIn(scripts.get(name) ?? '', scripts, seen) : [];
  return segmentsOf(script).flatMap(({ words }) => {
    const isVariable = (word: string): boolean => /^[A-Z_][A-Z\d_]*=/.test(word);
    const variables = words.filter((word) => isVariable(word) && !/^NODE_OPTIONS=|\$/.test(word));
    const command = words
      .filter((word) => !isVariable(word))
      // A pattern such as test/*.js is left for the shell to expand.
      .map((word) => (/^[\w./*-]+$/.test(word) ? word : bashWord(word)))
      .join(' ')
      .replace(WRAPPER, '');
    const called = CALLS_SCRIPT.exec(command)?.[1];
    if (called !== undefined) return ofScript(called);
    if (/^(?:run-[sp]|npm-run-all)$/.test(words[0] ?? '')) return words.slice(1).flatMap(ofScript);
    const plain = OTHER_RUNNER.test(command) ? IN_PLACE_OF_OTHER_RUNNER : plainForm(command);
    if (testArguments({ words: plain.split(' ') }) === null) return [];
    const settings = variables.map((word) => word.replace(/(?<==).+/s, bashWord));
    return [...settings, plain].join(' ');
  });
}

const plainForm = (command: string): string =>
  command
    .replace(/^\S*\/(?=(?:python[\d.]*|pytest|vitest|coverage)(?: |$))/, '')
    .replace(/^python3\.\d+\b/, 'python')
    .replace(/^(?:python3? -m )?coverage run(?: --\S+)*/, 'python')
    .replace(/^py\.?test(?= |$)/, 'python -m pytest')
    .replace(/^ts-node(?= )/, 'tsx')
    .replace(/^vitest(?: run| watch| --run| --watch)?(?= |$)/, 'npx vitest run')
    .replace(COVERAGE_OR_WORKERS, '');
