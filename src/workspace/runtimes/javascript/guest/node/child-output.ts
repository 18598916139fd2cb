import EventEmitter from 'events/events.js';
import { library } from '../runtime/host.ts';

/** The `stdout` or `stderr` of a spawned child. All that the child wrote arrives as one chunk. */
export class ChildOutput extends EventEmitter {
  #encoding: string | undefined;
  #chunks: unknown[] | undefined;

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  pipe<Target extends { write(chunk: unknown): unknown }>(target: Target): Target {
    this.on('data', (chunk) => target.write(chunk));
    return target;
  }

  deliver(text: string): void {
    const bytes = library('buffer').Buffer.from(text);
    this.#chunks = text === '' ? [] : [this.#encoding ? bytes.toString(this.#encoding) : bytes];
    for (const chunk of this.#chunks) this.emit('data', chunk);
    this.emit('end');
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator {
    if (!this.#chunks) await new Promise((resolve) => this.once('end', resolve));
    yield* this.#chunks ?? [];
  }
}
