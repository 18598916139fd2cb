/** The loop's own source, which the build puts into the page as text. */
import { parse, type ParsedToken } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';
import { fileOf, stepsIn, type LoopFile, type Step } from './steps.ts';

export interface SourceLine {
  /** As in the file, counting from 1. */
  number: number;
  indent: number;
  /** Without the indentation. */
  tokens: readonly ParsedToken[];
  step: Step | null;
}

const TEXTS = import.meta.glob<string>(['./turn.ts', './call.ts', './finish.ts', './repair-loop/loop.ts'], {
  base: '../../../core',
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Imports say nothing about the loop, and would fill the first screen. */
const IMPORTS = /^import [^;]+;$/gm;
const LEFT_OUT = '// import';

function linesOf(file: LoopFile): SourceLine[] {
  const source = (TEXTS[`./${file}`] ?? '').replaceAll('\r\n', '\n').trimEnd();
  const marked = source.replace(IMPORTS, (statement) => statement.replace(/.+/g, LEFT_OUT));
  const indents = marked.split('\n').map((line) => line.length - line.trimStart().length);
  const steps = stepsIn(file);
  return parse(marked.replace(/^ +/gm, ''), typescript)
    .lines.filter(({ value }) => value !== LEFT_OUT)
    .map(({ index, value, tokens }) => ({
      number: index + 1,
      indent: indents[index] ?? 0,
      tokens,
      step: steps.find(([, piece]) => value.includes(piece))?.[0] ?? null,
    }));
}

export const SOURCE: Record<LoopFile, readonly SourceLine[]> = {
  'turn.ts': linesOf('turn.ts'),
  'call.ts': linesOf('call.ts'),
  'finish.ts': linesOf('finish.ts'),
  'repair-loop/loop.ts': linesOf('repair-loop/loop.ts'),
};

export const lineOf = (step: Step): SourceLine | undefined =>
  SOURCE[fileOf(step)].find((line) => line.step === step);
