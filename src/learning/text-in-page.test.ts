import { expect, test } from 'vitest';
import { elementsHolding } from './text-in-page.ts';

test('a long text is held in pieces that survive being saved, wherever its emoji fall', () => {
  for (const text of ['😀'.repeat(250_000), `a${'😀'.repeat(250_000)}`]) {
    const saved = Buffer.from(elementsHolding('x', text)).toString();
    const pieces = [...saved.matchAll(/>([^<]+)<\/script>/g)].map(([, piece]) => piece);
    expect([pieces.length, pieces.join('') === text]).toEqual([3, true]);
  }
});
