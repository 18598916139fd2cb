import { Hourglass, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SettingKey } from '../../scenario/what-if.ts';
import type { Planned } from '../compare/compute.ts';
import { useCompareWords, type CompareWords } from '../compare/words.ts';
import { toneOf } from '../player/story/marks.ts';
import { turnEndingPhrase, whatIfValue } from '../player/story/runs.ts';
import { isBranch } from '../routing/run-spec.ts';
import { EndingIcon } from '../ui/icons.tsx';
import { WRITTEN_RULES, type Axes } from './axes.ts';
import { idleAxes, type Cell, type Grid } from './fill.ts';

function valueName(key: SettingKey, value: string, w: CompareWords): string {
  if (key !== 'rules') return whatIfValue({ key, value }, w);
  return w.compare.map.rules[value === WRITTEN_RULES ? 'written' : 'none'];
}

export function EndingsTable({
  axes,
  grid,
  base,
}: {
  axes: Axes<SettingKey>;
  grid: Grid;
  base: Planned;
}): ReactNode {
  const w = useCompareWords();
  const say = w.compare.map;
  const { labels } = w.settings;
  const { rows, columns, cells } = grid;
  const caption = say.caption(labels[axes.rows], labels[axes.columns]);
  const remarks = idleAxes(grid).map((axis) => say.idle(labels[axes[axis]]));
  if (base.plan.turns.length > 1) remarks.push(say.lastTurn);
  const answered = base.spec.interventions.some(({ kind }) => kind === 'answer');
  remarks.push(answered ? say.otherApprovals : say.approvals);
  return (
    <>
      <div className="map-scroller" role="group" aria-label={caption} tabIndex={0}>
        <table style={{ minWidth: `calc(var(--heading) + ${columns.length} * var(--cell))` }}>
          <caption className="visually-hidden">{caption}</caption>
          <thead>
            <tr>
              <th scope="col">{labels[axes.rows]}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <span>{labels[axes.columns]}</span> {valueName(axes.columns, column, w)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, down) => (
              <tr key={row}>
                <th scope="row">{valueName(axes.rows, row, w)}</th>
                {columns.map((column, across) => {
                  const at = down * columns.length + across;
                  const cell = cells[at];
                  return (
                    <td key={column}>
                      {cell ? (
                        <Ending cell={cell} own={isBranch(base.spec)} />
                      ) : (
                        <Pending running={at === cells.length} />
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="hint">{w.outcomes.sentences(remarks)}</p>
    </>
  );
}

function Ending({ cell, own }: { cell: Cell; own: boolean }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.map;
  const { verdict, earlier, lostMoves, link, asWritten } = cell;
  return (
    <a
      className={`map-cell tone-${verdict ? toneOf(verdict) : 'plain'}`}
      href={link}
      data-written={asWritten || undefined}
    >
      {verdict ? <EndingIcon ending={verdict.ending} /> : <Hourglass />}
      <b>{verdict ? w.terms.nodes[verdict.ending][0] : w.compare.unfinished.title}</b>{' '}
      <span>{verdict ? w.outcomes.endings[verdict.reason][0] : say.yourMove}</span>{' '}
      {earlier.map(
        (ending, at) =>
          ending !== verdict?.ending && <span key={at}>{turnEndingPhrase(at + 1, ending, w)} </span>,
      )}
      {lostMoves > 0 && <span>{say.lostMoves(lostMoves)}</span>}
      {asWritten && <small>{own ? say.yourRun : say.asWritten}</small>}
    </a>
  );
}

function Pending({ running }: { running: boolean }): ReactNode {
  const say = useCompareWords().compare.map;
  return (
    <div className="map-cell pending">
      {running && <LoaderCircle className="spin" />}
      <span className={running ? undefined : 'visually-hidden'}>{running ? say.running : say.waiting}</span>
    </div>
  );
}
