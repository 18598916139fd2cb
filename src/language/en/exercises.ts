import { counted } from '../format.ts';

/** The gate checklist, and the advice on a goal that was missed. */
export const exercises = {
  gate: {
    command: 'Acceptance command',
    location: 'Where it runs',
    evidence: 'Evidence kept',
    blocking: 'What a failure blocks',
    feedback: 'Feedback to the model',
    stop: 'Stop condition',
    agents: 'What AGENTS.md says',
    beforeClose: 'In the harness, on a copy of the workspace, before the turn may close',
    afterClose: (command: string): string =>
      `The harness runs ${command} only after the turn has closed, whatever the model ran before`,
    hidden: (command: string): string => `Afterwards, unseen by the model, as in CI: ${command}`,
    blocks: (refusals: number): string =>
      `The claim of success. This run had ${counted(refusals, 'refusal')}.`,
    blocksAfterwards: 'Acceptance of the work, if the later check exits non-zero',
    noRetries: 'None is needed: no failure goes back to the model',
    blocksNothing: 'Nothing: the loop is open',
    cannotFail: (command: string): string => `${command} blocks nothing: it exits 0 even after a failure`,
    stopsAt: (repeats: number, calls: number): string =>
      `${counted(repeats, 'refusal')} on one version, or ${counted(calls, 'tool call')}`,
  },
  flaws: {
    endings: (): string =>
      'Open a run above to see what decided its ending, then change something and run it again. Trying costs you nothing.',
    changes: (made: number, most: number): string =>
      `The goal is reached, but you changed ${made} settings, and may change only ${most}. Put back those that made no difference.`,
    masked: (): string =>
      'The endings are right only because this harness also watches the protected tests. Your check exits 0 even when they fail. Let it end with the tests’ own exit code.',
  },
};
