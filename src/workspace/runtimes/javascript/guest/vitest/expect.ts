import {
  addCustomEqualityTesters,
  ASYMMETRIC_MATCHERS_OBJECT,
  ChaiStyleAssertions,
  customMatchers,
  getState,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
  type ExpectStatic,
  type MatchersObject,
  type MatcherState,
} from '@vitest/expect';
import { getCurrentTest, type Test } from '@vitest/runner';
import * as chai from 'chai';
import { likeNode } from '../runtime/errors.ts';
import { snapshotMatchers } from './snapshots.ts';
import { retryUntil } from './waiting.ts';

type Matcher = (this: object, ...args: unknown[]) => unknown;

/** `toThrow('x is not defined')` should see the error in Node's words. */
const rewordedErrors: Chai.ChaiPlugin = (_chai, { flag }) => {
  const matchers = chai.Assertion.prototype as unknown as Record<string, Matcher>;
  for (const name of ['toThrow', 'toThrowError']) {
    const original = matchers[name] as Matcher;
    matchers[name] = function (...args): unknown {
      const subject: unknown = flag(this, 'object');
      likeNode(subject);
      if (typeof subject === 'function' && !flag(this, 'promise'))
        flag(this, 'object', rewording(subject as Matcher));
      return original.apply(this, args);
    };
  }
};

function rewording(subject: () => unknown): () => unknown {
  return new Proxy(subject, {
    apply(): unknown {
      try {
        return subject();
      } catch (error) {
        likeNode(error);
        throw error;
      }
    },
  });
}

const plugins = [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers];
for (const plugin of [...plugins, snapshotMatchers, rewordedErrors]) chai.use(plugin);

export function createExpect(test?: Test): ExpectStatic {
  const begin = (value: unknown, message?: string): Chai.Assertion => {
    setState({ assertionCalls: getState(expect).assertionCalls + 1 }, expect);
    const assertion = chai.expect(value, message);
    chai.util.flag(assertion, 'vitest-test', test ?? getCurrentTest());
    return assertion;
  };
  const { extend } = chai.expect as unknown as {
    extend: (target: ExpectStatic, added: MatchersObject) => void;
  };
  const expect = Object.assign(begin, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
    assert: chai.assert,
    addEqualityTesters: addCustomEqualityTesters,
    getState: () => getState(expect),
    setState: (state: Partial<MatcherState>) => setState(state, expect),
    extend: (matchers: MatchersObject) => extend(expect, matchers),
    soft(value: unknown, message?: string): Chai.Assertion {
      const assertion = begin(value, message);
      chai.util.flag(assertion, 'soft', true);
      return assertion;
    },
    poll(read: () => unknown, options: PollOptions = {}): unknown {
      begin(null); // However many tries it takes, it counts as one assertion.
      return polling(read, options, []);
    },
    unreachable: (message?: string) =>
      chai.assert.fail(`expected${message ? ` "${message}" ` : ' '}not to be reached`),
    assertions(expected: number): void {
      const explain = (): Error =>
        new Error(
          `expected number of assertions to be ${expected}, but got ${getState(expect).assertionCalls}`,
        );
      setState({ expectedAssertionsNumber: expected, expectedAssertionsNumberErrorGen: explain }, expect);
    },
    hasAssertions: () =>
      setState({ isExpectingAssertions: true, isExpectingAssertionsError: noAssertions() }, expect),
  }) as ExpectStatic;
  resetExpect(expect, test);
  expect.extend(customMatchers);
  return expect;
}

export const globalExpect = createExpect();
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: globalExpect, writable: true, configurable: true });

export function resetExpect(expect: ExpectStatic, test: Test | undefined): void {
  const state = { assertionCalls: 0, isExpectingAssertions: false, expectedAssertionsNumber: null };
  setState({ ...state, currentTestName: test?.fullTestName, testPath: test?.file.filepath }, expect);
}

/** Enforces `expect.assertions` and `expect.hasAssertions` once a test has run. */
export function checkAssertionCount(expect: ExpectStatic, required: boolean): void {
  const state = getState(expect);
  if ((state.expectedAssertionsNumber ?? state.assertionCalls) !== state.assertionCalls) {
    throw state.expectedAssertionsNumberErrorGen?.() ?? noAssertions();
  }
  if (state.assertionCalls > 0) return;
  if (state.isExpectingAssertions) throw state.isExpectingAssertionsError ?? noAssertions();
  if (required) throw noAssertions();
}

function noAssertions(): Error {
  return new Error('expected any number of assertion, but got none');
}

interface PollOptions {
  timeout?: number;
  interval?: number;
  message?: string;
}

/** Records a chain such as `.not.toBe(1)`, then tries it on fresh values until it holds. */
function polling(read: () => unknown, options: PollOptions, chain: string[]): unknown {
  return new Proxy(() => undefined, {
    get: (_target, key) => polling(read, options, [...chain, String(key)]),
    apply(_target, _self, args: unknown[]): Promise<unknown> {
      const { stack } = new Error();
      const attempt = async (): Promise<unknown> => {
        const assertion: object = chai.expect(await read(), options.message);
        const owner = chain.slice(0, -1).reduce((link, key) => Reflect.get(link, key) as object, assertion);
        return (Reflect.get(owner, chain.at(-1) ?? '') as Matcher).apply(owner, args);
      };
      return retryUntil(attempt, options, 'Matcher did not succeed in time.').catch((error: unknown) => {
        throw Object.assign(error as Error, { stack });
      });
    },
  });
}
