/** The meter of the context window. */
export const contextWindow = {
  meaning:
    'How many tokens a request may hold. A history that has outgrown it is compacted before the next request.',
  parts: {
    system: 'From the harness',
    user: 'Your messages',
    summary: 'Summary',
    model: 'Model’s replies',
    tool: 'Tool results',
  },
  over: 'Too full for the next request',
  compacted: (tokens: string): string => `Compacted from ≈${tokens}`,
  unsent: (tokens: string): string => `≈${tokens} of these tokens are new since the request below.`,
};
