import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { lessonOf } from './lesson.ts';
import { planOf, play } from './testing/play.ts';

const FOLDER = join(import.meta.dirname, '../../scenarios/login-timeout');

async function loginTimeout(edit = (text: string) => text) {
  const {
    workspace,
    variants: _variants,
    lesson: _lesson,
    quiz: _quiz,
    ...written
  } = parse(edit(readFileSync(join(FOLDER, 'scenario.yaml'), 'utf8')));
  const root = join(FOLDER, workspace);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const files = Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
  const run = await play({ ...written, files });
  const { notes, leftAt } = lessonOf(planOf({ ...written, files }), run.events);
  const stepAt = (seq: number) => run.steps[run.events[seq]!.request - 1];
  return { ...run, noted: [...notes.keys()].map(stepAt), left: leftAt === null ? null : stepAt(leftAt) };
}

it('shows every note of the nine-step run, and no warning', async () => {
  expect(await loginTimeout()).toMatchObject({
    samplings: 9,
    reason: 'verified',
    warnings: [],
    noted: ['search', 'read-login', 'fix-units', 'test', 'read-error', 'fix-mock', 'retest', 'diff'],
    left: null,
  });
});

it('shows no note from the step whose result the author did not foresee', async () => {
  const run = await loginTimeout((text) => text.replace('* 1000', '* 10'));
  expect(run).toMatchObject({
    reason: 'handoff',
    noted: ['search', 'read-login', 'fix-units'],
    left: 'test',
  });
});
