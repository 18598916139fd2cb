/** The guest behind `node` and `tsx`. */
import { startProcess } from './runtime/globals.ts';
import { NODE_VERSION } from '../protocol.ts';
import { format } from './runtime/console.ts';
import { defineLazily, withCode } from './runtime/errors.ts';
import { runEventLoop, type LoopListener } from './runtime/event-loop.ts';
import { host } from './runtime/host.ts';
import { Loader } from './runtime/loader.ts';
import type { GuestProcess } from './runtime/process.ts';

/** Node's exit code for a top-level `await` that nothing will ever settle. */
const UNSETTLED = 13;
const GLOBAL_UNDER_EVAL = [
  'assert',
  'child_process',
  'events',
  'fs',
  'os',
  'path',
  'readline',
  'url',
  'util',
];

export default function main(): void {
  const launch = host('start');
  const { task } = launch;
  if (task.kind !== 'script') return;
  const process = startProcess(launch);
  const listener = createListener(process);
  const loader = new Loader({ strictImports: true });
  const require = loader.createRequire(task.path);
  for (const name of task.evaluated ? GLOBAL_UNDER_EVAL : [])
    defineLazily(globalThis, name, () => require(name));

  let finished = false;
  runEventLoop(() => {
    for (const specifier of task.preload) loader.createRequire(`${launch.cwd}/[preload]`)(specifier);
    loader
      .runMain(task.path)
      .catch((error: unknown) => listener.uncaughtException(error))
      .finally(() => (finished = true));
    if (task.print) console.log(require(task.path));
  }, listener);
  runEventLoop(() => process.emit('beforeExit', Number(process.exitCode ?? 0)), listener);
  const unsettled = !finished && host('describeModule', task.path).format === 'module';
  runEventLoop(() => process.exit(process.exitCode ?? (unsettled ? UNSETTLED : 0)), listener);
}

function createListener(process: GuestProcess): LoopListener {
  const exit = process.exit.bind(process);
  const uncaughtException = (error: unknown): void => {
    if (process.emit('uncaughtException', error)) return;
    host('write', 'stderr', `${format([error])}\n\nNode.js v${NODE_VERSION}\n`);
    exit(1);
  };
  return {
    uncaughtException,
    unhandledRejection(reason, promise) {
      if (process.emit('unhandledRejection', reason, promise)) return;
      const message = `A promise was rejected with the reason "${format([reason])}", and nothing handled it.`;
      uncaughtException(
        reason instanceof Error ? reason : withCode('ERR_UNHANDLED_REJECTION', new Error(message)),
      );
    },
  };
}
