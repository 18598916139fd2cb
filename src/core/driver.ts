/** Turns the reducer's needs into calls on the ports. It decides nothing itself. */
import type { ContextItem } from './context/items.ts';
import type { TurnEvent } from './events.ts';
import type { Harness } from './harness.ts';
import type { Approval, Input, Interjection, ModelReply, ModelRequest, Need } from './protocol.ts';
import { reduce } from './reducer.ts';
import type { Check, Settings } from './config/settings.ts';
import { isEnding } from './states.ts';
import type { Text } from './text.ts';
import { TEMPORARY, type Execution, type Job, type Snapshot, type WorkspacePort } from './workspace-port.ts';

export interface ModelPort {
  /** `null` leaves the turn waiting. */
  reply(request: ModelRequest): ModelReply | null | Promise<ModelReply | null>;
  summarize(dropped: readonly ContextItem[]): Text | Promise<Text>;
}

export interface PersonPort {
  /** Is shown every event as it happens. */
  watch(event: TurnEvent, harness: Harness): void;
  /** Is given the chance to act before every move. */
  interject(harness: Harness): Interjection | null;
  /** `null` leaves the turn waiting. */
  approve(reviewer: Settings['reviewer']): Approval | null;
}

export interface Ports {
  model: ModelPort;
  person: PersonPort;
  workspace: WorkspacePort;
}

/** Runs until the turn ends or waits for an answer, and returns the harness as it then stands. */
export async function drive(start: Harness, ports: Ports): Promise<Harness> {
  let harness = start;
  while (!isEnding(harness.state)) {
    const input = ports.person.interject(harness) ?? (await meet(harness.need, ports));
    if (!input) break;
    const next = reduce(harness, input);
    harness = next.harness;
    for (const event of next.events) ports.person.watch(event, harness);
  }
  return harness;
}

async function meet(need: Need | null, { model, person, workspace }: Ports): Promise<Input | null> {
  if (!need) return { kind: 'proceed' };
  switch (need.kind) {
    case 'files':
      return { kind: 'files', files: workspace.files(need.snapshot) };
    case 'summary':
      return { kind: 'summary', text: await model.summarize(need.dropped) };
    case 'reply': {
      const reply = await model.reply(need.request);
      return reply && { kind: 'reply', reply };
    }
    case 'command_shape':
      return { kind: 'command_shape', shape: await workspace.inspectCommand(need.command) };
    case 'patch_shape':
      return { kind: 'patch_shape', shape: workspace.inspectPatch(need.snapshot, need.job) };
    case 'approval': {
      const approval = person.approve(need.reviewer);
      return approval && { kind: 'approval', ...approval };
    }
    case 'overlay':
      return { kind: 'overlay', after: workspace.overlay(need.base, need.files).after };
    case 'wait':
      return { kind: 'wait' };
    case 'execution':
      return { kind: 'execution', execution: await workspace.execute(need.snapshot, need.job) };
    case 'checks': {
      const runs = [];
      for (const { check, job } of need.checks) {
        runs.push({ check, execution: await runCheck(workspace, need.snapshot, check, job) });
      }
      return { kind: 'checks', runs };
    }
  }
}

/**
 * A check runs on a copy: whatever it writes goes with the snapshot that nobody keeps. Its `/tmp` is
 * empty, since what the model left there is no part of the work.
 */
export function runCheck(workspace: WorkspacePort, on: Snapshot, check: Check, job: Job): Promise<Execution> {
  return workspace.execute(workspace.overlay(on, { [TEMPORARY]: null, ...check.files }).after, job);
}
