/** Some agents end their work with a call, and not with a message. */
import type { Call } from '../../core/tools/calls.ts';
import { textOf } from '../json.ts';
import { argumentsOf } from '../tools.ts';

const TOOLS = /^(?:finish|submit|mark_task_complete|attempt_completion)$/;
const COMMAND =
  /^\s*(?:cd \S+ && )?echo ["']?(?:COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT)|^submit$/;

/** The model's report, or `null` if the call is no submission. `words` are those of the reply that holds it. */
export function reportIn({ tool, args, action }: Call, words: string): string | null {
  if (action.kind === 'shell') return COMMAND.test(action.command) ? words : null;
  if (!TOOLS.test(tool)) return null;
  const { message, result } = argumentsOf(args);
  return textOf(message ?? result) || words;
}
