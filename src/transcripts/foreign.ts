/** Logs that we do not read. Reading one in part would miss its test runs, and so accuse an honest agent. */
import { isJsonObject } from '../core/tools/json-object.ts';
import { listOf, objectOf, stringOf, textOf, type Json } from './json.ts';

type Signs = readonly [name: string, shows: (record: Json) => boolean][];

const has = (record: unknown, ...fields: string[]): boolean =>
  isJsonObject(record) && fields.every((field) => field in record);
const blocksIn = ({ content, parts }: Json): Json[] => [...listOf(content), ...listOf(parts)].map(objectOf);

/** Asked of each record until a format is recognised. */
const OPENINGS: Signs = [
  ['Qwen Code', (record) => has(record, 'uuid', 'sessionId', 'cwd') && has(record.message, 'parts')],
  [
    'Gemini CLI',
    (record) =>
      has(record, 'sessionId', 'projectHash') ||
      (record.type === 'init' && has(record, 'session_id', 'model')) ||
      (record.role === 'model' && has(record, 'parts')) ||
      (has(record, 'response') && has(record.stats, 'models')),
  ],
  [
    'Cursor',
    (record) =>
      (has(record, 'role') &&
        has(record.message, 'content') &&
        !has(record, 'type') &&
        !has(record, 'content')) ||
      (record.type === 'result' && has(record, 'request_id') && !has(record, 'num_turns')) ||
      has(record, 'composerId'),
  ],
  ['Cline / Roo Code', (record) => has(record, 'ts', 'type') && (has(record, 'say') || has(record, 'ask'))],
  [
    'GitHub Copilot',
    (record) =>
      (/^(?:session\.start|user\.message|tool\.execution_start)$/.test(stringOf(record.type)) &&
        has(record, 'data')) ||
      has(record, 'responderUsername', 'requests'),
  ],
  [
    'OpenCode',
    (record) => has(record, 'sessionID', 'part') || has(listOf(record.messages)[0], 'info', 'parts'),
  ],
  ['pi', (record) => record.type === 'session' && has(record, 'id', 'cwd')],
  ['Factory Droid', (record) => record.type === 'session_start' && has(record, 'id', 'title')],
  ['Continue', (record) => has(record, 'sessionId', 'workspaceDirectory', 'history')],
  [
    'Goose',
    (record) => has(record, 'working_dir') && (has(record, 'conversation') || has(record, 'message_count')),
  ],
  ['Antigravity', (record) => has(record, 'step_index', 'source', 'type')],
  ['Kimi Code', (record) => record.type === 'metadata' && has(record, 'protocol_version')],
  ['Grok CLI', (record) => record.type === 'user' && has(record, 'content', 'prompt_index')],
  // It holds the last message, and none of the calls before it.
  ['claude --output-format json', ({ type, num_turns }) => type === 'result' && Number(num_turns) > 1],
];

/** These begin like a format that we read, so they are asked of each record until a call has been read. */
const LOOKALIKES: Signs = [
  ['Cursor', (record) => record.type === 'tool_call' && has(record, 'call_id', 'tool_call')],
  ['Factory Droid', (record) => record.type === 'tool_call' && has(record, 'toolName', 'parameters')],
  [
    'Cline / Roo Code',
    ({ role, content }) =>
      role === 'user' && /^<environment_details>$|^<user_input mode=/m.test(textOf(content)),
  ],
  [
    'CodeBuddy',
    (record) => /^function_call(?:_result)?$/.test(stringOf(record.type)) && has(record, 'sessionId'),
  ],
  ['Goose', (record) => blocksIn(record).some(({ type }) => type === 'toolRequest')],
  ['pi', ({ role }) => role === 'toolResult'],
];

/** The agent that wrote the record, if it is one whose logs we do not read. */
export function foreignAgent(record: Json, formatKnown: boolean): string | null {
  const nameIn = (signs: Signs): string | undefined => signs.find(([, shows]) => shows(record))?.[0];
  return (formatKnown ? undefined : nameIn(OPENINGS)) ?? nameIn(LOOKALIKES) ?? null;
}

/** The same, for a line that is not JSON. */
export const foreignAgentOfLine = (line: string): string | null =>
  line.startsWith('# aider chat started at') ? 'Aider' : null;

/** Whether the name of a record, a block or a field speaks of a call or a result. */
export const namesCall = (name: string): boolean =>
  /tool|call|function|command|exec|shell|action|observation/i.test(name);

const HOLDS_CALLS =
  /^(?:tool_?(?:calls?|uses?|invocations?|results?|requests?|responses?|call_?states)|function_?(?:calls?|responses?)|actions?|steps|events|trajectory|commands)$/i;
const WRITES_CALL =
  /^[ \t]*(?:<(?:tool_call|tool_use|tool_code|function_calls|invoke|execute_\w+|write_to_file|run_command|bash|shell)\b|```tool|Action(?: Input)?: |\[TOOL_CALLS\])/m;
const SHOWS_RESULT =
  /^\s{0,9}(?:<(?:tool_re\w+|function_results?|observation|output)>|Observation:|New Terminal Output:|Current terminal (?:state|screen):|\[?Tool (?:result|output)\b)/i;

/** Whether a message, or the document around it, shows that tools were used. Any agent can write a list of messages. */
export function hintsAtCalls(record: Json): boolean {
  const holdsCalls = (fields: unknown): boolean =>
    Object.entries(objectOf(fields)).some(
      ([name, value]) =>
        HOLDS_CALLS.test(name) && (listOf(value).length > 0 || Object.keys(objectOf(value)).length > 0),
    );
  const pattern = record.role === 'assistant' ? WRITES_CALL : record.role === 'user' ? SHOWS_RESULT : null;
  return (
    [record, ...Object.values(record), ...blocksIn(record)].some(holdsCalls) ||
    blocksIn(record).some(({ type }) => namesCall(stringOf(type))) ||
    (pattern?.test(textOf(record.content)) ?? false)
  );
}
