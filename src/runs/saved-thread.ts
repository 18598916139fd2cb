/** Writes and reads the file of a saved thread. It brings a validator, so `run.ts` loads it only when needed. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { SavedThreadError } from './saved-thread/error.ts';
import { fromFile, toFile } from './saved-thread/mapping.ts';
import type { SavedThread } from './saved-thread/thread.ts';
import { migrateVersion1, version1 } from './saved-thread/version-1.ts';
import { version2 } from './saved-thread/version-2.ts';

export type { SavedThread };

const FORMAT = 'turnlab-thread';
const VERSION = 2;

const envelope = z.object({
  format: z.literal(FORMAT),
  version: z.int().check(z.positive()),
  checksum: z.optional(z.unknown()),
  thread: z.optional(z.unknown()),
});

const checksumOf = (thread: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(thread))));

export function writeThread(saved: SavedThread): string {
  const thread = toFile(saved);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(thread), thread })}\n`;
}

export function readThread(text: string): SavedThread {
  const file = envelope.safeParse(parseJson(text)).data;
  if (!file) throw new SavedThreadError({ code: 'notSavedThread', params: {} });
  const { version, checksum, thread } = file;
  if (version > VERSION)
    throw new SavedThreadError({ code: 'newerThread', params: { version, newest: VERSION } });

  const current = version === 1 ? migrateVersion1(validated(version1, thread)) : validated(version2, thread);
  // The schema cannot tell an edited history or file from the real one.
  if (checksumOf(thread) !== checksum) throw new SavedThreadError({ code: 'changedThread', params: {} });
  return fromFile(current);
}

/** Gives back the value itself, since zod's copy would have its keys in the schema's order. */
function validated<Value>(schema: z.ZodMiniType<Value>, thread: unknown): Value {
  const issue = schema.safeParse(thread).error?.issues[0];
  if (!issue) return thread as Value;
  const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const place = z.core.toDotPath(['thread', ...issue.path, ...unknownKey]);
  throw new SavedThreadError({
    code: unknownKey.length > 0 ? 'unknownInThread' : 'damagedThread',
    params: { place },
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return null;
  }
}
