import type { ReactNode } from 'react';
import type { LedgerRound } from '../../../analysis/ledger.ts';
import { useSize } from '../../ui/useSize.ts';
import { useWords } from '../../words/words.ts';

/** Two bands on one axis of rounds: the line of failures above, the bars of the diff below. */
const BANDS = { lineTop: 20, lineBottom: 66, barTop: 94, barBottom: 134, height: 152 };
const WIDEST_BAR = 34;

/** Converging, the line falls. Oscillating, it stays level while the bars grow. */
export function ConvergenceChart({ rounds }: { rounds: readonly LedgerRound[] }): ReactNode {
  const w = useWords();
  const say = w.rounds.chart;
  const [ref, { width }] = useSize<HTMLDivElement>();
  const [first] = rounds;
  if (!first) return null;

  const points = [
    { name: say.start, short: say.start, failures: first.failuresBefore.length, diff: 0 },
    ...rounds.flatMap(({ round, result }) =>
      result
        ? [
            {
              name: w.rounds.round(round),
              short: String(round),
              failures: result.failuresAfter.length,
              diff: result.totalDiff,
            },
          ]
        : [],
    ),
  ];
  const slot = width / Math.max(points.length, 4);
  const bar = Math.min(WIDEST_BAR, slot * 0.6);
  const most = (key: 'failures' | 'diff'): number => Math.max(1, ...points.map((point) => point[key]));
  const placed = points.map((point, at) => ({
    ...point,
    x: slot * (at + 0.5),
    y: BANDS.lineBottom - ((BANDS.lineBottom - BANDS.lineTop) * point.failures) / most('failures'),
    top: BANDS.barBottom - ((BANDS.barBottom - BANDS.barTop) * point.diff) / most('diff'),
  }));

  return (
    <>
      <header className="panel-head">
        <h3>{say.title}</h3>
        <ul className="legend chart-legend">
          <li className="tone-bad">● {say.failures}</li>
          <li className="tone-info">■ {say.diff}</li>
        </ul>
      </header>
      <div ref={ref} className="chart">
        <svg
          width="100%"
          height={BANDS.height}
          role="img"
          aria-label={w.outcomes.clauses(
            points.map(({ name, failures, diff }) => say.point(name, failures, diff)),
          )}
        >
          {[BANDS.lineBottom, BANDS.barBottom].map((y) => (
            <line key={y} x2="100%" y1={y} y2={y} />
          ))}
          <polyline className="tone-bad" points={placed.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {placed.map(({ short, failures, diff, x, y, top }) => (
            <g key={short}>
              <g className="tone-bad">
                <circle cx={x} cy={y} r={4} />
                <text x={x} y={y - 8}>
                  {failures}
                </text>
              </g>
              <g className="tone-info">
                <rect x={x - bar / 2} y={top} width={bar} height={BANDS.barBottom - top} rx={2} />
                <text x={x} y={top - 4}>
                  {diff}
                </text>
              </g>
              <text className="tone-plain" x={x} y={BANDS.height - 3}>
                {short}
              </text>
            </g>
          ))}
        </svg>
      </div>
    </>
  );
}
