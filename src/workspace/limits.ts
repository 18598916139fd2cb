/** The limits that end a call as `timedOut: 'compute'`, each with the words that the call's result gives. */
const LIMITS = {
  work: 'the call used up its computing allowance',
  nesting: 'functions, shells or programs were nested too deeply',
  size: 'a text or a list grew too large',
  output: 'the call printed too much',
};

export type Limit = keyof typeof LIMITS;

/** Unwinds a command from the middle of its work. */
export class OutOfCompute extends Error {
  constructor() {
    super('stopped at a limit');
  }
}

/** Ends a stopped call's standard error with the limit that it met, unless a program has just said so. */
export function namingLimit(stderr: string, limit: Limit): string {
  const lastLine = stderr.lastIndexOf('\n', stderr.length - 2) + 1;
  const isSaid = stderr.startsWith('Stopped: ', lastLine);
  if (isSaid && (limit === 'work' || limit === 'output')) return stderr;
  // A program reports every other limit as `work`, so its line is replaced by the true reason.
  const kept = isSaid ? stderr.slice(0, lastLine) : stderr;
  return `${kept}${kept === '' || kept.endsWith('\n') ? '' : '\n'}Stopped: ${LIMITS[limit]}\n`;
}
