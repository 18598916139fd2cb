import EventEmitter from 'events/events.js';
import path from 'path-browserify';
import { NODE_VERSION, type Launch, type Stream } from '../../protocol.ts';
import { defineLazily, withCode } from './errors.ts';
import { nextTick, now } from './event-loop.ts';
import { host, library } from './host.ts';
import { setLocalZone } from './time-zone.ts';

export interface GuestProcess extends EventEmitter {
  env: Record<string, string | undefined>;
  exitCode: number | string | undefined;
  exit(code?: number | string): never;
}

export function createProcess(launch: Launch): GuestProcess {
  const startedAt = now();
  setLocalZone(launch.env.TZ ?? '');
  let cwd = launch.cwd;
  let exiting = false;
  const hrtime = ([seconds, nanoseconds] = [0, 0]): number[] => {
    const elapsed = (now() - startedAt) * 1e6 - (seconds * 1e9 + nanoseconds);
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const process: GuestProcess = Object.assign(new EventEmitter(), {
    title: 'node',
    argv: launch.argv,
    argv0: 'node',
    execArgv: [],
    execPath: launch.argv[0],
    // As in Node, whatever is assigned becomes a string.
    env: new Proxy(launch.env, {
      set(env, name, value) {
        if (name === 'TZ') setLocalZone(String(value));
        return Reflect.set(env, name, String(value));
      },
      deleteProperty(env, name) {
        if (name === 'TZ') setLocalZone('');
        return Reflect.deleteProperty(env, name);
      },
    }),
    pid: 4242,
    platform: 'linux',
    arch: 'x64',
    version: `v${NODE_VERSION}`,
    versions: { node: NODE_VERSION },
    exitCode: undefined,
    stdout: outputStream('stdout'),
    stderr: outputStream('stderr'),
    nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(now() - startedAt) * 1_000_000n }),
    uptime: () => (now() - startedAt) / 1000,
    cwd: () => cwd,
    chdir(directory: string): void {
      const target = path.resolve(cwd, directory);
      if (host('stat', target)?.kind !== 'directory') {
        throw withCode(
          'ENOENT',
          new Error(`ENOENT: no such file or directory, chdir '${cwd}' -> '${directory}'`),
        );
      }
      cwd = target;
    },
    emitWarning: (warning: unknown) => host('write', 'stderr', `(node:4242) Warning: ${String(warning)}\n`),
    exit(code?: number | string): never {
      if (code !== undefined) process.exitCode = code;
      if (!exiting) {
        exiting = true;
        process.emit('exit', Number(process.exitCode ?? 0));
      }
      return host('exit', Number(process.exitCode ?? 0));
    },
  });
  defineLazily(process, 'stdin', () => library('builtins').createStdin());
  return Object.defineProperty(process, Symbol.toStringTag, { value: 'process' });
}

function outputStream(stream: Stream): EventEmitter {
  return Object.assign(new EventEmitter(), {
    fd: stream === 'stdout' ? 1 : 2,
    write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
      if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) {
        const message = 'The "chunk" argument must be of type string or an instance of Buffer or Uint8Array.';
        throw withCode('ERR_INVALID_ARG_TYPE', new TypeError(message));
      }
      host(
        'write',
        stream,
        typeof chunk === 'string' ? chunk : library('buffer').Buffer.from(chunk).toString(),
      );
      const done = rest.at(-1);
      if (typeof done === 'function') nextTick(done as () => void);
      return true;
    },
  });
}
