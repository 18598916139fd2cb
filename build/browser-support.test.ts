import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { browserCheck } from './browser-support.ts';

const BROWSER = `
  var window = this, verdict = 'fine', script = { noModule: false };
  var structuredClone = Object, Worker = Object, HTMLDialogElement = Object, addEventListener = Object;
  var CSS = { supports: () => true };
  var document = {
    documentElement: { setAttribute: (_name, value) => (verdict = value) },
    createElement: () => script,
    querySelector: () => ({}),
  };`;

test.each([
  ['', 'fine'],
  ['script = {}', 'unable'],
  ['delete Array.prototype.toSorted', 'unable'],
  ['RegExp = () => { throw new SyntaxError() }', 'unable'],
  ['WebAssembly = undefined', 'partly'],
  ['CSS.supports = (rule) => !rule.includes(":has")', 'partly'],
])('a browser in which %j is %s', (change, verdict) => {
  expect(runInNewContext(`${BROWSER};${change};${browserCheck()};verdict`)).toBe(verdict);
});

test('the check can be read by any browser', () => {
  expect(() => parse(browserCheck(), { ecmaVersion: 5 })).not.toThrow();
});

test('the page and the docs name the same versions', () => {
  const versions = (path: string) => readFileSync(path, 'utf8').match(/(?:Edge|Firefox|Safari) [\d.]*\d/g);
  expect(versions('index.html')).toEqual(['Edge 111', 'Firefox 121', 'Safari 16.4']);
  expect(versions('docs/deploying.md')?.slice(0, 3)).toEqual(versions('index.html'));
});
