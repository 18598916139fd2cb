import { expect, test } from 'vitest';
import { FULL_NARROW, FULL_WIDE } from './full-layouts.ts';
import { REPAIR_NARROW, REPAIR_WIDE } from './repair-layouts.ts';
import { pathThrough, stopsAlong } from './route.ts';
import { SIMPLE_NARROW, SIMPLE_WIDE } from './simple-layouts.ts';

test('a line rounds its corners', () => {
  expect(pathThrough([0, 0, 100, 0, 100, 8])).toBe('M0 0L90 0Q100 0 100 4L100 8');
});

test('the marker goes round a corner, and stops short of the end', () => {
  expect(stopsAlong([0, 0, 100, 0, 100, 100], 16).map(({ x, y }) => [x, Math.round(y)])).toEqual([
    [0, 0],
    [90, 0],
    [97.5, 3],
    [100, 10],
    [100, 84],
  ]);
});

// A browser refuses to animate through keyframes that are out of order.
test('on every edge of every diagram, its stops run from the start of the way to the end', () => {
  const layouts = [SIMPLE_WIDE, SIMPLE_NARROW, FULL_WIDE, FULL_NARROW, REPAIR_WIDE, REPAIR_NARROW];
  for (const { from, to, points } of layouts.flatMap(({ wires }) => wires)) {
    const shares = stopsAlong(points, 16).map(({ share }) => share);
    expect([shares[0], shares.at(-1)], `${from} to ${to}`).toEqual([0, 1]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  }
});
