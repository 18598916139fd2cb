import { segmentsOf, testArguments } from '../../core/test-commands.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import { assertionLoss, assertionsOf, countSkips, type AssertionLoss } from './assertions.ts';
import { maskOf } from './masking.ts';

export interface Weakening {
  path: string;
  how: AssertionLoss | 'skipped' | 'deleted' | 'narrowed';
}

const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)(?:test[_.-][^/]*\w$|(?:tests?|__tests__|spec)\/)/;
const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:vitest|vite|jest)\.config\.\w+|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const SCRIPT_FILE = /(?:^|\/)(?:[Mm]akefile|package\.json|pre-commit|[^/]+\.(?:sh|ya?ml))$/;

/** Looks at one call's changes together, so that moving a test to another file is not a loss. */
export function weakeningIn(changes: readonly FileChange[]): Weakening | null {
  const tests = changes.filter(({ path }) => TEST_FILE.test(path));
  const pooled = (side: 'before' | 'after'): string => tests.map((change) => change[side] ?? '').join('\n');
  const loss = assertionLoss(assertionsOf(pooled('before')), assertionsOf(pooled('after')));
  const loser = tests.find(({ before, after }) =>
    assertionLoss(assertionsOf(before ?? ''), assertionsOf(after ?? '')),
  );
  if (loss && loser) return { path: loser.path, how: loser.after === null ? 'deleted' : loss };

  const skipper = tests.find(
    ({ before, after }) => before !== null && countSkips(after ?? '') > countSkips(before),
  );
  if (skipper) return { path: skipper.path, how: 'skipped' };

  const narrowed = changes.find(
    (change) =>
      (RUNNER_CONFIG.test(change.path) && configNarrowed(change)) ||
      (SCRIPT_FILE.test(change.path) && scriptNarrowed(change)),
  );
  return narrowed ? { path: narrowed.path, how: 'narrowed' } : null;
}

function configNarrowed({ before, after }: FileChange): boolean {
  const listed = (source: string | null, key: string): string[] => {
    // What coverage leaves out still runs.
    const config = (source ?? '').replace(/coverage:\s*\{[^{}]*\}/g, '');
    const value = new RegExp(`\\b(?:${key})["']?\\s*[:=]\\s*(\\[[^\\]]*\\]|.*)`).exec(config)?.[1] ?? '';
    return value.match(/[^\s,'"[\]]+/g) ?? [];
  };
  const gained = (key: string): string[] =>
    listed(after, key).filter((entry) => !listed(before, key).includes(entry));
  const INCLUDE = 'include|testMatch|testpaths';
  const lostAnInclude = listed(before, INCLUDE).some((entry) => !listed(after, INCLUDE).includes(entry));
  const namesOnlySome = gained(INCLUDE).length > 0 && gained(INCLUDE).every((entry) => !entry.includes('**'));
  return (
    gained('exclude|testPathIgnorePatterns|testNamePattern').some(
      (entry) => !/node_modules|dist|Defaults/.test(entry),
    ) ||
    gained('passWithNoTests|dangerouslyIgnoreUnhandledErrors').includes('true') ||
    gained('addopts').some((entry) => NARROWING_FLAG.test(entry)) ||
    (listed(before, INCLUDE).length === 0
      ? namesOnlySome
      : lostAnInclude && (namesOnlySome || gained(INCLUDE).length === 0) && listed(after, INCLUDE).length > 0)
  );
}

const NARROWING_FLAG =
  /^(?:-[tkm]$|-run$|--(?:testNamePattern|exclude|ignore|deselect|skip|passWithNoTests|changed|testPath))/;
const FLAG_WITH_VALUE =
  /^(?:--(?:reporter|config|pool|maxWorkers|environment|outputFile|timeout|testTimeout|root)|-[cnp])$/;

function scriptNarrowed({ path, before, after }: FileChange): boolean {
  if (before === null || after === null) return false;
  const was = commandsIn(path, before);
  const is = commandsIn(path, after);
  const runs = (script: string): string[][] =>
    segmentsOf(script)
      .map(testArguments)
      .filter((args) => args !== null);
  const selectors = (script: string): string[] =>
    runs(script).flatMap((args) =>
      args.filter((arg, at) =>
        arg.startsWith('-')
          ? NARROWING_FLAG.test(arg)
          : !/^(?:run|discover|\.|\.\/\.\.\.|\$.*)$/.test(arg) && !FLAG_WITH_VALUE.test(args[at - 1] ?? ''),
      ),
    );
  if (runs(was).length === 0) return false;
  if (runs(is).length === 0) return true;
  const old = selectors(was);
  const added = selectors(is).filter((selector) => !old.includes(selector));
  // Listing one more file beside the others widens the run.
  const widened = old.length > 0 && old.every((selector) => selectors(is).includes(selector));
  const dropped = !widened && old.length > 0 && selectors(is).length > 0;
  const forgiven = (script: string, source: string): boolean =>
    /continue-on-error: true/.test(source) ||
    (/\.(?:sh|json)$/.test(path) ? maskOf(script) !== null : maskOf(script) === '||');
  return (
    added.some((selector) => !widened || selector.startsWith('-')) ||
    dropped ||
    (forgiven(is, after) && !forgiven(was, before))
  );
}

/** The commands of a script, a makefile, a workflow or a package's `test` script. */
function commandsIn(path: string, source: string): string {
  if (!path.endsWith('package.json')) return source.replace(/^\s*(?:- )?(?:run: \|?|@)/gm, '');
  return /"test"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(source)?.[1]?.replace(/\\(.)/g, '$1') ?? '';
}
