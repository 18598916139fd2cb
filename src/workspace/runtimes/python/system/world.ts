import type { FileSystem } from '../../../files/file-system.ts';
import type { Directory } from '../../../files/tree.ts';
import type { Stream } from '../../output-buffer.ts';
import type { Pointer } from '../engine/memory.ts';
import type { Journal } from '../journal.ts';

/** What lies outside a process. Whatever may change, or changes something, is asked through the journal. */
export interface World {
  journal: Journal;
  files: FileSystem;
  library: Directory;
  cwd: string;
  env: Readonly<Record<string, string>>;
  input: Uint8Array;
  /** Where C keeps the name of the time zone. */
  zoneName?: Pointer;
  now: () => number;
  sleep: (milliseconds: number) => boolean;
  random: () => number;
  print: (stream: Stream, bytes: Uint8Array) => void;
}
