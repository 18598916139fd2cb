/** What the modules in `guest/_turnlab/` ask of the host. */
import { TEMPORARY } from '../../../core/workspace-port.ts';
import { toBytes } from '../../files/bytes.ts';
import { resolvePath } from '../../files/paths.ts';
import type { HttpRequest } from '../../hosts.ts';
import { Halt } from '../halt.ts';
import type { Journal } from './journal.ts';
import { LEFT_OUT } from './left-out.ts';
import { INSTALLED } from './pip.ts';
import type { Printed } from './printed.ts';
import type { PythonProcess } from './process.ts';
import { inMemory, FLAGS, OpenFile } from './system/open-file.ts';
import type { HostCalls } from './system/imports.ts';
import type { System } from './system/system.ts';
import type { TestReport } from './test-report.ts';
import { zoneChanges } from './zone-changes.ts';

/** Checks run with `/tmp` emptied, so nothing that is kept here can sway them. */
const CACHE = `${TEMPORARY}/.pytest_cache`;
const TICKS_PER_ZONE = 3_000_000;
/** Seconds, and more than any call may take. JSON has no infinity. */
const FOR_EVER = 1e9;

/** What lasts when a program is started again. */
export interface Caller {
  readonly process: PythonProcess;
  readonly journal: Journal;
  readonly printed: Printed;
  readonly tests: TestReport;
  /** The file that it runs, if it runs one. */
  script: string | null;
}

interface Child {
  command: string;
  cwd: string;
  env: Record<string, string>;
  /** The descriptors that it gets as its standard input, output and error. */
  streams: [number, number, number];
  /** Seconds. */
  timeLimit: number | null;
  /** It leaves the clock alone, and the parent waits out the time that it took. */
  inBackground: boolean;
}

export function hostCalls(job: Caller, { clock, descriptors, disk, python }: System): HostCalls {
  const { process, journal, tests, printed } = job;
  const cacheFile = (key: string): string => `${CACHE}/${encodeURIComponent(key).replaceAll('.', '%2E')}`;
  /** Makes a call happen only the first time that the program gets there. */
  const once =
    <Args extends unknown[], Value>(call: (...args: Args) => Value) =>
    (...args: Args): Value =>
      journal.ask(() => call(...args));

  const runChild = once(
    ({ command, cwd, env, timeLimit, inBackground }: Child, stdin: Uint8Array): ChildResult => {
      const options = { cwd, env, stdin, timeLimit: milliseconds(timeLimit) };
      const run = (): Promise<ChildResult> => process.shell(command, options);
      const runInBackground = async (): Promise<ChildResult> => {
        const { value, endsAt } = await process.clock.alongside(run);
        return { ...value, secondsLeft: (endsAt - process.clock.slept) / 1000 };
      };
      throw new Halt({ kind: 'shell', run: inBackground ? runInBackground : run });
    },
  );

  return {
    launch(script: string | null) {
      job.script = script && resolvePath(process.cwd, script);
      return process.env;
    },
    leftOut: () => LEFT_OUT,
    sleep: (seconds: number) => clock.sleep(Math.ceil(seconds * 1e6)),
    child(child: Child) {
      const [input, output, errors] = child.streams;
      const result = runChild(child, descriptors.get(input).unread);
      const { exitCode, stdout, stderr, cutShort, secondsLeft = 0 } = result;
      if (stdout !== '') descriptors.get(output).write(toBytes(stdout));
      if (stderr !== '') descriptors.get(errors).write(toBytes(stderr));
      clock.catchUp();
      return [cutShort ? null : exitCode, Math.min(secondsLeft, FOR_EVER)];
    },
    fetch(request: HttpRequest, timeLimit: number | null) {
      try {
        return journal.ask(() => process.fetch(request, milliseconds(timeLimit)));
      } finally {
        clock.catchUp();
      }
    },
    installed: () => INSTALLED,
    elapsed: once(() => process.clock.slept / 1000),
    memoryFile: () => descriptors.add(new OpenFile(inMemory(), FLAGS.readWrite)),
    hardLink: (existing: string, path: string) => disk.at(path, (files) => files.hardLink(existing, path)),
    zoneChanges(zone: string) {
      python.charge(TICKS_PER_ZONE);
      return zoneChanges(zone);
    },
    readCache: once((key: string) =>
      process.files.find(cacheFile(key))?.kind === 'file' ? process.files.readText(cacheFile(key)) : null,
    ),
    writeCache: once((key: string, text: string) => process.files.keepCache(cacheFile(key), text)),
    outputMark: once(() => printed.mark),
    outputSince: once((mark: number) => printed.stdoutSince(mark)),
    testsBegin: once(() => tests.begin()),
    testResult: once(tests.result.bind(tests)),
    testError: once(tests.error.bind(tests)),
    testsPrinted: once(tests.printed.bind(tests)),
    testsEnd: once(() => tests.end()),
  };
}

type ChildResult = Awaited<ReturnType<PythonProcess['shell']>> & { secondsLeft?: number };

const milliseconds = (seconds: number | null): number | undefined =>
  seconds === null ? undefined : Math.ceil(seconds * 1000);
