/** The whole loop, as a pure function. Start reading here: each state's work is in `phases/`. */
import type { TurnEvent } from './events.ts';
import { draftOf, type Draft, type Harness } from './harness.ts';
import {
  askForApproval,
  checkPermission,
  judgeCommand,
  judgePatch,
  parse,
  takeAnswer,
} from './steps/admit.ts';
import { lacksBaseline, takeBaseline } from './steps/checks.ts';
import { finishTool, finishWaiting, startTool } from './steps/execute.ts';
import { finalize, takeCleanupResult, takeLateResults } from './steps/finalize.ts';
import { interject } from './steps/interject.ts';
import { checkProgress, record } from './steps/record.ts';
import { buildContext, compact, receive, sample } from './steps/request.ts';
import { admitFindings, askForConfirmation, takeConfirmation } from './repair-loop/review.ts';
import { askForFiles, queue, startTurn } from './steps/start.ts';
import { takeCheckResults, verify } from './steps/verify.ts';
import { takeSafeVersion } from './repair-loop/window.ts';
import type { Fulfilment, Input, Interjection } from './protocol.ts';
import { isEnding, type ActiveState } from './states.ts';

/** What each state does when it needs nothing: it moves on, or says what it needs. */
const PROCEED: Record<ActiveState, (h: Draft) => void> = {
  queued: queue,
  starting: askForFiles,
  building_context: buildContext,
  sampling: sample,
  parsing: parse,
  checking_permission: checkPermission,
  awaiting_approval: (h) => (h.work.candidate ? askForConfirmation(h) : askForApproval(h)),
  executing: startTool,
  recording: record,
  checking_progress: checkProgress,
  verifying: verify,
  finalizing: finalize,
};

export function reduce(harness: Harness, input: Input): { harness: Harness; events: TurnEvent[] } {
  const { state, need } = harness;
  if (isEnding(state)) throw new Error('The turn has ended. Submit another.');

  const h = draftOf(harness);
  if (isInterjection(input)) interject(h, input);
  else if (input.kind !== (need?.kind ?? 'proceed'))
    throw new Error(`${state} is not waiting for ${input.kind}.`);
  else if (input.kind === 'proceed') PROCEED[state](h);
  else fulfil(h, input);

  const { events, ...next } = h;
  return { harness: next, events };
}

function isInterjection(input: Input): input is Interjection {
  return ['say', 'interrupt', 'edit', 'seat', 'settings', 'disconnect', 'account'].includes(input.kind);
}

function fulfil(h: Draft, input: Fulfilment): void {
  const closed = h.state === 'finalizing';
  h.need = null;
  switch (input.kind) {
    case 'files':
      return h.state === 'starting' ? startTurn(h, input.files) : admitFindings(h, input.files);
    case 'summary':
      return compact(h, input.text);
    case 'reply':
      return receive(h, input.reply);
    case 'command_shape':
      return judgeCommand(h, input.shape);
    case 'patch_shape':
      return judgePatch(h, input.shape);
    case 'approval':
      return h.work.candidate ? takeConfirmation(h, input) : takeAnswer(h, input);
    case 'overlay':
      return takeSafeVersion(h, input.after);
    case 'wait':
      return finishWaiting(h);
    case 'execution':
      return closed ? takeCleanupResult(h, input.execution) : finishTool(h, input.execution);
    case 'checks':
      if (lacksBaseline(h)) return takeBaseline(h, input.runs);
      return closed ? takeLateResults(h, input.runs) : takeCheckResults(h, input.runs);
  }
}
