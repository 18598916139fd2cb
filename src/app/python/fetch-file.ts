/** One attempt to download Python's file. */
import { isGzip, isWholePython, type PythonFile } from '../../learning/python-file.ts';

export type DownloadProblem = 'unreachable' | 'missing' | 'incomplete' | 'stalled';

/** Milliseconds without a byte. On poor wifi a download can hang without ever failing. */
export const STALLED_AFTER = 20_000;

interface Attempt {
  /** The share that has arrived, from 0 to 1. */
  onProgress(share: number): void;
  /** Passes over the browser's cache, which may have kept a wrong answer. */
  afresh: boolean;
}

export async function fetchFile(
  file: PythonFile,
  { onProgress, afresh }: Attempt,
): Promise<Uint8Array<ArrayBuffer> | DownloadProblem> {
  const request = new AbortController();
  let stalling: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(stalling);
    stalling = setTimeout(() => request.abort(), STALLED_AFTER);
  };
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  try {
    expectMore();
    const response = await fetch(file.path, { signal: request.signal, cache: afresh ? 'reload' : 'default' });
    if (response.status >= 500) return 'unreachable';
    if (!response.ok || !response.body) return 'missing';
    const reader = response.body.getReader();
    let arrived = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      expectMore();
      pieces.push(piece.value);
      arrived += piece.value.length;
      // `Content-Length` may be absent, or count the bytes of another encoding.
      const { bytes } = isGzip(pieces[0] ?? piece.value) ? file.packed : file.unpacked;
      if (arrived > bytes) return 'incomplete';
      onProgress(arrived / bytes);
    }
    const content = joined(pieces, arrived);
    if (isWholePython(content, file)) return content;
    // Some hosts answer every unknown path with the home page, and an LMS with its login page.
    return response.headers.get('content-type')?.includes('html') ? 'missing' : 'incomplete';
  } catch {
    if (request.signal.aborted) return 'stalled';
    return pieces.length > 0 ? 'incomplete' : 'unreachable';
  } finally {
    clearTimeout(stalling);
    request.abort();
  }
}

function joined(pieces: readonly Uint8Array[], length: number): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
