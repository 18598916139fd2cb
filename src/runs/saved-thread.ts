import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Session } from '../core/lifetimes.ts';
import type { SavedWorkspace } from '../workspace/workspace.ts';
import type { PersonMemory } from './scripted-person.ts';

const FORMAT = 'turnlab-thread';
const VERSION = 1;

/** A thread between two turns: all that is needed to go on as if it had never stopped. */
export interface SavedThread {
  scenario: string;
  variant: string | null;
  session: Omit<Session, 'snapshot'>;
  workspace: SavedWorkspace;
  person: PersonMemory;
}

/** Its message says what is wrong with a saved thread, and how to mend it. */
export class SavedThreadError extends Error {}

const checksumOf = (thread: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(thread))));

export function writeThread(thread: SavedThread): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(thread), thread })}\n`;
}

export function readThread(text: string): SavedThread {
  const file = parse(text);
  if (file?.format !== FORMAT) {
    throw new SavedThreadError(
      'this is not a saved thread, or it is cut off. Make one with `turnlab run --save`.',
    );
  }
  if (file.version !== VERSION) {
    throw new SavedThreadError(
      `this thread has version ${String(file.version)}, not ${VERSION}. Update Turnlab.`,
    );
  }
  if (!isIntact(file.thread, file.checksum)) {
    throw new SavedThreadError(
      'this thread was changed after it was saved. Use the original, or save it again.',
    );
  }
  return file.thread;
}

/** Only Turnlab writes these files, so a matching checksum vouches for the shape. */
function isIntact(thread: unknown, checksum: unknown): thread is SavedThread {
  return thread !== undefined && checksumOf(thread) === checksum;
}

function parse(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    return typeof value === 'object' ? { ...value } : null;
  } catch {
    return null;
  }
}
