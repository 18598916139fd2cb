import { joinBytes, sameBytes, toBytes, toText } from '../../files/bytes.ts';
import type { Result } from '../../program.ts';
import { Halt, MOST_OUTPUT } from '../halt.ts';
import type { Stream } from '../output-buffer.ts';

/** The bytes that a program has printed. A character may be split between two writes, so they are read last. */
export class Printed {
  /** What the program has printed into its own buffer, and not yet written. */
  buffered: Uint8Array = new Uint8Array();
  private readonly pieces: { stream: Stream; bytes: Uint8Array }[] = [];
  private length = 0;

  add(stream: Stream, bytes: Uint8Array): void {
    this.length += bytes.length;
    if (this.length > MOST_OUTPUT) throw new Halt({ kind: 'output' });
    this.pieces.push({ stream, bytes });
  }

  /** A place in the output, for `stdoutSince`. */
  get mark(): number {
    return this.pieces.length;
  }

  stdoutSince(mark: number): string {
    return toText(this.bytesOf(['stdout'], mark));
  }

  finish(exitCode: number, stopMessage: string): Result {
    this.pieces.push({ stream: 'stdout', bytes: this.buffered });
    const bytes = this.bytesOf(['stdout']);
    const text = toText(bytes);
    return {
      exitCode,
      stdout: sameBytes(toBytes(text), bytes) ? text : bytes,
      stderr: withLine(toText(this.bytesOf(['stderr'])), stopMessage),
      combined: withLine(toText(this.bytesOf(['stdout', 'stderr'])), stopMessage),
    };
  }

  private bytesOf(streams: Stream[], from = 0): Uint8Array {
    const pieces = this.pieces.slice(from).filter(({ stream }) => streams.includes(stream));
    return joinBytes(pieces.map(({ bytes }) => bytes));
  }
}

function withLine(text: string, line: string): string {
  if (line === '') return text;
  return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${line}\n`;
}
