/** Each event names its class as its `kind`, and a result names its call by `tool_call_id`. */
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { idOf, objectOf, stringOf, textOf, type Json } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import type { Outcome } from '../../results.ts';
import { ORPHAN, NO_UNKNOWN_PARTS, unknown } from '../importer.ts';
import { tokensOf } from '../token-counts.ts';
import { AcpCalls } from './acp.ts';
import { terminalOutcome, toolOutcome } from './outcomes.ts';

export const isVersion1 = ({ kind, source }: Json): boolean =>
  /^(?:SystemPrompt|Message|Action|Observation|ACPToolCall|ConversationStateUpdate)Event$/.test(
    stringOf(kind),
  ) && typeof source === 'string';

const ROUTINE =
  /^(?:(?:SystemPrompt|Token|LLMCompletionLog|StreamingDelta|HookExecution|CondensationSummary)Event|CondensationRequest)$/;

export class Version1 {
  /** Calls that are only words: a thought, or the final message. */
  private readonly spoken = new Set<string>();
  private readonly acp: AcpCalls;

  constructor(
    private readonly log: LogBuilder,
    private readonly spent: (totals: Json) => void,
  ) {
    this.acp = new AcpCalls(log);
  }

  read(event: Json): string[] {
    const { log } = this;
    if (/^(?:Message|Action|Pause|Interrupt|ConversationError)Event$/.test(stringOf(event.kind))) this.end();
    switch (event.kind) {
      case 'ACPToolCallEvent':
        this.acp.read(event);
        break;
      case 'MessageEvent':
        this.readMessage(event);
        break;
      case 'ActionEvent':
        this.readAction(event);
        break;
      case 'ObservationEvent':
        return this.answer(event, outcomeOf(objectOf(event.observation)));
      case 'UserRejectObservation':
        return this.answer(event, { output: textOf(event.rejection_reason), status: 'denied' });
      case 'AgentErrorEvent':
        // The harness could not make the call.
        return this.answer(event, { output: textOf(event.error), status: 'invalid' });
      case 'ConversationErrorEvent':
        log.endTurn('failed', textOf(event.detail) || textOf(event.code));
        break;
      case 'PauseEvent':
      case 'InterruptEvent':
        log.endTurn('interrupted');
        break;
      case 'Condensation':
        log.notice('compacted', textOf(event.summary));
        break;
      case 'ConversationStateUpdateEvent':
        this.readState(
          event.key === 'full_state' ? objectOf(event.value) : { [stringOf(event.key)]: event.value },
        );
        break;
      default:
        return ROUTINE.test(stringOf(event.kind)) ? NO_UNKNOWN_PARTS : unknown(event.kind);
    }
    return NO_UNKNOWN_PARTS;
  }

  end(): void {
    this.acp.close();
  }

  private readMessage({ id, source, llm_message }: Json): void {
    const { content, reasoning_content } = objectOf(llm_message);
    const text = textOf(content).trim();
    if (source === 'agent') {
      this.log.think(textOf(reasoning_content), idOf(id));
      this.log.say(text, { id: idOf(id) });
    } else if (source === 'user') this.log.prompt(text);
    else this.log.notice('feedback', text);
  }

  private readAction(event: Json): void {
    const { log } = this;
    const [id, tool] = [idOf(event.tool_call_id), stringOf(event.tool_name)];
    const reply = idOf(event.llm_response_id ?? event.id);
    const { kind: _, ...action } = objectOf(event.action);
    const usable = isJsonObject(event.action);
    log.think(textOf(event.reasoning_content), reply);
    log.say(textOf(event.thought), { id: reply });
    if (usable && (tool === 'think' || tool === 'finish')) {
      this.spoken.add(id);
      if (tool === 'think') return log.think(textOf(action.thought), reply);
      log.say(textOf(action.message), { id: 'report' });
      return log.endTurn('finished');
    }
    const given = Object.fromEntries(Object.entries(action).filter(([, value]) => value !== null));
    log.call(id, tool, usable ? given : (objectOf(event.tool_call).arguments ?? {}), reply);
  }

  private answer({ tool_call_id }: Json, outcome: Outcome): string[] {
    const id = idOf(tool_call_id);
    return this.spoken.delete(id) || this.log.result(id, outcome) ? NO_UNKNOWN_PARTS : [ORPHAN];
  }

  private readState({ execution_status: status, stats }: Json): void {
    if (status === 'stuck') this.log.endTurn('failed', status);
    // Each model that the agent uses has totals of its own.
    const totals = Object.values(objectOf(objectOf(stats).usage_to_metrics)).map(objectOf);
    const sum = (of: (metrics: Json) => unknown): number =>
      totals.map(of).reduce((all: number, one) => all + (typeof one === 'number' ? one : 0), 0);
    const tokens = (name: 'input' | 'cached' | 'output'): number =>
      sum((metrics) => tokensOf(metrics.accumulated_token_usage)[name]);
    this.spent({
      accumulated_cost: sum((metrics) => metrics.accumulated_cost),
      accumulated_token_usage: {
        prompt_tokens: tokens('input'),
        cached_tokens: tokens('cached'),
        completion_tokens: tokens('output'),
      },
    });
  }
}

function outcomeOf(observation: Json): Outcome {
  const output = textOf(observation.content ?? observation.output);
  const ofTerminal =
    /^(?:Terminal|ExecuteBash)Observation$/.test(stringOf(observation.kind)) || 'exit_code' in observation;
  return (ofTerminal ? terminalOutcome : toolOutcome)(output, observation);
}
