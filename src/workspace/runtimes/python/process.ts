import type { Clock } from '../../clock.ts';
import type { FileSystem } from '../../files/file-system.ts';
import type { Process } from '../../program.ts';

/** Python also sees links, modes and times, and reads its input as bytes. */
export interface PythonProcess extends Process {
  files: FileSystem;
  input: Uint8Array;
  clock: Pick<Clock, 'slept' | 'hasNearerDeadline' | 'alongside'>;
  /** Awaits a download. If it fails, the run ends with an error, and the command gets no exit code. */
  load<Loaded>(loading: Promise<Loaded>): Promise<Loaded>;
}
