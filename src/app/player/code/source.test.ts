import { describe, expect, it } from 'vitest';
import { SOURCE } from './source.ts';
import { LOOP_FILES, stepsIn } from './steps.ts';

describe.each(LOOP_FILES)('%s', (file) => {
  it('has exactly one line for each of its steps', () => {
    const texts = SOURCE[file].map(({ tokens }) => tokens.map(({ value }) => value).join(''));
    for (const [step, piece] of stepsIn(file)) {
      expect(
        texts.filter((text) => text.includes(piece)),
        step,
      ).toHaveLength(1);
      expect(
        SOURCE[file].filter((line) => line.step === step),
        step,
      ).toHaveLength(1);
    }
  });

  it('is shown as it is written, less its imports', async () => {
    const { default: text } = await import(/* @vite-ignore */ `../../../core/${file}?raw`);
    const written = text.trimEnd().split(/\r?\n/);
    for (const { number, indent, tokens } of SOURCE[file]) {
      expect(' '.repeat(indent) + tokens.map(({ value }) => value).join('')).toBe(written[number - 1]);
      written[number - 1] = '';
    }
    expect(
      written
        .join('\n')
        .replace(/^import [^;]+;$/gm, '')
        .trim(),
    ).toBe('');
  });
});

it.each(['turn.ts', 'call.ts'])('%s can be read in 120 lines', (file) => {
  expect(SOURCE[file].at(-1).number).toBeLessThanOrEqual(120);
});
