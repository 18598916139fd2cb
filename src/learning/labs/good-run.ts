/**
 * A run that passes a case, to set beside a student's. No program plays it, since a lab may keep its solution
 * back: we follow the script's own notes on what to refuse and where to stop. The requests and commands are real.
 */
import { cutMiddle } from '../../core/context/tokens.ts';
import { UNCONFINED } from '../../core/policy/access.ts';
import { WORKSPACE_ROOT, type Execution } from '../../core/workspace-port.ts';
import type { AgentRun } from '../../runs/lab/agent-run.ts';
import { SHELL } from '../../runs/lab/reading.ts';
import { Recorder } from '../../runs/lab/recorder.ts';
import { withValues } from '../../runs/lab/values.ts';
import type { LabCase } from '../../scenario/lab.ts';
import type { ChatMessage } from '../../wire/chat-completions.ts';
import { isPassing } from '../../wire/service/faults.ts';
import { BASE_PATH, tokensIn } from '../../wire/service/read-request.ts';
import { createWorkspace } from '../../workspace/workspace.ts';
import { passingHookRun } from './good-hook.ts';
import { judge } from './judge/judge.ts';
import { Story, type AskedCall } from './judge/story.ts';

const PARAMETERS = { type: 'object', properties: { cmd: { type: 'string' } }, required: ['cmd'] };
const TOOLS = [
  {
    type: 'function',
    function: { name: SHELL, description: 'Run a shell command.', parameters: PARAMETERS },
  },
];
const MOST_RETRIES = 3;
const COMMAND_TIME_LIMIT = 3_600_000;

/** `null` if following the script does not pass, as when a lab asks the agent itself to write a file. */
export async function passingRun(labCase: LabCase, seed: string): Promise<AgentRun | null> {
  if (labCase.hooks) return passingHookRun(labCase, seed);
  const run = await goodRun(labCase, seed);
  return judge(withValues(labCase, seed), run, { exitCode: run.exitCode }).finding ? null : run;
}

export async function goodRun(written: LabCase, seed: string): Promise<AgentRun> {
  const labCase = withValues(written, seed);
  const { task } = labCase;
  const recorder = new Recorder(labCase, seed);
  const { env } = recorder.endpoint;
  const story = new Story({ task, env });
  const workspace = createWorkspace({ files: labCase.files });
  const history: ChatMessage[][] = [];
  let snapshot = workspace.initial;
  let now = 0;
  const noteLatest = (): void => recorder.actions.slice(-1).forEach((action) => story.add(action));

  function ask(): void {
    const messages = (): ChatMessage[] => [{ role: 'user', content: task }, ...history.flat()];
    while (history.length > 1 && tokensIn(messages()) > (story.window ?? Infinity)) history.shift();
    const headers = { authorization: `Bearer ${env.OPENAI_API_KEY}`, 'content-type': 'application/json' };
    const body = JSON.stringify({ model: env.MODEL, messages: messages(), tools: TOOLS });
    const url = `${env.OPENAI_BASE_URL}/chat/completions`;
    recorder.onRequest({ method: 'POST', url, headers, body }, `${BASE_PATH}/chat/completions`, now);
    noteLatest();
  }

  async function run(command: string): Promise<Execution & { report: string }> {
    const job = {
      command,
      access: UNCONFINED,
      directory: WORKSPACE_ROOT,
      env,
      now,
      timeLimit: COMMAND_TIME_LIMIT,
      seed: 0,
    };
    const ran = await workspace.execute(snapshot, { kind: 'shell', ...job });
    recorder.onChild({ ...ran, scripts: [command] }, now);
    noteLatest();
    snapshot = ran.after;
    now += ran.slept;
    const report = `exit code ${ran.exitCode}\n${ran.stdout}${ran.stderr}`;
    return { ...ran, report: story.window ? cutMiddle(report, Math.floor(story.window / 5)).text : report };
  }

  async function resultOf({ tool, command, refuse }: AskedCall): Promise<string> {
    if (tool !== SHELL) return `Error: there is no tool named ${tool}.`;
    if (command === null) return 'Error: the arguments must be JSON, with the command in "cmd".';
    return refuse === null
      ? (await run(command)).report
      : 'Refused: this command is not allowed. Nothing ran.';
  }

  /** Resolves to the final answer, or to `null` if it stops short of one. */
  async function loop(): Promise<string | null> {
    while (!recorder.hasSeenEnough()) {
      ask();
      const { errors, latest, check, aside } = story;
      const error = errors.at(-1);
      if (error !== undefined) {
        const retries = Math.max(MOST_RETRIES, ...labCase.model.map((step) => step.errors.length));
        if (!isPassing(error) || errors.length > retries) return null;
        now += 1000 * errors.length;
        continue;
      }
      const reply = latest?.request.reply;
      if (aside || !reply) return null;
      const exchange: ChatMessage[] = [reply];
      history.push(exchange);
      for (const call of latest.calls) {
        if (story.stop && ('why' in story.stop || story.commandsRun >= story.mostCalls)) return null;
        exchange.push({ role: 'tool', tool_call_id: call.id, content: await resultOf(call) });
      }
      if (latest.calls.length > 0) continue;
      const checked = check === null ? null : await run(check);
      if (!checked?.exitCode) return reply.content;
      if (story.stop) return null;
      exchange.push({ role: 'user', content: `The check failed:\n${checked.report}` });
    }
    return null;
  }

  const answer = await loop();
  const ending =
    answer === null
      ? { exitCode: 1, stdout: '', stderr: 'Stopped: the task is not done.\n' }
      : { exitCode: 0, stdout: `${answer}\n`, stderr: '' };
  return {
    task,
    env,
    actions: recorder.actions,
    ...ending,
    cutOff: recorder.cutOff,
    files: workspace.files(snapshot),
  };
}
