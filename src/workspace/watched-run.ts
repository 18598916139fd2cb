/** Runs one program in a workspace of its own, and reports what it does there. Labs grade by this. */
import { singleQuoted } from '../core/quoting.ts';
import { WORKSPACE_ROOT, type Job } from '../core/workspace-port.ts';
import { layOver } from './files/overlay.ts';
import { SYSTEM } from './files/system.ts';
import { withFirstCommit } from './git/first-commit.ts';
import type { HttpRequest, HttpResponse } from './hosts.ts';
import type { Limit } from './limits.ts';
import { Machine } from './machine.ts';
import type { Output } from './program.ts';
import { runCommandLine } from './shell/run.ts';
import { ignoreFilesOf, Versions, visibleFiles } from './versions.ts';

export interface Setting {
  /** Committed, as in any workspace. */
  files: Readonly<Record<string, string>>;
  env: Readonly<Record<string, string>>;
  /** The one host that can be reached. */
  host: string;
  /** The part of a call's computing allowance that it gets, from 0 to 1. */
  share: number;
}

/** A command that the program started. */
export interface Child extends Output {
  /** The line that it gave, and then the text of each shell that this started, as with `bash -c`. */
  scripts: string[];
}

/** `at` is in virtual milliseconds. */
export interface Watcher {
  onRequest(request: HttpRequest, path: string, at: number): HttpResponse;
  onChild(child: Child, at: number): void;
  /** Asked after each of those. The program is stopped once it is true. */
  hasSeenEnough(): boolean;
}

export interface WatchedRun extends Output {
  stoppedAt: Limit | 'time' | null;
  files: Record<string, string>;
}

/** Long enough for any wait between retries, and still finite. */
const TIME_LIMIT = 1e12;

/** Runs `interpreter FILE ARGUMENT…`. */
export async function runWatched(
  program: { interpreter: string; file: string; source: string; args: readonly string[] },
  { files, env, host, share }: Setting,
  watcher: Watcher,
): Promise<WatchedRun> {
  const start = layOver(SYSTEM, { ...files, [program.file]: program.source });
  const job: Job = {
    kind: 'shell',
    command: [program.interpreter, program.file, ...program.args].map(singleQuoted).join(' '),
    access: { writable: 'anywhere', readOnly: [], network: [host] },
    directory: WORKSPACE_ROOT,
    env,
    now: 0,
    timeLimit: TIME_LIMIT,
    seed: 0,
  };
  const machine = new Machine(withFirstCommit(start, new Versions(ignoreFilesOf(start)).rules), {}, job);
  machine.computeLeft *= share;
  const stopIfEnough = (): void => {
    if (watcher.hasSeenEnough()) machine.outOfCompute();
  };

  machine.network.services.set(host, (request, path) => {
    const response = watcher.onRequest(request, path, machine.clock.slept);
    stopIfEnough();
    return response;
  });

  // The first shell starts the program, so the second is a child of the program's.
  let depth = 0;
  let scripts: string[] = [];
  machine.aroundScript = async (source, run) => {
    const isChild = ++depth === 2;
    if (isChild) scripts = [];
    scripts.push(source);
    const at = machine.clock.slept;
    const output = await run().finally(() => depth--);
    if (isChild) watcher.onChild({ ...output, scripts }, at);
    stopIfEnough();
    return output;
  };

  const output = await runCommandLine(machine, job);
  if (machine.loadFailure) throw machine.loadFailure;
  const { [program.file]: _own, ...left } = visibleFiles(machine.files.root);
  return {
    ...output,
    stoppedAt: machine.stopped === 'compute' ? machine.limit : machine.stopped,
    files: left,
  };
}
