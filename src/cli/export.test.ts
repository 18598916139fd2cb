import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { needsPython } from '../learning/export/needs-python.ts';
import { exportScenarios } from './export.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath } from './scenario-files.ts';
import { folderWith, scenario } from './testing/folders.ts';
import { loadCliWords } from './words.ts';

const QUIZ = 'quiz: [{ id: end, predict: ending, why: So. }]';

async function exported(files: Record<string, string>, format: string) {
  const folder = folderWith(files);
  const out = join(folder, 'out');
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const status = await exportScenarios(
    [folder],
    { format, out, site: 'https://example.edu/' },
    await loadCliWords('en'),
  );
  return { status, written: existsSync(out), stderr: stderr.mock.calls.join('') };
}

test.each(['link', 'gift'])(
  '%s is still written for a run that ends wrongly, with a warning',
  async (format) => {
    expect(
      await exported({ 'a.yaml': scenario('a', `expect: { ending: failed }\n${QUIZ}`) }, format),
    ).toEqual({
      status: 0,
      written: true,
      stderr: expect.stringMatching(/a\.yaml:5:\d+: warning: students will run into this\. The run ends/),
    });
  },
);

test('two scenarios with one id are named', async () => {
  expect(await exported({ 'a.yaml': scenario('x', QUIZ), 'b.yaml': scenario('X', QUIZ) }, 'gift')).toEqual({
    status: 2,
    written: false,
    stderr: expect.stringMatching(/a\.yaml and .*b\.yaml\. Give one another/),
  });
});

test('of the bundled lessons, only the one in Python would bring it into an export', () => {
  const scenarios = findScenarios('scenarios').map((path) => loadScenarioPath(path).scenario);
  const lessons = scenarios.filter(({ lab }) => !lab);
  expect(lessons.filter(needsPython).map(({ id }) => id)).toEqual(['shop-python']);
});
