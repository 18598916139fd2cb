/** Why the service refuses a request, in the error shape of the real API. A program reads these, so they are English. */

export type Fault =
  | { code: 'wrongAddress'; method: string; path: string }
  | { code: 'noKey' | 'wrongKey' | 'notJsonType' | 'notJson' | 'tooLarge' }
  | { code: 'wrongModel'; model: string }
  | { code: 'missing' | 'unknownParameter' | 'emptyList' | 'notSimulated'; param: string }
  | { code: 'invalid'; param: string; expected: string }
  | { code: 'noSchema'; param: string }
  | { code: 'callWithoutResult' | 'resultWithoutCall' | 'secondResult'; param: string; id: string }
  | { code: 'overfull'; tokens: number; window: number };

export interface ErrorReply {
  status: number;
  error: { message: string; type: string; param: string | null; code: string | null };
}

type Wording = [status: number, code: string | null, message: string];

function wordingOf(fault: Fault): Wording {
  switch (fault.code) {
    case 'wrongAddress':
      return [
        404,
        'unknown_url',
        `Nothing answers ${fault.method} ${fault.path}. Send a POST to $OPENAI_BASE_URL/chat/completions.`,
      ];
    case 'noKey':
      return [
        401,
        null,
        'The request has no API key. Add the header "Authorization: Bearer $OPENAI_API_KEY".',
      ];
    case 'wrongKey':
      return [401, 'invalid_api_key', 'The API key is wrong. Read it from the variable OPENAI_API_KEY.'];
    case 'notJsonType':
      return [
        400,
        null,
        'The body must be declared as JSON. Add the header "Content-Type: application/json".',
      ];
    case 'notJson':
      return [
        400,
        null,
        'The body is not a JSON object. Turn it into text with JSON.stringify or json.dumps.',
      ];
    case 'tooLarge':
      return [413, 'request_too_large', 'The body is too large. Send fewer or shorter messages.'];
    case 'wrongModel':
      return [
        404,
        'model_not_found',
        `There is no model '${fault.model}'. Read its name from the variable MODEL.`,
      ];
    case 'missing':
      return [400, 'missing_required_parameter', `'${fault.param}' is required.`];
    case 'unknownParameter':
      return [400, 'unknown_parameter', `'${fault.param}' is not a parameter of this API.`];
    case 'emptyList':
      return [400, 'empty_array', `'${fault.param}' is an empty list. It needs at least one item.`];
    case 'notSimulated':
      return [
        400,
        'unsupported_value',
        `This value of '${fault.param}' is not simulated in Turnlab. Leave it out.`,
      ];
    case 'invalid':
      return [400, 'invalid_value', `'${fault.param}' must be ${fault.expected}.`];
    case 'noSchema':
      return [
        400,
        'invalid_function_parameters',
        `'${fault.param}' must be a JSON Schema of the tool's arguments, with "type": "object" and "properties".`,
      ];
    case 'callWithoutResult':
      return [
        400,
        null,
        `The call ${fault.id} has no result. Straight after an assistant message with 'tool_calls', each call needs a message with the role 'tool' and its id in 'tool_call_id'.`,
      ];
    case 'resultWithoutCall':
      return [
        400,
        null,
        `The result for '${fault.id}' answers no call. A message with the role 'tool' must follow the assistant message whose 'tool_calls' hold that id.`,
      ];
    case 'secondResult':
      return [400, null, `The call ${fault.id} has two results. Send one for each call.`];
    case 'overfull':
      return [
        400,
        'context_length_exceeded',
        `The messages hold ${fault.tokens} tokens, and this model's maximum context length is ${fault.window} tokens. Drop or shorten some.`,
      ];
  }
}

export function refusalOf(fault: Fault): ErrorReply {
  const [status, code, message] = wordingOf(fault);
  const param = 'param' in fault ? fault.param : fault.code === 'overfull' ? 'messages' : null;
  return { status, error: { message, type: 'invalid_request_error', param, code } };
}

/** Only these pass with time. Any other error comes back however often the request is sent. */
export const isPassing = (status: number): boolean => status === 429 || status >= 500;

/** An error that a script asks for, whatever the request holds. */
export function scriptedError(status: number): ErrorReply {
  const error = (type: string, code: string | null, message: string): ErrorReply => ({
    status,
    error: { message, type, param: null, code },
  });
  if (status === 429)
    return error('requests', 'rate_limit_exceeded', 'Too many requests. Try again in a second.');
  if (status >= 500)
    return error('server_error', null, 'The server failed. Nothing is wrong with the request.');
  if (status === 401)
    return error('invalid_request_error', 'invalid_api_key', 'This API key has been revoked.');
  return error('invalid_request_error', null, 'The service refuses this request, and will refuse it again.');
}
