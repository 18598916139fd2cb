import { code } from '../rich.ts';

/** A request and its reply as the JSON of an API. */
export const wire = {
  intro: `This is how the same request would travel to a real model, through the Chat Completions API. ${code('tools')} describes what the model may call. Each call has an ${code('id')}, and its result comes back under that ${code('tool_call_id')}.`,
  request: (number: number): string => `Request ${number}`,
  reply: 'The model’s reply',
  noReply: 'No complete reply has arrived at this point in the run.',
  copyRequest: 'Copy the request',
  copyReply: 'Copy the reply',
  simulated: `Nothing is sent anywhere. The token counts are estimates, and ${code('created')} is in the run’s virtual seconds.`,
};
