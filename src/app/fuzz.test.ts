import fc from 'fast-check';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { UNCONFINED } from '../core/policy/access.ts';
import { damaged, runs } from '../core/testing/fuzz.ts';
import { packScenario, unpackScenario } from '../scenario/carried.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import { parseRules } from '../scenario/rules/rules-file.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { readAddress } from './compare/address.ts';
import { parseRoute, playLink } from './routing/route.ts';

test('a patch is applied whole, or refused with a reason and no change', async () => {
  const workspace = createWorkspace({ files: { a: 'one\ntwo\nthree\n', 'd/b': 'b' }, hosts: {} });
  const patches = [
    '*** Update File: a\n@@ one\n-two\n+2\n three\n*** End of File\n*** Add File: n/c\n+c\n',
    '*** Update File: d/b\n*** Move to: e\n@@\n-b\n+e\n*** Delete File: a\n',
  ].map((body) => `*** Begin Patch\n${body}*** End Patch`);
  const job = { access: UNCONFINED, directory: '/workspace', env: {}, now: 0, timeLimit: 1000, seed: 0 };
  const property = fc.asyncProperty(
    damaged(patches, ['*** ', '@@', '../', '/', '+', '-', ' ', 'd', '*** Add File: d\n']),
    async (patch) => {
      workspace.inspectPatch(workspace.initial, { ...job, patch });
      const { exitCode, stderr, changes } = await workspace.execute(workspace.initial, {
        ...job,
        kind: 'patch',
        patch,
      });
      if (exitCode !== 0)
        expect({ changes, explained: stderr !== '' }).toEqual({ changes: [], explained: true });
    },
  );
  await fc.assert(property, runs(10));
});

test('a rules file gives whole rules, or problems that lie inside it', () => {
  const rules =
    '# push\nprefix_rule(pattern=["git", ["push", \'pull\']], decision="prompt", justification="""a\nb""", match=["git push x"], not_match=[["git"]],)\nprefix_rule(["rm"])';
  const property = fc.property(
    damaged([rules], ['"', "'", '[', ']', '(', ')', ',', '=', '\\', '#', 'r"']),
    (text) => {
      const parsed = parseRules(text);
      for (const { offset, mistake } of parsed.problems)
        expect([offset >= 0 && offset <= text.length, wordProblem(mistake, 'en').length > 0]).toEqual([
          true,
          true,
        ]);
      for (const { pattern } of parsed.rules)
        expect(pattern.length > 0 && pattern.every(({ length }) => length > 0)).toBe(true);
    },
  );
  fc.assert(property, runs(10));
});

test('any address leads to a screen, and a run that is read from one is written back the same', () => {
  const run =
    'variant=a&set=1.toolCalls-4&set=2.rules-&do=1.2.recording-say-%E4%BD%A0&do=1.3.executing-edit-["a",3,1,"x"]&do=1.4.sampling-final-["a","risks","b"]';
  const links = [
    `#/play/a?v=1&${run}&at=1.4.recording`,
    `#/compare/a?${new URLSearchParams({ a: run, b: '', at: 'a-1.1.sampling' })}`,
    '#/glossary/gate',
  ];
  const property = fc.property(
    damaged(links, ['%', '&', '=', '-', '.', '?', '/', '"', '%ED%A0%80', '1e400', '__proto__']),
    (link) => {
      const route = parseRoute(link);
      if (route.screen === 'compare') expect(readAddress(route.scenario, route.query)).toBeDefined();
      if (route.screen === 'play') expect(parseRoute(playLink(route.run, route.at))).toEqual(route);
      else if ('scenario' in route) expect(playLink({ scenario: route.scenario })).toMatch(/^#\/play\//);
    },
  );
  fc.assert(property, runs(10));
});

test('a scenario in a link comes back exactly, or not at all', () => {
  const text = 'version: 1\nid: 课\ntask: Go.\nmodel: [final: Done.]\n';
  expect(
    strFromU8(
      unpackScenario('c8jn5f.K0stKs7Mz7NSMOTKTLFSeLF-H1dJYnG2lYJ7vh5Xbn5Kao6VQnRaZl4ikHbJz0vVi-UCAA'),
    ),
  ).toBe(text);
  const property = fc.property(damaged([packScenario(text)], ['.', '-', 'A']), (packed) => {
    const bytes = unpackScenario(packed);
    expect(bytes === null || strFromU8(bytes) === text).toBe(true);
  });
  fc.assert(property, runs(5));
});
