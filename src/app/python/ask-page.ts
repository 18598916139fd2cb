/**
 * `virtual:python-bundle` in a worker. The page does the downloading, so that one download serves every worker,
 * and outlasts one that is replaced.
 */
import { gzipSync } from 'fflate';
import { isGzip } from '../../learning/python-file.ts';
import type { PythonRequest } from '../engine/messages.ts';

/** `null` in a course that was exported without Python. */
export default async function askPage(): Promise<Uint8Array | null> {
  const { port1, port2 } = new MessageChannel();
  const bytes = await new Promise<Uint8Array | null>((resolve) => {
    port1.addEventListener('message', ({ data }: MessageEvent<Uint8Array | null>) => resolve(data));
    port1.start();
    postMessage({ kind: 'python', port: port2 } satisfies PythonRequest, { transfer: [port2] });
  });
  port1.close();
  return bytes === null || isGzip(bytes) ? bytes : gzipSync(bytes, { level: 0 });
}
