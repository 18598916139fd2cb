import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { singleQuoted } from '../../../../core/quoting.ts';
import { WORKSPACE_ROOT } from '../../../../core/workspace-port.ts';
import type { Output } from '../../../program.ts';
import { Bench } from '../../../testing/bench.ts';

/** What a run decided. Real Vitest's and ours should be equal. */
export interface Verdicts {
  exitCode: number;
  /** File → its status, then `status: suite > test` for each of its tests. */
  files: Record<string, string[]>;
  /** The `Test Files`, `Tests` and `Errors` lines of the summary. */
  summary: string[];
}

export interface Run extends Verdicts {
  /** `file > suite > test` → each error's first line and its file and line, from the FAIL blocks. */
  messages: Record<string, string[]>;
}

interface Settings {
  /** Given after `vitest run`. */
  args?: string[];
  env?: Record<string, string>;
}

interface JsonReport {
  testResults: {
    name: string;
    status: string;
    assertionResults: {
      ancestorTitles: string[];
      title: string;
      status: string;
    }[];
  }[];
}

const VITEST = dirname(createRequire(import.meta.url).resolve('vitest/package.json'));
const REPORT = 'vitest-report.json';
const REPORTERS = ['--reporter=default', '--reporter=json', `--outputFile=${REPORT}`];

/**
 * Runs a workspace's tests under real Vitest, in a temporary folder, and under ours. Real Vitest runs
 * the code on this machine, unsandboxed. Files with absolute paths are given to ours alone.
 */
export async function compareWithRealVitest(
  files: Readonly<Record<string, string>>,
  settings: Settings = {},
): Promise<{ real: Verdicts; simulated: Verdicts }> {
  const [real, simulated] = await Promise.all([runReal(files, settings), runSimulated(files, settings)]);
  const verdicts = ({ messages: _messages, ...rest }: Run): Verdicts => rest;
  return { real: verdicts(real), simulated: verdicts(simulated) };
}

export async function runSimulated(
  files: Readonly<Record<string, string>>,
  { args = [], env = {} }: Settings = {},
): Promise<Run> {
  const bench = Bench.with(files);
  const words = [...args, ...REPORTERS].map(singleQuoted);
  const output = await bench.shell(`vitest run ${words.join(' ')}`, { env });
  return readRun(WORKSPACE_ROOT, output, bench.files[REPORT]);
}

export async function runReal(
  files: Readonly<Record<string, string>>,
  { args = [], env = {} }: Settings = {},
): Promise<Run> {
  const outer = await realpath(await mkdtemp(join(tmpdir(), 'turnlab-vitest-')));
  const root = join(outer, 'workspace');
  try {
    await mkdir(root);
    await mkdir(join(outer, 'node_modules'));
    await symlink(VITEST, join(outer, 'node_modules/vitest'), 'junction');
    for (const [path, content] of Object.entries(files)) {
      if (path.startsWith('/')) continue;
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), content);
    }
    const command = [join(VITEST, 'vitest.mjs'), 'run', ...args, ...REPORTERS];
    const options = {
      cwd: root,
      env: { PATH: process.env.PATH, NO_COLOR: '1', TZ: 'UTC', LANG: 'en_US.UTF-8', ...env },
    };
    const output = await new Promise<Output>((resolve) => {
      const child = execFile(process.execPath, command, options, (_error, stdout, stderr) => {
        resolve({ exitCode: child.exitCode ?? -1, stdout, stderr });
      });
    });
    return readRun(root, output, await readFile(join(root, REPORT), 'utf8').catch(() => undefined));
  } finally {
    await rm(outer, { recursive: true, force: true });
  }
}

function readRun(root: string, { exitCode, stdout, stderr }: Output, json = '{"testResults":[]}'): Run {
  const summary = stdout.match(/(?<=^ +)(Test Files|Tests|Errors) {2}.*/gm) ?? [];
  const run: Run = { exitCode, summary: [...summary], files: {}, messages: {} };
  for (const { name, status, assertionResults } of (JSON.parse(json) as JsonReport).testResults) {
    const file = relative(root, name);
    const lines = (run.files[file] = [status]);
    for (const test of assertionResults) {
      const title = [...test.ancestorTitles, test.title].join(' > ');
      lines.push(`${test.status}: ${title}`);
    }
  }
  for (const [, titles = '', headline = '', rest = ''] of stderr.matchAll(
    /((?:^ FAIL .*\n)+)(.*)\n([^⎯]*)/gm,
  )) {
    const place = /^ ❯ (?:.* )?(?!\.\.)(\S+:\d+):\d+$/m.exec(rest)?.[1] ?? '';
    for (const title of titles.replaceAll(' FAIL  ', '').trim().split('\n')) {
      // A file that does not load fails in the words of Vite's compiler.
      if (!title.endsWith(' ]')) (run.messages[title] ??= []).push(headline, place);
    }
  }
  return run;
}
