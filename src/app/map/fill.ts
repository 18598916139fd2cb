import type { Ending } from '../../core/states.ts';
import type { Verdict } from '../../core/policy/verdict.ts';
import type { NotedMove } from '../../runs/carry-moves.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { withWhatIfs } from '../../runs/what-if-plans.ts';
import type { SettingKey, WhatIf } from '../../scenario/what-if.ts';
import {
  compute,
  computeOnce,
  earlierEndings,
  linkIntoPlayer,
  type Computed,
  type Planned,
} from '../compare/compute.ts';
import type { Job } from '../compare/useWork.ts';
import { askEngine } from '../engine/engine.ts';
import { AXES, axisValues, whatIfsFor, type Axes } from './axes.ts';

export interface Cell {
  /** The last turn's. `null` if the run waits for the learner, who holds the model's seat. */
  verdict: Verdict | null;
  /** Of the turns before it. */
  earlier: readonly Ending[];
  /** How many of the learner's moves have no place under this cell's settings. */
  lostMoves: number;
  /** Into the player, at the run's last event. */
  link: string;
  /** Nothing is changed in it. */
  asWritten: boolean;
}

export interface Grid extends Axes<readonly string[]> {
  /** Those that have run so far, row by row. */
  cells: readonly Cell[];
}

/** Computes the cells one at a time, so that leaving the screen wastes one run at most. */
export function fillGrid(scenario: Scenario, base: Planned, axes: Axes<SettingKey>): Job<Grid> {
  return async (report, signal) => {
    const baseRun = await computeOnce(scenario, base, signal);
    const rows = axisValues(axes.rows, base.plan, baseRun.events);
    const columns = axisValues(axes.columns, base.plan, baseRun.events);
    const { interventions } = base.spec;
    const moves =
      interventions.length > 0
        ? await askEngine('noteMoves', { plan: base.plan, moves: interventions }, { signal })
        : [];
    const cells: Cell[] = [];
    report({ rows, columns, cells: [] });

    for (const row of rows) {
      for (const column of columns) {
        const whatIfs = [
          ...whatIfsFor(base.plan, axes.rows, row),
          ...whatIfsFor(base.plan, axes.columns, column),
        ];
        cells.push(
          whatIfs.length === 0 && baseRun.lostPlace === null
            ? { ...cellOf(baseRun), asWritten: true }
            : await runCell(base, whatIfs, moves, signal),
        );
        report({ rows, columns, cells: [...cells] });
      }
    }
  };
}

async function runCell(
  base: Planned,
  changes: readonly WhatIf[],
  moves: readonly NotedMove[],
  signal: AbortSignal,
): Promise<Cell> {
  const plan = withWhatIfs(base.plan, changes);
  const others = base.spec.whatIfs.filter(
    (own) => !changes.some(({ turn, key }) => turn === own.turn && key === own.key),
  );
  const { interventions, lost } =
    moves.length > 0
      ? await askEngine('carryMoves', { plan, moves }, { signal })
      : { interventions: [], lost: [] };
  const run = await compute(
    { spec: { ...base.spec, whatIfs: [...others, ...changes], interventions }, plan },
    signal,
  );
  return { ...cellOf(run), lostMoves: lost.length };
}

function cellOf(run: Computed): Cell {
  const last = run.events.at(-1);
  if (!last) throw new Error('A run has no events.');
  return {
    verdict: run.end,
    earlier: earlierEndings(run),
    lostMoves: 0,
    asWritten: false,
    link: linkIntoPlayer(run, last),
  };
}

/** The axes along which no ending changes. An unfinished grid has none. */
export function idleAxes({ rows, columns, cells }: Grid): (typeof AXES)[number][] {
  if (cells.length < rows.length * columns.length) return [];
  const firstAlong = {
    rows: (at: number): number => at % columns.length,
    columns: (at: number): number => at - (at % columns.length),
  };
  return AXES.filter((axis) =>
    cells.every(({ verdict }, at) => {
      const first = cells[firstAlong[axis](at)]?.verdict;
      return first?.ending === verdict?.ending && first?.reason === verdict?.reason;
    }),
  );
}
