import { toBytes } from '../../../files/bytes.ts';
import { Halt } from '../../halt.ts';
import { MOST_MEMORY, type Imports } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import { descriptorCalls } from './descriptor-calls.ts';
import { returningErrors, valueOrFailure } from './errors.ts';
import { metadataCalls } from './metadata-calls.ts';
import { FLAGS, inMemory, Stream } from './open-file.ts';
import { pathCalls } from './path-calls.ts';
import type { System } from './system.ts';
import { timeCalls } from './time-calls.ts';

/** What our Python modules can ask for, beyond the system calls. Arguments and answers are JSON. */
export type HostCalls = Record<string, (...args: never[]) => unknown>;

/** `guest/_turnlab/host.py` reads each answer from this descriptor. */
const ANSWERS = 1023;
const TICKS_PER_HOST_CALL = 2000;
const TICKS_PER_CHARACTER = 2;
const ABORTED = 134;

/** Everything that CPython can call. Any other import ends the program, and is named. */
export function importsOf(system: System, hostCalls: HostCalls): Imports {
  const { python } = system;
  const { memory } = python;
  const exit = (code: number): never => {
    python.flush();
    throw new Halt({ kind: 'exit', code: code & 255 });
  };
  return returningErrors({
    ...descriptorCalls(system),
    ...pathCalls(system),
    ...metadataCalls(system),
    ...timeCalls(system),
    exit,
    proc_exit: exit,
    _abort_js: () => exit(ABORTED),
    __call_sighandler: (handler: Pointer, signal: number) => python.callPointer(handler, signal),
    _emscripten_runtime_keepalive_clear: () => undefined,
    _Py_CheckEmscriptenSignals_Helper: () => 0,
    _Py_emscripten_runtime: () => 0,
    emscripten_get_heap_max: () => MOST_MEMORY,
    emscripten_resize_heap: (bytes: number) => Number(python.growTo(bytes >>> 0)),
    random_get: (start: Pointer, length: number) => {
      python.charge(2 * length);
      memory.write(
        start,
        new Uint8Array(length).map(() => system.randomByte()),
      );
    },
    // C's `system` takes a text and returns a number, so it serves as the line to the host.
    _emscripten_system: (request: Pointer) => answerGuest(system, hostCalls, memory.text(request)),
  });
}

function answerGuest(system: System, hostCalls: HostCalls, request: string): number {
  system.python.charge(TICKS_PER_HOST_CALL + request.length * TICKS_PER_CHARACTER);
  const [name, ...args] = JSON.parse(request) as [string, ...never[]];
  const call = Object.hasOwn(hostCalls, name) ? hostCalls[name] : undefined;
  const answer = toBytes(JSON.stringify(valueOrFailure(() => call?.(...args) ?? null)));
  system.descriptors.set(ANSWERS, new Stream(inMemory(answer), FLAGS.readOnly));
  return answer.length;
}
