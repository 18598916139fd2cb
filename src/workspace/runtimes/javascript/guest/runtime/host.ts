import {
  HOST_GLOBAL,
  PEEK_GLOBAL,
  type HostAnswer,
  type HostCalls,
  type LibraryName,
} from '../../protocol.ts';

type Bridge = ((request: string) => unknown) & { libraries?: Partial<Record<LibraryName, unknown>> };

// Taken now, because a test may later mock any of them.
const bridge = Reflect.get(globalThis, HOST_GLOBAL) as Bridge;
const { parse, stringify } = JSON;
const ERRORS: Record<string, ErrorConstructor> = { SyntaxError, TypeError, RangeError };
for (const name of [HOST_GLOBAL, PEEK_GLOBAL]) Object.defineProperty(globalThis, name, { enumerable: false });

/** The only way out of the sandbox. */
export function host<Name extends keyof HostCalls>(
  name: Name,
  ...args: Parameters<HostCalls[Name]>
): ReturnType<HostCalls[Name]> {
  const reply = bridge(stringify([name, ...args]));
  const answer = (typeof reply === 'string' ? parse(reply) : { value: reply }) as HostAnswer;
  if (!('failure' in answer)) return answer.value as ReturnType<HostCalls[Name]>;
  const { name: errorName, message, code, stack } = answer.failure;
  const error = new (ERRORS[errorName] ?? Error)(message);
  throw Object.assign(error, code && { code }, stack && { stack });
}

/** What each library exports. `libraries/types.d.ts` fills it in, since the libraries import this file. */
export interface Libraries {}

/** Each library is bundled with its own copy of this file, so what is loaded is kept on the bridge. */
export function library<Name extends LibraryName>(name: Name): Libraries[Name] {
  const loaded = (bridge.libraries ??= {});
  if (!loaded[name]) {
    // A polyfill that looks for itself while it loads must find nothing, and not load again.
    loaded[name] = {};
    loaded[name] = host('evaluateLibrary', name);
  }
  return loaded[name] as Libraries[Name];
}
