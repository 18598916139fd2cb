/** The line that an edge takes through its corners. */

interface Point {
  x: number;
  y: number;
}

/** A corner is rounded from `before` to `after`. At the line's two ends, the three are one point. */
interface Corner {
  before: Point;
  at: Point;
  after: Point;
}

const ROUNDING = 10;

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const towards = (from: Point, to: Point, length: number): Point =>
  between(from, to, Math.min(0.5, length / distance(from, to)));

function cornersOf(coordinates: readonly number[]): Corner[] {
  const points = Array.from({ length: coordinates.length / 2 }, (_, index) => ({
    x: coordinates[2 * index] ?? 0,
    y: coordinates[2 * index + 1] ?? 0,
  }));
  return points.map((at, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous || !next) return { before: at, at, after: at };
    return { before: towards(at, previous, ROUNDING), at, after: towards(at, next, ROUNDING) };
  });
}

export function pathThrough(coordinates: readonly number[]): string {
  const spell = ({ x, y }: Point): string => `${x} ${y}`;
  return cornersOf(coordinates)
    .map(({ before, at, after }, index) =>
      before === at
        ? `${index === 0 ? 'M' : 'L'}${spell(at)}`
        : `L${spell(before)}Q${spell(at)} ${spell(after)}`,
    )
    .join('');
}

/** Points along the line, up to `shortBy` from its end. Each has the share of the way that lies behind it. */
export function stopsAlong(coordinates: readonly number[], shortBy: number): (Point & { share: number })[] {
  const points = cornersOf(coordinates).flatMap(({ before, at, after }) =>
    before === at ? [at] : [before, between(between(before, after, 0.5), at, 0.5), after],
  );
  let length = 0;
  const measured = points.map((point, index) => {
    length += distance(points[index - 1] ?? point, point);
    return { ...point, travelled: length };
  });
  const way = Math.max(1, length - shortBy);
  const passed = measured.filter(({ travelled }) => travelled < way);
  const [last, next] = [passed.at(-1), measured[passed.length]];
  if (!last || !next) return [];
  const end = between(last, next, (way - last.travelled) / (next.travelled - last.travelled));
  return [...passed.map(({ x, y, travelled }) => ({ x, y, share: travelled / way })), { ...end, share: 1 }];
}
