import EventEmitter from 'events/events.js';
import { assert, strictAssert } from '../node/assert.ts';
import { childProcess } from '../node/child-process.ts';
import { crypto, webcrypto } from '../node/crypto.ts';
import { fs, fsPromises } from '../node/fs.ts';
import { createStdin, readline } from '../node/input.ts';
import { os, querystring, streamConsumers, timerPromises, url, type Timers } from '../node/small-modules.ts';
import { createTestModule } from '../node/test.ts';
import { util } from '../node/util.ts';
import { notSimulated } from '../runtime/errors.ts';
import { library } from '../runtime/host.ts';

/** `path` and `module` come from the loader. */
const MODULES: Record<string, (timers: Timers) => unknown> = {
  'node:assert': () => assert,
  'node:assert/strict': () => strictAssert,
  'node:buffer': () => library('buffer'),
  'node:child_process': () => childProcess,
  'node:console': () => console,
  'node:crypto': () => crypto,
  'node:events': () => EventEmitter,
  'node:fs': () => fs,
  'node:fs/promises': () => fsPromises,
  'node:os': () => os,
  'node:perf_hooks': () => ({ performance }),
  'node:process': () => process,
  'node:querystring': () => querystring,
  'node:readline': () => readline,
  'node:stream/consumers': () => streamConsumers,
  'node:test': createTestModule,
  'node:timers': (timers) => timers,
  'node:timers/promises': timerPromises,
  'node:url': () => url,
  'node:util': () => util,
  'node:util/types': () => util.types,
};

function load(id: string, timers: Timers): unknown {
  const create = MODULES[id];
  if (create) return create(timers);
  if (id.startsWith('node:')) throw notSimulated(`The module ${id}`);
  throw new Error(`${id} can be imported only by tests. Run them with "npx vitest run".`);
}

export default { load, createStdin, webcrypto };
