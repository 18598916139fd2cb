import type { Output } from '../program.ts';

export type Stream = 'stdout' | 'stderr';

/** What a program has printed so far. */
export class OutputBuffer {
  private readonly text = { stdout: '', stderr: '', combined: '' };

  write(stream: Stream, text: string): void {
    this.text[stream] += text;
    this.text.combined += text;
  }

  /** Adds what a child printed. */
  include({ stdout, stderr, combined }: Output): void {
    this.text.stdout += stdout;
    this.text.stderr += stderr;
    this.text.combined += combined ?? stdout + stderr;
  }

  finish(exitCode: number): Output {
    return { exitCode, ...this.text };
  }
}

/** A mistake in how a program was called. It is printed as it is, and ends the program. */
export class UsageError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
