import { useEffect, useRef, useState } from 'react';
import type { CarriedMoves } from '../../../runs/carry-moves.ts';
import type { Intervention } from '../../../runs/interventions.ts';
import type { Plan } from '../../../scenario/scenario.ts';
import { askEngine } from '../../engine/engine.ts';

interface Carrying {
  /** A `CarriedMoves` waits for the learner to agree, since not every move could be kept as it was. */
  state: CarriedMoves | 'working' | 'failed' | null;
  /** The moves for the new run, or `null` if there is something to tell the learner first. */
  carryTo(plan: Plan): Promise<Intervention[] | null>;
  /** For when the settings change, and the answer no longer holds. */
  forget(): void;
}

/** Tries the moves of one run in another. */
export function useCarrying(from: Plan, moves: readonly Intervention[]): Carrying {
  const [state, setState] = useState<Carrying['state']>(null);
  const job = useRef<AbortController>(null);
  useEffect(() => () => job.current?.abort(), []);

  return {
    state,
    async carryTo(plan) {
      if (typeof state === 'object' && state) return state.interventions;
      job.current?.abort();
      const { signal } = (job.current = new AbortController());
      setState('working');
      try {
        const noted = await askEngine('noteMoves', { plan: from, moves }, { signal });
        const carried = await askEngine('carryMoves', { plan, moves: noted }, { signal });
        const isWhole = carried.lost.length + carried.supplied.length === 0;
        setState(isWhole ? null : carried);
        return isWhole ? carried.interventions : null;
      } catch {
        if (!signal.aborted) setState('failed');
        return null;
      }
    },
    forget() {
      job.current?.abort();
      setState(null);
    },
  };
}
