import type { Call } from './calls.ts';

/** Equal for two calls that ask for the same thing, however they were spelled. */
export function identityOf({ tool, action, args }: Call): string {
  if (action.kind === 'shell') return JSON.stringify([tool, action.command.trim(), action.escalate !== null]);
  return JSON.stringify([tool, action.kind === 'invalid' ? args : action]);
}
