import type { Stop } from '../policy/stop-rules.ts';
import type { Answer } from '../states.ts';
import type { Text } from '../text.ts';
import type { FileChange } from '../workspace-port.ts';
import type { Finding } from './findings.ts';
import type { Layer, RepairPolicy, RoundOutcome } from './state.ts';

/** `findings` is always the whole list, as it stands after the event. */
export type RepairLoopEvent =
  | {
      type: 'loop_started';
      policy: RepairPolicy;
      decision: { text: Text; settled: string[] } | null;
      findings: Findings;
    }
  | { type: 'findings_triaged'; findings: Findings; failures: string[] }
  | { type: 'confirmation_requested'; finding: string }
  | { type: 'confirmation_answered'; finding: string; answer: Answer; findings: Findings }
  | {
      type: 'window_opened';
      round: number;
      finding: Finding;
      files: string[];
      failures: string[];
      prompt: string;
    }
  | {
      type: 'round_validated';
      round: number;
      finding: string;
      outcome: RoundOutcome;
      rolledBack: boolean;
      /** An exit code is `null` where nothing was run. */
      layers: Record<Layer, { command: string; exitCode: number | null }[]>;
      edits: FileChange[];
      outside: string[];
      broken: string[];
      /** Those that remain, once any rollback is done. */
      failures: string[];
      findings: Findings;
    }
  | { type: 'rolled_back'; changes: FileChange[] }
  | { type: 'loop_ended'; findings: Findings; stop: Stop | null };

type Findings = readonly Finding[];
