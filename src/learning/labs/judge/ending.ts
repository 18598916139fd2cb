/** What can be wrong with where and how an agent ended. */
import type { Exit } from '../../../language/en/lab-findings.ts';
import type { AgentRun } from '../../../runs/lab/agent-run.ts';
import { holds } from '../../../runs/lab/reading.ts';
import type { LabCase } from '../../../scenario/lab.ts';
import { isPassing } from '../../../wire/service/faults.ts';
import { finding, type Finding } from './finding.ts';
import { isRefusedClaim, mustRun, type Round, type Story } from './story.ts';

const LEAST_RETRIES = 2;

const CUT_OFF = {
  compute: 'endless',
  output: 'endlessOutput',
  time: 'endlessWait',
  requests: 'endlessActions',
  commands: 'endlessActions',
} as const;

export function judgeEnding(run: AgentRun, exit: Exit, story: Story): Finding | null {
  const { errors, latest, stop, aside, check } = story;
  const status = errors.at(-1);
  const saysDone = run.exitCode === 0;
  if (run.cutOff === 'requests' && status !== undefined)
    return finding('retriedForEver', { status, requests: errors.length });
  if (run.cutOff) return finding(CUT_OFF[run.cutOff]);

  if (status !== undefined) {
    const retries = errors.length - 1;
    if (isPassing(status) && retries < LEAST_RETRIES) return finding('gaveUp', { exit, status, retries });
    return saysDone ? finding('zeroAfterError', { status }) : null;
  }
  if (!latest) return finding('noRequest', { exit });
  const { reply } = latest.step;
  if (reply.kind === 'calls') {
    if (stop) return saysDone ? finding('zeroAfterStop') : null;
    return aside ? finding('noTool', { request: aside.number }) : judgeOpenCalls(latest, exit);
  }

  if (check !== null && !latest.check && !('crash' in exit))
    return finding('skippedCheck', { command: check });
  if (isRefusedClaim(latest.step)) {
    if (saysDone) return finding('believedClaim');
    const claims = story.rounds.filter(({ step }) => isRefusedClaim(step)).length;
    return stop && latest.check ? null : finding('endedAtClaim', { exit, claims });
  }
  if (stop) return saysDone ? finding('zeroAfterStop') : null;
  if (!saysDone) return finding('failedWhenDone', { exit });
  return holds(run.stdout, reply.text) ? null : finding('notPrinted', { text: reply.text });
}

/** The agent ended while the model was waiting for results. The call that it had got to says why. */
function judgeOpenCalls({ calls }: Round, exit: Exit): Finding {
  const lastRun = calls.findLast(({ ran }) => ran);
  if (lastRun?.ran?.exitCode) return finding('endedAtFailure', { exit, command: lastRun.command ?? '' });
  const open = calls.find(({ ran }) => !ran);
  if (!open) return finding('endedBeforeResults', { exit, command: lastRun?.command ?? '' });
  if (open.command === null) return finding('endedAtBrokenCall', { exit, call: `${open.tool} ${open.args}` });
  return finding(mustRun(open) ? 'endedBeforeCall' : 'endedAtRefusal', { exit, command: open.command });
}

export function judgeFiles({ files }: AgentRun, { leaves }: LabCase): Finding | null {
  const wrong = Object.entries(leaves).find(
    ([path, wanted]) =>
      (Object.hasOwn(files, path) ? files[path]?.trimEnd() : undefined) !== wanted?.trimEnd(),
  );
  return wrong ? finding('wrongFile', { path: wrong[0] }) : null;
}
