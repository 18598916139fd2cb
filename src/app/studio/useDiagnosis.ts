import { useEffect, useState } from 'react';
import { diagnose, type Diagnosis, type Diagnostic } from '../../learning/checking/diagnose.ts';
import { proveLab, type AgentProof } from '../../learning/checking/lab-proof.ts';
import { sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { workerRunner } from '../engine/runner.ts';
import { gradeInWorker } from './grade-case.ts';
import { loadDraft } from './load-draft.ts';

export interface Checked {
  /** The text that was checked. It lags behind the typing. */
  folder: Folder | null;
  loads: boolean;
  /** The last one that loaded, which the player goes on showing. */
  scenario: Scenario | null;
  /** The text of `scenario`. */
  source: Folder | null;
  runs: NonNullable<Diagnosis['run']>[];
  /** A lab's agents, as far as they have been run. */
  proofs: AgentProof[];
  diagnostics: Diagnostic[];
  status: 'running' | 'done' | 'failed';
}

const PAUSE_IN_TYPING = 350;

export function useDiagnosis(folder: Folder): [Checked, retry: () => void] {
  const [checked, setChecked] = useState<Checked>({
    folder: null,
    loads: false,
    scenario: null,
    source: null,
    runs: [],
    proofs: [],
    diagnostics: [],
    status: 'running',
  });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const wanted = new AbortController();
    const report = (change: (before: Checked) => Partial<Checked>): void => {
      if (!wanted.signal.aborted) setChecked((before) => ({ ...before, ...change(before) }));
    };
    const check = async (): Promise<void> => {
      const source = sourceOf(folder);
      const { scenario, problems } = await loadDraft(folder);
      const diagnostics = problems.map((problem): Diagnostic => ({ ...problem, severity: 'error' }));
      report((before) => ({
        folder,
        loads: scenario !== null,
        scenario: scenario ?? before.scenario,
        source: scenario ? folder : before.source,
        runs: [],
        proofs: [],
        diagnostics,
        status: 'running',
      }));
      for await (const found of scenario ? diagnose(scenario, source, workerRunner(wanted.signal)) : []) {
        if (wanted.signal.aborted) return;
        report((before) => ({
          runs: found.run ? [...before.runs, found.run] : before.runs,
          diagnostics: [...before.diagnostics, ...found.diagnostics],
        }));
      }
      const grade = gradeInWorker(wanted.signal);
      for await (const proof of scenario?.lab ? proveLab(scenario.lab, source, grade, 'table') : []) {
        if (wanted.signal.aborted) return;
        report((before) => ({
          proofs: [...before.proofs, proof],
          diagnostics: [...before.diagnostics, ...proof.diagnostics],
        }));
      }
      report(() => ({ status: 'done' }));
    };
    const timer = setTimeout(
      () => void check().catch(() => report(() => ({ status: 'failed' }))),
      PAUSE_IN_TYPING,
    );
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [folder, attempt]);
  return [checked, () => setAttempt(attempt + 1)];
}
