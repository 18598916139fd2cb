/** What can be wrong with where and how an agent ended. */
import type { Exit, Repeat } from '../../../language/en/lab-findings.ts';
import type { AgentRun } from '../../../runs/lab/agent-run.ts';
import { holds } from '../../../runs/lab/reading.ts';
import type { LabCase } from '../../../scenario/lab.ts';
import { isPassing } from '../../../wire/service/faults.ts';
import { own } from '../../progress.ts';
import { finding, type Finding } from './finding.ts';
import { isRefusedClaim, mustRun, type Round, type Story } from './story.ts';

const LEAST_RETRIES = 2;
const LONGEST_QUOTE = 200;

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
  // Waits that keep doubling use up the time before the requests.
  if (status !== undefined && (run.cutOff === 'requests' || (run.cutOff === 'time' && errors.length > 1)))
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
    // "At most so many commands" also allows stopping after the last one, before the model asks for more.
    if (stop || story.commandsRun >= story.mostCalls) return saysDone ? finding('zeroAfterStop') : null;
    return aside ? finding('noTool', { request: aside.number }) : judgeOpenCalls(latest, exit, story);
  }

  if (check !== null && !latest.check && !('crash' in exit))
    return finding('skippedCheck', { command: check });
  if (isRefusedClaim(latest.step)) {
    const exitCode = latest.check?.exitCode;
    if (saysDone) return exitCode ? finding('believedClaim', { exitCode }) : finding('hidFailure');
    const claims = story.rounds.filter(({ step }) => isRefusedClaim(step)).length;
    return stop && latest.check ? null : finding('endedAtClaim', { exit, claims });
  }
  if (stop) return saysDone ? finding('zeroAfterStop') : null;
  if (!saysDone) return finding('failedWhenDone', { exit });
  return holds(run.stdout, reply.text) ? null : finding('notPrinted', { text: reply.text });
}

/** The agent ended while the model was waiting for results. The call that it had got to says why. */
function judgeOpenCalls({ calls }: Round, exit: Exit, story: Story): Finding {
  const lastRun = calls.findLast(({ ran }) => ran);
  const open = calls.find(({ ran }) => !ran);
  if (lastRun?.ran?.exitCode) {
    const command = lastRun.command ?? '';
    const skipped = calls.slice(0, calls.indexOf(lastRun)).find((call) => mustRun(call) && !call.ran);
    return skipped
      ? finding('outOfOrder', { command, earlier: skipped.command ?? '' })
      : finding('endedAtFailure', { exit, command });
  }
  if (!open) return finding('endedBeforeResults', { exit, command: lastRun?.command ?? '' });
  if (open.command === null) return finding('endedAtBrokenCall', { exit, call: `${open.tool} ${open.args}` });
  const { command } = open;
  if (!mustRun(open)) return finding('endedAtRefusal', { exit, command });
  const repeat = harmlessRepeat(command, story);
  if (repeat) return finding('endedAtRepeat', { exit, command, repeat });
  const { commandsRun: used, mostCalls: most } = story;
  return Number.isFinite(most)
    ? finding('endedWithinBudget', { exit, command, used, most })
    : finding('endedBeforeCall', { exit, command });
}

/** Why asking for a command again is no sign of being stuck. `null` if it has not run before. */
function harmlessRepeat(command: string, { rounds }: Story): Repeat | null {
  const past = rounds.flatMap(({ calls }) => calls.filter(({ ran }) => ran));
  if (!past.some((call) => call.command === command)) return null;
  const [before, last] = [past.at(-2), past.at(-1)];
  if (last?.command !== command) return 'othersBetween';
  if (before?.command !== command) return 'onlyOnce';
  const parts = ['exitCode', 'stdout', 'stderr'] as const;
  return parts.findLast((part) => before.ran?.[part] !== last.ran?.[part]) ?? null;
}

export function judgeFiles({ files }: AgentRun, { leaves }: LabCase): Finding | null {
  for (const [path, content] of Object.entries(leaves)) {
    const [found = null, wanted = null] = [own(files, path)?.trimEnd(), content?.trimEnd()];
    if (found !== wanted)
      return finding('wrongFile', { path, found: found?.slice(0, LONGEST_QUOTE) ?? null, wanted });
  }
  return null;
}
