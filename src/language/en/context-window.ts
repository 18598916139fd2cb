/** The meter of the context window. */
export const contextWindow = {
  meaning:
    'How many tokens a request may hold. A history that has outgrown it is compacted before the next request.',
  parts: {
    system: 'Instructions',
    user: 'Your messages',
    summary: 'Summary',
    feedback: 'Harness’s feedback',
    model: 'Model’s replies',
    tool: 'Tool results',
  },
  over: 'Too full for the next request',
  compacted: (tokens: string): string => `Compacted from ≈${tokens}`,
  unsent: (tokens: string): string =>
    `The meter counts the request below, plus ≈${tokens} tokens added since it was sent.`,
};
