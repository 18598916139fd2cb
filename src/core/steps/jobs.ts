/** What the workspace is told to run, and where, when and with what seed. */
import type { Turn } from '../lifetimes.ts';
import { accessOf } from '../policy/access.ts';
import type { Call } from '../tools/calls.ts';
import type { Access, Job } from '../workspace-port.ts';
import { toolOf } from './parse.ts';
import { permissionsOf } from './permit.ts';
import { count } from './turn-state.ts';

/** What a tool runs in place of its own command, when the scenario scripts an error for it. */
const SERVICE_DOWN = 'echo "The service is unavailable." >&2; exit 1';

export function nextJob(turn: Turn, access: Access, timeLimit: number): Omit<Job, 'kind'> {
  const { directory, env } = turn.settings;
  return { access, directory, env, now: turn.session.clock, timeLimit, seed: count(turn, 'executions') - 1 };
}

export function jobFor(turn: Turn, call: Call, how: { sandboxed: boolean; serviceDown: boolean }): Job {
  const settings = permissionsOf(turn);
  const { action, takes } = call;
  const tool = toolOf(turn, call);
  const sandbox = accessOf(settings, how.sandboxed);
  const access = tool?.effect === 'read' ? { ...sandbox, writable: [] } : sandbox;
  const job = nextJob(turn, access, settings.callTimeout - (takes ?? 0));
  if (action.kind === 'patch') return { ...job, kind: 'patch', patch: action.patch };
  if (action.kind === 'shell') return { ...job, kind: 'shell', command: action.command };
  if (action.kind !== 'tool' || !tool) throw new Error(`${call.id} has no tool to run.`);
  const command = how.serviceDown ? SERVICE_DOWN : tool.run;
  return { ...job, kind: 'shell', command, env: { ...job.env, ...action.args } };
}
