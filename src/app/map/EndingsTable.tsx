import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SettingKey } from '../../scenario/what-if.ts';
import { useCompareWords, type CompareWords } from '../compare/words.ts';
import { toneOf } from '../player/story/ending.ts';
import { whatIfValue } from '../player/story/runs.ts';
import { EndingIcon } from '../ui/icons.tsx';
import { WRITTEN_RULES, type Axes } from './axes.ts';
import { idleAxes, type Cell, type Grid } from './fill.ts';

function valueName(key: SettingKey, value: string, w: CompareWords): string {
  if (key !== 'rules') return whatIfValue({ key, value }, w);
  return w.compare.map.rules[value === WRITTEN_RULES ? 'written' : 'none'];
}

export function EndingsTable({ axes, grid }: { axes: Axes<SettingKey>; grid: Grid }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.map;
  const { keys } = w.steering;
  const { rows, columns, cells } = grid;
  const caption = say.caption(keys[axes.rows], keys[axes.columns]);
  const remarks = idleAxes(grid).map((axis) => say.idle(keys[axes[axis]]));
  return (
    <>
      <div className="map-scroller" role="group" aria-label={caption} tabIndex={0}>
        <table style={{ minWidth: `calc(var(--heading) + ${columns.length} * var(--cell))` }}>
          <caption className="visually-hidden">{caption}</caption>
          <thead>
            <tr>
              <th scope="col">{keys[axes.rows]}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <span>{keys[axes.columns]}</span> {valueName(axes.columns, column, w)}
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
                      {cell ? <Ending {...cell} /> : <Pending running={at === cells.length} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="hint">{w.outcomes.sentences([...remarks, say.approvals])}</p>
    </>
  );
}

function Ending({ ending, reason, link, asWritten }: Cell): ReactNode {
  const w = useCompareWords();
  return (
    <a
      className={`map-cell tone-${toneOf({ ending, reason })}`}
      href={link}
      data-written={asWritten || undefined}
    >
      <EndingIcon ending={ending} />
      <b>{w.terms.nodes[ending][0]}</b> <span>{w.outcomes.endings[reason][0]}</span>{' '}
      {asWritten && <small>{w.compare.map.asWritten}</small>}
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
