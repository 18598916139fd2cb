/** Why a request to a real model failed, each in one line with its remedy. */

interface Facts {
  url: string;
  model: string;
  /** The status and the service's own words, or the system's code for the failure. */
  said: string;
  seconds: number;
}

export type ServiceFault = Partial<Facts> & { kind: keyof typeof serviceFaults };

export const serviceFaults = {
  notAnAddress: (_: Facts): string =>
    'the address must start with http:// or https://. Give it in full, as in http://localhost:11434/v1',
  passwordInAddress: (_: Facts): string =>
    'the address holds a user name or a password. Remove it, and put the key in OPENAI_API_KEY.',
  malformedKey: (_: Facts): string =>
    'the key holds a space or a character that no key has. Copy it into OPENAI_API_KEY again.',
  noModel: (_: Facts): string => 'the name of the model is empty. Give it as the service lists it.',
  callsAsText: ({ model, said }: Facts): string =>
    `${model} writes its tool calls as plain text (${said}), and the service does not turn them into calls. Turn on the server's tool calling for this model, or choose another.`,
  unreachable: ({ url, said }: Facts): string =>
    `cannot connect to ${url} (${said}). Check the address, and that the service is running.`,
  notAService: ({ url, said }: Facts): string =>
    `${url}/chat/completions is not a Chat Completions service (${said}). Check the address: most end in /v1.`,
  redirected: ({ url, said }: Facts): string =>
    `${url} redirects to ${said}, and nothing was sent there. If you trust that address, give it instead.`,
  noKey: ({ url, said }: Facts): string => `${url} needs a key (${said}). Put it in OPENAI_API_KEY.`,
  wrongKey: ({ url, said }: Facts): string =>
    `${url} refused the key (${said}). Check that OPENAI_API_KEY holds a key for this service.`,
  forbidden: ({ url, model, said }: Facts): string =>
    `${url} denied access (${said}). Check that the key in OPENAI_API_KEY may use the model ${model}.`,
  wrongModel: ({ url, model, said }: Facts): string =>
    `${url} has no model ${model} (${said}). Check its name in the service's list of models.`,
  noTools: ({ url, model, said }: Facts): string =>
    `${model} cannot call tools at ${url} (${said}). Choose another model, or turn on the server's tool calling.`,
  noCredit: ({ url, said }: Facts): string =>
    `the account at ${url} has no credit left (${said}). Add some, or use another key.`,
  tooLong: ({ model, said }: Facts): string =>
    `the request is too long for ${model} (${said}). Set \`settings.contextWindow\` and \`settings.outputLimit\` well below its limit, so that the history is compacted in time.`,
  refused: ({ url, said }: Facts): string =>
    `${url} refused the request (${said}). Mend what it names, or try another model.`,
  rateLimited: ({ url, said }: Facts): string =>
    `${url} is still over its rate limit after several tries (${said}). Try again later.`,
  comeBackLater: ({ url, said, seconds }: Facts): string =>
    `${url} asks for a wait of ${seconds} seconds (${said}). Try again after that.`,
  unavailable: ({ url, said }: Facts): string => `${url} failed on every try (${said}). Try again later.`,
  dropped: ({ url, said }: Facts): string =>
    `the connection to ${url} broke on every try (${said}). Check that the service is still running.`,
  timedOut: ({ url, seconds }: Facts): string =>
    `${url} did not answer within the timeout of ${seconds} s, twice. Allow more time, up to 300 s, or use a faster model.`,
};
