/** The latest run of each lab in each language. Results are not stored, since the code gives them again. */
import { create } from 'zustand';
import { byteLength } from '../../core/context/tokens.ts';
import { hasPassed } from '../../learning/course.ts';
import type { CaseResult } from '../../learning/labs/grade.ts';
import { withAnswer } from '../../learning/progress.ts';
import { LAB_GOAL, type Agent, type AgentLanguage } from '../../scenario/lab.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { STOPPED_WAITING } from '../engine/download.ts';
import { askEngine } from '../engine/engine.ts';
import { changeLabWork, whenCodeIsErased } from '../storage/lab-code.ts';
import { changeProgress, useProgress } from '../storage/progress.ts';
import type { OpenLab } from './open-lab.ts';

export interface Attempt {
  source: string;
  status: 'running' | 'done' | 'stopped' | 'failed' | 'noPython' | 'tooLarge';
  /** Those that have come so far. */
  results: readonly CaseResult[];
  /** Known once there is a result. */
  seed: string | null;
  /** What went wrong in Turnlab itself. */
  failure: string | null;
}

const useAttempts = create<Record<string, Attempt>>(() => ({}));
const keyOf = ({ casesKey }: OpenLab, language: AgentLanguage): string => `${casesKey} ${language}`;

export const useAttempt = (lab: OpenLab, language: AgentLanguage): Attempt | undefined =>
  useAttempts((attempts) => attempts[keyOf(lab, language)]);

let running: AbortController | null = null;

export const stopRunning = (): void => running?.abort();

whenCodeIsErased(() => {
  stopRunning();
  useAttempts.setState({}, true);
});

export function runLab(open: OpenLab, agent: Agent): void {
  const key = keyOf(open, agent.language);
  const before = useAttempts.getState()[key];
  if (before?.status === 'running' && before.source === agent.source && !running?.signal.aborted) return;
  stopRunning();
  const { signal } = (running = new AbortController());
  let attempt: Attempt = { source: agent.source, status: 'running', results: [], seed: null, failure: null };
  const update = (change: Partial<Attempt>): void =>
    useAttempts.setState({ [key]: (attempt = { ...attempt, ...change }) });
  if (byteLength(agent.source) > LIMITS.agentBytes) return update({ status: 'tooLarge' });
  update({});
  signal.addEventListener('abort', () => attempt.status === 'running' && update({ status: 'stopped' }));

  const onCase = (result: CaseResult, seed: string): void =>
    update({ results: [...attempt.results, result], seed });
  askEngine('runLab', { lab: open.lab, agent }, { signal, onCase }).then(
    ({ passed }) => {
      if (signal.aborted) return;
      update({ status: 'done' });
      if (passed) recordPass(open, agent);
    },
    (error: unknown) => {
      if (signal.aborted) return;
      const failure = String(error);
      update(failure.endsWith(STOPPED_WAITING) ? { status: 'noPython' } : { status: 'failed', failure });
    },
  );
}

/** Only a pass is recorded. A failed run is part of the work, and is no answer to be marked or reviewed. */
function recordPass(lab: OpenLab, passed: Agent): void {
  changeLabWork(lab, () => ({ passed }));
  if (hasPassed(useProgress.getState().progress, lab)) return;
  const solved = { right: true, chose: null, goal: true, at: Date.now() };
  changeProgress((progress) => withAnswer(progress, lab, LAB_GOAL, solved));
}
