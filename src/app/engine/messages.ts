import type { CheckResult } from '../../core/policy/contract.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Decision } from '../../core/policy/permissions.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { CaseResult } from '../../learning/labs/grade.ts';
import type { CarriedMoves, NotedMove } from '../../runs/carry-moves.ts';
import type { AgentRun } from '../../runs/lab/agent-run.ts';
import type { Agent, Lab, LabCase } from '../../scenario/lab.ts';
import type { Plan } from '../../scenario/scenario.ts';
import type { ScratchPlace, ScratchResult } from '../../runs/scratch.ts';
import type { Intervention } from '../../runs/interventions.ts';

/** What the page can ask of the worker, and what each job answers. */
export interface Jobs {
  opening: { given: { plan: Plan }; answer: TurnEvent[] };
  run: {
    given: { plan: Plan; interventions: readonly Intervention[]; attended: boolean };
    answer: { waiting: boolean; ranPython: boolean };
  };
  /** A run that nobody watches. Its events come in batches, since a message for each costs more than the run. */
  wholeRun: { given: { plan: Plan; interventions: readonly Intervention[] }; answer: { waiting: boolean } };
  noteMoves: { given: { plan: Plan; moves: readonly Intervention[] }; answer: NotedMove[] };
  carryMoves: { given: { plan: Plan; moves: readonly NotedMove[] }; answer: CarriedMoves };
  openingChecks: { given: { plan: Plan }; answer: CheckResult[] };
  /** `copy` names the scratch copy. `earlier` lets a new worker rebuild it. */
  scratch: {
    given: ScratchPlace & { copy: number; earlier: readonly string[]; command: string };
    answer: ScratchResult;
  };
  gradeCase: { given: { labCase: LabCase; agent: Agent; seed: string }; answer: CaseResult };
  decide: { given: { command: string; escalated: boolean; settings: Settings }; answer: Decision };
  /** Each case's result is sent as soon as it is known. */
  runLab: { given: { lab: Lab; agent: Agent; seed?: string }; answer: { passed: boolean } };
  goodRun: { given: { labCase: LabCase; seed: string }; answer: AgentRun | null };
}

export type Request = {
  [Job in keyof Jobs]: { id: number; job: Job; given: Jobs[Job]['given'] };
}[keyof Jobs];

export type Reply = { id: number } & (
  | { kind: 'event'; event: TurnEvent; closed: boolean }
  | { kind: 'events'; events: TurnEvent[] }
  | { kind: 'case'; result: CaseResult; seed: string }
  | { kind: 'answer'; answer: Jobs[keyof Jobs]['answer'] }
  | { kind: 'error'; message: string }
);

/** The one thing that a worker asks of the page. The answer goes to `port`: Python's file, or `null`. */
export interface PythonRequest {
  kind: 'python';
  port: MessagePort;
}
