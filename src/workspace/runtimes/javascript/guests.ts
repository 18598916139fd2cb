import type { Script } from './engine/machine.ts';
import buffer from './guest/libraries/buffer.ts?guest';
import builtins from './guest/libraries/builtins.ts?guest';
import fakeTimers from './guest/libraries/fake-timers.ts?guest';
import fetch from './guest/libraries/fetch.ts?guest';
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

const LIBRARIES: Record<LibraryName, string> = {
  buffer,
  builtins,
  'fake-timers': fakeTimers,
  fetch,
  inspect,
  web,
};

/** A library that is not common runs only when a program first uses it. */
export function libraryScript(name: LibraryName): Script {
  return { source: LIBRARIES[name], filename: `node:internal/${name}` };
}

/** So many programs use these that they are loaded once, with the guest. They must not call the host as they load. */
export const COMMON_LIBRARIES = (['buffer', 'builtins', 'fetch'] as const).map(libraryScript);
