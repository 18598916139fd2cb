/** What `codex exec --json` prints. It has no prompts and no times, and one item is both call and result. */
import { codeOf, idOf, objectOf, stringOf, textOf, written, type Json } from '../../json.ts';
import type { Outcome } from '../../results.ts';
import { NO_UNKNOWN_PARTS, unknown, type Importer } from '../importer.ts';
import { growthOfTotals } from '../token-counts.ts';

export const codexExec: Importer = {
  recognises: ({ type }) =>
    /^(?:thread\.started|turn\.(?:started|completed|failed)|item\.\w+)$/.test(stringOf(type)),

  start(log) {
    let growth = growthOfTotals();
    let thread = '';
    /** The calls of this turn. Ids start again in the next. */
    const seen = new Set<string>();

    function readItem(item: Json, completed: boolean): string[] {
      const call = callIn(item);
      const id = idOf(item.id);
      if (call) {
        if (!seen.has(id) || (id === '' && !log.pairing.awaiting(id))) log.call(id, ...call);
        seen.add(id);
        if (completed) log.result(id, outcomeOf(item));
      } else if (
        !['agent_message', 'assistant_message', 'reasoning', 'error', 'todo_list'].includes(typeOf(item))
      )
        return unknown('item', typeOf(item));
      else if (completed && typeOf(item) === 'reasoning') log.think(textOf(item.text));
      else if (completed && typeOf(item) === 'error') log.notice('error', textOf(item.message));
      else if (completed) log.say(textOf(item.text), { interim: item.phase === 'commentary' });
      return NO_UNKNOWN_PARTS;
    }

    function read(record: Json): string[] {
      switch (record.type) {
        case 'thread.started':
          if (record.thread_id !== thread) growth = growthOfTotals();
          thread = stringOf(record.thread_id);
          break;
        case 'turn.started':
          seen.clear();
          log.startTurn(null);
          break;
        case 'turn.completed':
          log.spend(growth(record.usage));
          log.endTurn('finished');
          break;
        case 'turn.failed':
          log.endTurn('failed', textOf(objectOf(record.error).message));
          break;
        case 'error':
          log.notice('error', textOf(record.message));
          break;
        case 'item.started':
        case 'item.updated':
        case 'item.completed':
          return readItem(objectOf(record.item), record.type === 'item.completed');
        default:
          return unknown(record.type);
      }
      return NO_UNKNOWN_PARTS;
    }
    return { read };
  },
};

const typeOf = (item: Json): string => stringOf(item.type ?? item.item_type);

function callIn(item: Json): [tool: string, input: unknown] | null {
  switch (typeOf(item)) {
    case 'command_execution':
      return ['shell', { command: item.command }];
    case 'file_change':
      return ['file_change', { changes: item.changes }];
    case 'mcp_tool_call':
      return [`${stringOf(item.server)}.${stringOf(item.tool)}`, item.arguments ?? {}];
    case 'web_search':
      return ['web_search', { query: item.query }];
    case 'collab_tool_call':
      return [stringOf(item.tool), { prompt: item.prompt }];
    default:
      return null;
  }
}

function outcomeOf(item: Json): Outcome {
  const exitCode = codeOf(item.exit_code);
  const output =
    textOf(item.aggregated_output) ||
    textOf(objectOf(item.result).content) ||
    textOf(objectOf(item.error).message) ||
    written(item.agents_states);
  if (item.status === 'declined') return { output, status: 'denied' };
  if (item.status === 'failed') return { output, exitCode, status: 'error' };
  // For a command, "completed" says only that it has stopped.
  const succeeded = item.status === 'completed' && typeOf(item) !== 'command_execution';
  return succeeded ? { output, status: 'ok' } : { output, exitCode };
}
