import { describe, expect, test } from 'vitest';
import { STATES, TRANSITIONS } from '../../../core/states.ts';
import { FULL_NARROW, FULL_WIDE } from './full-layouts.ts';
import { SIMPLE_NARROW, SIMPLE_WIDE } from './simple-layouts.ts';
import { edgeId } from './trace.ts';

describe.each(Object.entries({ FULL_WIDE, FULL_NARROW, SIMPLE_WIDE, SIMPLE_NARROW }))('%s', (_, layout) => {
  test('draws exactly the moves of the transition table', () => {
    const moves = STATES.flatMap((from) =>
      TRANSITIONS[from].map((to) => [layout.nodeOf(from), layout.nodeOf(to)]),
    );
    const wanted = new Set(moves.filter(([from, to]) => from !== to).map(([from, to]) => edgeId(from, to)));
    expect(layout.wires.map(({ from, to }) => edgeId(from, to)).toSorted()).toEqual([...wanted].toSorted());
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
