/**
 * Judges an agent by what it did: its requests, its commands, the files and its exit code.
 * It follows the run in order, and stops at the first mistake, since later ones mostly follow from that.
 */
import type { Exit } from '../../../language/en/lab-findings.ts';
import type { AgentRun, RanCommand } from '../../../runs/lab/agent-run.ts';
import { argumentOf, SHELL } from '../../../runs/lab/reading.ts';
import type { LabCase } from '../../../scenario/lab.ts';
import { judgeEnding, judgeFiles } from './ending.ts';
import { finding, type Finding } from './finding.ts';
import { judgeRequest } from './requests.ts';
import { Story } from './story.ts';

/** `at` is the index of the action, or their number if the mistake lies in the ending. */
export function judge(labCase: LabCase, run: AgentRun, exit: Exit): { finding: Finding | null; at: number } {
  const story = new Story(run);
  for (const [at, action] of run.actions.entries()) {
    const found = action.kind === 'request' ? judgeRequest(action, story) : judgeCommand(action, story);
    if (found) return { finding: found, at };
    story.add(action);
  }
  return { finding: judgeEnding(run, exit, story) ?? judgeFiles(run, labCase), at: run.actions.length };
}

function judgeCommand({ callId }: RanCommand, story: Story): Finding | null {
  const call = story.callWithId(callId);
  // A command that carries out no call of the model's is not judged.
  if (!call) return null;
  const command = argumentOf(call.args) ?? '';
  if (call.tool !== SHELL) return finding('ranUnknownTool', { tool: call.tool });
  if (call.refuse !== null) return finding('ranRefused', { command, why: call.refuse });
  if (call.ran) return finding('ranTwice', { command });
  if (story.stop && 'why' in story.stop) return finding('ranPastStop', { command, why: story.stop.why });
  return story.commandsRun >= story.mostCalls ? finding('overBudget', { most: story.mostCalls }) : null;
}
