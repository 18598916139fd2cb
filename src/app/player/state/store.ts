import { create } from 'zustand';
import { endsTask } from '../../../analysis/children.ts';
import type { Warning } from '../../../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../../../core/events.ts';
import type { GuidedNotes } from '../../../learning/path-notes.ts';
import { LESSON_TABS } from '../../../scenario/lesson.ts';
import type { Plan, Scenario } from '../../../scenario/scenario.ts';
import type { RunSpec } from '../../routing/run-spec.ts';
import type { AgentMove } from '../agents/moves.ts';
import type { Posed } from './predictions.ts';

export const TABS = [...LESSON_TABS, 'code'] as const;
/** Only a transcript is searched, and the last two show a student's agent. */
export type Tab = (typeof TABS)[number] | 'search' | 'requests' | 'output';

export const SPEEDS = [0.5, 1, 2, 4] as const;

/** Where the cursor is heading. It waits there for events that the worker has yet to compute. */
export type Motion =
  | { to: 'event' | 'step'; times: number }
  | { to: 'end' | 'play' }
  | { to: 'anchor'; at: string }
  | { to: 'agent'; move: AgentMove }
  | { to: 'answer' };

export interface PlayerState {
  /** `written` is the instructor's plan, and `plan` the same with the run's what-ifs. */
  shown: { scenario: Scenario; run: RunSpec; written: Plan; plan: Plan } | null;
  /** The learner's last move was not made, since its link would be too long. */
  tooLong: boolean;
  /** The worker runs ahead, so these may reach far past the cursor. */
  events: readonly TurnEvent[];
  anchors: readonly string[];
  /** For each event, whether it is too late to act there, since the turn is closing or over. */
  closing: readonly boolean[];
  warnings: readonly Warning[];
  posed: readonly Posed[];
  lesson: GuidedNotes;
  /** Whether the run is the learner's own, and not one that the instructor wrote. */
  own: boolean;
  status: 'running' | 'waiting' | 'done' | 'failed';
  failure: string | null;
  /** A place that the link names and the run never reaches. */
  lostPlace: string | null;
  /** −1 is the opening, before the first event. */
  cursor: number;
  /** The furthest that the cursor has been. Nothing beyond it is shown. */
  visited: number;
  /** The latest turn that a link has named. Such a link carries the decisions before that turn. */
  linkedTurn: number;
  motion: Motion | null;
  speed: number;
  tab: Tab;
}

export const FRESH_RUN = {
  events: [],
  anchors: [],
  closing: [],
  warnings: [],
  posed: [],
  lesson: { notes: new Map(), leftAt: null, from: 0 },
  own: false,
  status: 'running',
  failure: null,
  lostPlace: null,
  cursor: -1,
  visited: -1,
  linkedTurn: 1,
  motion: null,
} as const satisfies Partial<PlayerState>;

export const usePlayer = create<PlayerState>(() => ({
  ...FRESH_RUN,
  shown: null,
  tooLong: false,
  speed: 1,
  tab: 'events',
}));

/** Whether the turn after this event starts with a decision that the learner has yet to make. */
export function awaitsDecision({ shown, visited, linkedTurn }: PlayerState, event?: TurnEvent): boolean {
  if (!endsTask(event) || event.seq < visited || event.turn < linkedTurn) return false;
  return Boolean(shown?.plan.turns[event.turn]?.decision);
}

export function canAdvance(state: PlayerState): boolean {
  const { cursor, events, status } = state;
  return !awaitsDecision(state, events[cursor]) && (cursor < events.length - 1 || status === 'running');
}

export const isAtEnd = ({ cursor, events, status }: PlayerState): boolean =>
  status === 'done' && cursor === events.length - 1;

export const showTab = (tab: Tab): void => usePlayer.setState({ tab });
