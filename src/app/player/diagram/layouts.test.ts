import { describe, expect, test } from 'vitest';
import { BOXES, boxesAfter } from '../../../analysis/diagrams.ts';
import { FULL_NARROW, FULL_WIDE } from './full-layouts.ts';
import { REPAIR_NARROW, REPAIR_WIDE } from './repair-layouts.ts';
import { SIMPLE_NARROW, SIMPLE_WIDE } from './simple-layouts.ts';
import { edgeId } from './trace.ts';

describe.each([
  ['full', 'wide', FULL_WIDE],
  ['full', 'narrow', FULL_NARROW],
  ['simple', 'wide', SIMPLE_WIDE],
  ['simple', 'narrow', SIMPLE_NARROW],
  ['repair', 'wide', REPAIR_WIDE],
  ['repair', 'narrow', REPAIR_NARROW],
] as const)('the %s diagram, %s', (kind, _, layout) => {
  test('draws exactly the moves of its transition table', () => {
    const wanted = BOXES[kind].flatMap((from) => boxesAfter(kind, from).map((to) => edgeId(from, to)));
    expect(layout.wires.map(({ from, to }) => edgeId(from, to)).toSorted()).toEqual(wanted.toSorted());
  });

  test('starts and ends each edge on the border of its node', () => {
    const touches = (node, [x, y]) => {
      const [left, top, width, height] = layout.boxes[node];
      const within = x >= left && x <= left + width && y >= top && y <= top + height;
      return within && (x === left || x === left + width || y === top || y === top + height);
    };
    const loose = layout.wires.filter(
      ({ from, to, points }) => !touches(from, points) || !touches(to, points.slice(-2)),
    );
    expect(loose).toEqual([]);
  });
});
