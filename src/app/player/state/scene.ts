import { createContext, useContext, useMemo } from 'react';
import type { Locked } from '../../../analysis/locked.ts';
import { seatAt, viewAt, type View } from '../../../analysis/view.ts';
import type { Warning } from '../../../analysis/warnings/warnings.ts';
import type { Lesson } from '../../../runs/lesson.ts';
import { placeOnPath, type PlaceOnPath } from '../../../scenario/lesson.ts';
import type { Plan, Scenario } from '../../../scenario/scenario.ts';
import { usePreferences } from '../../storage/preferences.ts';
import type { RunSpec } from '../../routing/run-spec.ts';
import { frozenAt } from './frozen.ts';
import { usePlayer } from './store.ts';

/** What every panel draws from: one view, at one cursor. A transcript has this much too. */
export interface Playback {
  view: View;
  warnings: readonly Warning[];
  plan: Plan | null;
  notes: Lesson['notes'];
  leftAt: Lesson['leftAt'];
}

/** The playback of a scenario's run. */
export interface Scene extends Playback {
  scenario: Scenario;
  plan: Plan;
  run: RunSpec;
  frozen: Locked;
  /** Where the run, or the one that it branched from, stands on the lesson's path. */
  place: PlaceOnPath | null;
  offPath: boolean;
  own: boolean;
  /** Whether the cursor is waiting for the place that a link names. */
  arriving: boolean;
  /** Whether the turn can still be spoken to, interrupted or edited. */
  steerable: boolean;
  seat: ReturnType<typeof seatAt>;
}

export const SceneContext = createContext<Playback | Scene | null>(null);

export function usePlayback(): Playback | Scene {
  const playback = useContext(SceneContext);
  if (!playback) throw new Error('A panel is shown outside the player.');
  return playback;
}

export function useScene(): Scene {
  const playback = usePlayback();
  if (!('scenario' in playback)) throw new Error('This panel needs a scenario.');
  return playback;
}

/** Whether to offer the scenario's self-check. */
export function useQuizzed(): boolean {
  const { quiz } = useScene().scenario;
  return usePreferences(({ questions }) => questions) && quiz.length > 0;
}

export function useSceneAtCursor(scenario: Scenario, plan: Plan, run: RunSpec): Scene {
  const events = usePlayer((state) => state.events);
  const cursor = usePlayer((state) => state.cursor);
  const warnings = usePlayer((state) => state.warnings);
  const { notes, leftAt } = usePlayer((state) => state.lesson);
  const closing = usePlayer((state) => state.closing[cursor]);
  const own = usePlayer((state) => state.own);
  // Until a link's place has been computed, the cursor is not where the learner means to act.
  const arriving = usePlayer(({ motion }) => motion?.to === 'anchor');

  return useMemo(() => {
    const view = viewAt(events, cursor);
    const frozen = frozenAt(plan, view.past, events);
    const offPath = leftAt !== null && leftAt <= cursor;
    return {
      scenario,
      plan,
      run,
      view,
      own,
      arriving,
      steerable: events.length > 0 && !arriving && !closing,
      seat: seatAt(view),
      frozen,
      warnings: warnings.filter(({ at }) => at <= cursor),
      notes,
      leftAt,
      place: placeOnPath(scenario.lesson, plan.variant),
      offPath,
    };
  }, [scenario, plan, run, own, arriving, closing, events, cursor, warnings, notes, leftAt]);
}
