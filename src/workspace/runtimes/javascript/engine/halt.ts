export type HaltReason =
  | { kind: 'exit'; code: number }
  | { kind: 'time' | 'compute' | 'memory' | 'output' }
  /** QuickJS itself gave up, as when its parser or `JSON.stringify` recurses too deeply. */
  | { kind: 'crash'; message: string }
  /** The program waits for a child shell. See `Job.run`. */
  | { kind: 'shell'; run(): Promise<unknown> };

/** Thrown through the WebAssembly, so that no `catch` or `finally` of the program can stop it. */
export class Halt extends Error {
  readonly reason: HaltReason;

  constructor(reason: HaltReason) {
    super(reason.kind);
    this.reason = reason;
  }
}
