import type { ExecResult } from 'just-bash/browser';
import { fromLatin1, toBytes, toLatin1, toText } from '../files/bytes.ts';
import type { RedirectionNode } from './internals.ts';
import { literalText } from './words.ts';

/** Our commands may say how their two streams interleave. */
export type ShellResult = ExecResult & { combined?: string };

const STANDARD_STREAMS = new Map([
  ['/dev/stdout', 1],
  ['/dev/stderr', 2],
]);

/** Where the running command's standard streams lead. */
export interface Streams {
  /** Whether stdout and stderr go to the same place. */
  shared: boolean;
  inputIsPiped: boolean;
  outputIsPiped: boolean;
}

/** A command's place in a pipeline. `withStderr` is `|&`. */
export interface Stage {
  isFed: boolean;
  feedsNext: boolean;
  withStderr: boolean;
}

export function inPipeline(outer: Streams, stage: Stage | undefined): Streams {
  if (!stage) return outer;
  return {
    shared: stage.feedsNext ? stage.withStderr : outer.shared,
    inputIsPiped: outer.inputIsPiped || stage.isFed,
    outputIsPiped: outer.outputIsPiped || stage.feedsNext,
  };
}

export function redirected(streams: Streams, redirections: readonly RedirectionNode[]): Streams {
  if (redirections.length === 0) return streams;
  const input = redirections.findLast(({ operator, fd }) => operator.startsWith('<') && !fd);
  const inputIsPiped = input ? input.operator.startsWith('<<') : streams.inputIsPiped;
  return { ...streams, inputIsPiped, shared: sharesOneStream(redirections, streams.shared) };
}

/** Whether, after these redirections, stdout and stderr go to the same place. */
function sharesOneStream(redirections: readonly RedirectionNode[], sharedBefore: boolean): boolean {
  const sinks = new Map<number, unknown>([
    [1, 1],
    [2, sharedBefore ? 1 : 2],
  ]);
  for (const redirection of redirections) {
    const { operator, fd, target } = redirection;
    if (!operator.includes('>') || target.type !== 'Word') continue;
    const text = literalText(target) ?? '';
    const copied = operator === '>&' && /^\d+$/.test(text) ? Number(text) : STANDARD_STREAMS.get(text);
    const sink = copied === undefined ? redirection : (sinks.get(copied) ?? copied);
    const both = operator.startsWith('&') || (operator === '>&' && fd === null && copied === undefined);
    for (const each of both ? [1, 2] : [fd ?? 1]) sinks.set(each, sink);
  }
  return sinks.get(1) === sinks.get(2);
}

/**
 * just-bash collects each stream apart and joins them at the end, which loses their order. Where
 * they share a destination we move stderr into stdout after every command instead.
 */
export function intoOneStream(result: ShellResult, first: 'stdout' | 'stderr' = 'stdout'): ShellResult {
  if (result.stderr === '') return result;
  const { combined, ...rest } = result;
  const moved = { ...rest, stderr: '', internalOutputAccounting: undefined };
  if (combined !== undefined)
    return { ...moved, stdout: combined, stdoutKind: 'text', stdoutEncoding: undefined };
  const stderr = holdsBytes(result) ? toLatin1(toBytes(result.stderr)) : result.stderr;
  return { ...moved, stdout: first === 'stdout' ? result.stdout + stderr : stderr + result.stdout };
}

/** The output of one thing and then another, with the second's exit code. */
export function followedBy(first: ExecResult, second: ExecResult): ExecResult {
  return {
    exitCode: second.exitCode,
    stdout: stdoutText(first) + stdoutText(second),
    stderr: first.stderr + second.stderr,
  };
}

export function stdoutText(result: ExecResult): string {
  return holdsBytes(result) ? toText(bytesOf(result.stdout)) : result.stdout;
}

/** just-bash passes bytes as one character each, though some of its paths pass plain text. */
export function bytesOf(data: string): Uint8Array {
  return /[\u0100-\uffff]/.test(data) ? toBytes(data) : fromLatin1(data);
}

export function holdsBytes(result: ExecResult): boolean {
  return (
    result.stdoutKind === 'bytes' || (result.stdoutKind === undefined && result.stdoutEncoding === 'binary')
  );
}
