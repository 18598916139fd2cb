import { equals, iterableEquality, subsetEquality, wrapAssertion } from '@vitest/expect';
import type { File, Test } from '@vitest/runner';
import { getTests } from '@vitest/runner/utils';
import { addSerializer, SnapshotClient, stripSnapshotIndentation } from '@vitest/snapshot';
import path from 'path-browserify';
import type { SnapshotCounts } from '../../protocol.ts';
import { likeNode, unsupported } from '../runtime/errors.ts';
import { host } from '../runtime/host.ts';

export const snapshots = new SnapshotClient({
  isEqual: (received, expected) => equals(received, expected, [iterableEquality, subsetEquality]),
});

let mayWrite: 'all' | 'new' | 'none' = 'new';

export function startSnapshots(testFile: string, update: boolean): Promise<void> {
  mayWrite = update ? 'all' : process.env.CI && process.env.CI !== 'false' ? 'none' : 'new';
  const exists = (file: string): boolean => host('stat', file) !== null;
  return snapshots.setup(testFile, {
    updateSnapshot: mayWrite,
    snapshotFormat: { printBasicPrototype: false },
    snapshotEnvironment: {
      getVersion: () => '1',
      getHeader: () => '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
      resolvePath: async (file) =>
        path.join(path.dirname(file), '__snapshots__', `${path.basename(file)}.snap`),
      resolveRawPath: async (file, raw) => path.resolve(path.dirname(file), raw),
      readSnapshotFile: async (file) => (exists(file) ? host('read', file, 'utf8') : null),
      removeSnapshotFile: async (file) => (exists(file) ? host('remove', file, false) : undefined),
      async saveSnapshotFile(file, text): Promise<void> {
        host('makeDirectory', path.dirname(file), true);
        host('writeFile', file, { encoding: 'utf8', text }, false);
      },
    },
  });
}

export async function finishSnapshots(file: File): Promise<SnapshotCounts> {
  for (const test of getTests(file)) {
    if (test.result?.state !== 'pass') snapshots.skipTest(file.filepath, test.fullTestName);
  }
  const { added, updated, unmatched, unchecked } = await snapshots.finish(file.filepath);
  return { added, updated, unmatched, unchecked };
}

let inlineCount = 0;

/**
 * Vitest's snapshot client locates an inline snapshot from a V8 stack trace, in order to rewrite the source.
 * We never rewrite it, so a made-up stack with a unique line number is enough.
 */
function distinctPlace(test: Test): Error {
  const place = `${test.file.filepath}:${++inlineCount}:1`;
  const stack = `Error\n    at __INLINE_SNAPSHOT_OFFSET_1__ (${place})\n    at ${place}`;
  return Object.assign(new Error(), { stack });
}

export const snapshotMatchers: Chai.ChaiPlugin = (chai, utils) => {
  const define = (name: string, isInline: boolean, subject: (assertion: object) => unknown): void => {
    function match(this: object, ...args: unknown[]): void {
      const test = utils.flag(this, 'vitest-test') as Test | undefined;
      if (!test) throw new Error(`'${name}' cannot be used without test context`);
      if (utils.flag(this, 'negate')) throw new Error(`${name} cannot be used with "not"`);
      const properties = typeof args[0] === 'object' ? (args.shift() as object) : undefined;
      const written = isInline ? (args.shift() as string | undefined) : undefined;
      const received = subject(this);
      // Vitest would write the snapshot into the test's source and pass. We pass, and leave the source alone.
      if (isInline && (mayWrite === 'all' || (written === undefined && mayWrite === 'new'))) return;
      const result = snapshots.match({
        received,
        properties,
        isInline,
        message: args[0] as string | undefined,
        filepath: test.file.filepath,
        name: test.fullTestName,
        testId: test.id,
        inlineSnapshot: written && stripSnapshotIndentation(written),
        error: isInline ? distinctPlace(test) : undefined,
      });
      if (!result.pass) {
        throw Object.assign(new Error(result.message()), {
          actual: result.actual,
          expected: result.expected,
        });
      }
    }
    utils.addMethod(chai.Assertion.prototype, name, wrapAssertion(utils, name, match));
  };
  const value = (assertion: object): unknown => utils.flag(assertion, 'object');
  const thrown = (assertion: object): unknown => {
    if (utils.flag(assertion, 'promise')) return value(assertion);
    try {
      (value(assertion) as () => unknown)();
    } catch (error) {
      likeNode(error);
      return error;
    }
    throw new Error("snapshot function didn't throw");
  };
  define('toMatchSnapshot', false, value);
  define('toMatchInlineSnapshot', true, value);
  define('toThrowErrorMatchingSnapshot', false, thrown);
  define('toThrowErrorMatchingInlineSnapshot', true, thrown);
  utils.addMethod(chai.Assertion.prototype, 'toMatchFileSnapshot', unsupported('toMatchFileSnapshot'));
  utils.addMethod(chai.expect, 'addSnapshotSerializer', addSerializer);
};
