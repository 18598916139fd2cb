import type { Script } from './engine/machine.ts';
import buffer from './guest/libraries/buffer.ts?guest';
import builtins from './guest/libraries/builtins.ts?guest';
import fakeTimers from './guest/libraries/fake-timers.ts?guest';
import inspect from './guest/libraries/inspect.ts?guest';
import web from './guest/libraries/web.ts?guest';
import node from './guest/node-main.ts?guest';
import vitest from './guest/vitest-main.ts?guest';
import type { LibraryName } from './protocol.ts';

/** The programs that a machine can start with. */
export const GUESTS = {
  node: { source: node, filename: 'node:internal/main' },
  vitest: { source: vitest, filename: 'node:internal/vitest' },
} satisfies Record<string, Script>;

export type GuestName = keyof typeof GUESTS;

/** Most programs need none of these, so QuickJS parses each only when it is first used. */
export const LIBRARIES: Record<LibraryName, string> = {
  buffer,
  builtins,
  'fake-timers': fakeTimers,
  inspect,
  web,
};
