/** `process.stdin` and `node:readline`. All of the input is there from the start. */
import EventEmitter from 'events/events.js';
import { notSimulated } from '../runtime/errors.ts';
import { host, library } from '../runtime/host.ts';

export function createStdin(): EventEmitter {
  const stdin = new EventEmitter();
  let encoding: string | undefined;
  let flowing = false;
  const chunks = (): unknown[] => {
    const bytes = library('buffer').Buffer.from(host('stdin'));
    return bytes.length === 0 ? [] : [encoding ? bytes.toString(encoding) : bytes];
  };
  const resume = (): EventEmitter => {
    if (flowing) return stdin;
    flowing = true;
    setImmediate(() => {
      for (const chunk of chunks()) stdin.emit('data', chunk);
      stdin.emit('end');
      stdin.emit('close');
    });
    return stdin;
  };
  stdin.on('newListener', (event) => event === 'data' && resume());
  return Object.assign(stdin, {
    fd: 0,
    resume,
    pause: () => stdin,
    setEncoding(name: string): EventEmitter {
      encoding = name;
      return stdin;
    },
    async *[Symbol.asyncIterator](): AsyncGenerator {
      yield* chunks();
    },
  });
}

function createInterface({
  input,
  output,
}: {
  input?: unknown;
  output?: { write(text: string): void };
}): EventEmitter {
  if (input !== process.stdin) throw notSimulated('readline on anything but process.stdin');
  const reader = new EventEmitter();
  const lines = host('stdin').split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  const questions: ((answer: string) => void)[] = [];
  let closed = false;
  const close = (): void => {
    if (closed) return;
    closed = true;
    reader.emit('close');
  };
  setImmediate(() => {
    for (const line of lines) {
      const answer = questions.shift();
      if (answer) answer(line);
      else if (!closed) reader.emit('line', line);
    }
    close();
  });
  return Object.assign(reader, {
    close,
    question(prompt: string, answer: (line: string) => void): void {
      output?.write(prompt);
      questions.push(answer);
    },
    async *[Symbol.asyncIterator](): AsyncGenerator {
      yield* lines;
    },
  });
}

export const readline = { createInterface };
