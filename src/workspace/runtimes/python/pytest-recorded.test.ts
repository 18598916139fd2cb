import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Bench } from '../../testing/bench.ts';
import { comparable, verdicts } from './testing/pytest-output.ts';

interface Answer {
  exitCode: number;
  stdout: string;
  stderr: string;
}

interface Project {
  name: string;
  files: Record<string, string>;
  /** `verdictsOnly` marks output that docs/pytest.md lists as different. */
  runs: (Answer & { shell: string; verdictsOnly?: true })[];
}

interface Case {
  name: string;
  files: Record<string, string>;
  shell: string;
  exitCode: number;
  sees: string[];
  output: string;
}

const FOLDER = 'fixtures/recorded/pytest';
const read = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

const whole = ({ exitCode, stdout, stderr }: Answer): string =>
  comparable(`exit code ${exitCode}\n${stdout}\nstandard error:\n${stderr}`);
const brief = ({ exitCode, stdout }: Answer): string => [exitCode, ...verdicts(stdout)].join('\n');

describe.each(readdirSync(FOLDER))('pytest gives the answers of the real one in %s', (file) => {
  test.each(read(`${FOLDER}/${file}`) as Project[])('$name', async ({ files, runs }) => {
    const bench = Bench.with(files);
    for (const run of runs) {
      const form = run.verdictsOnly ? brief : whole;
      expect.soft(form(await bench.shell(run.shell)), run.shell).toBe(form(run));
    }
  });
});

describe('pytest gives the answers of the real one in python.json', () => {
  const { cases } = read('fixtures/recorded/python.json') as { cases: Case[] };
  test.each(cases.filter(({ name }) => name.startsWith('pytest:')))('$name', async (recorded) => {
    const { exitCode, stdout } = await Bench.with(recorded.files).shell(`{ ${recorded.shell}; } 2>&1`);
    expect(comparable(stdout)).toBe(comparable(recorded.output));
    for (const text of recorded.sees) expect(stdout).toContain(text);
    expect(exitCode).toBe(recorded.exitCode);
  });
});
