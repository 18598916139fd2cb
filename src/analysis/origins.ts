import type { ContextItem } from '../core/context/items.ts';
import { primary } from '../core/text.ts';
import type { Call } from '../core/tools/calls.ts';
import { NEVER_RAN } from './calls.ts';

/** Who wrote an item of the context. `toolMaker` is a list of tools that holds their own descriptions. */
export type Origin =
  | 'user'
  | 'harness'
  | 'model'
  | 'code'
  | 'parent'
  | 'subagent'
  | 'hook'
  | 'file'
  | 'tool'
  | 'toolMaker';

/** Whoever can write a file, a page or a tool can put words into these. */
export const isUntrusted = (origin: Origin): boolean =>
  ['file', 'tool', 'toolMaker', 'subagent'].includes(origin);

/** A tool's line in the list of tools, if it brings a description. */
export const DESCRIBED_TOOL = /^([^\s(]+)\([^)\n]*\): (.*)/m;

/** `call` is the one that a result answers, and `inChild` says that the context is a subagent's. */
export function originOf(item: ContextItem, call: Call | undefined, inChild: boolean): Origin {
  switch (item.kind) {
    case 'user':
      return inChild ? 'parent' : 'user';
    case 'tools':
      return DESCRIBED_TOOL.test(primary(item.text)) ? 'toolMaker' : 'harness';
    case 'agents_md':
    case 'skill':
    case 'memory':
      return 'file';
    case 'hook':
      return 'hook';
    case 'feedback':
      return primary(item.text).startsWith('Stop hook:') ? 'hook' : 'harness';
    case 'message':
    case 'call':
    case 'summary':
      return item.byCode ? 'code' : 'model';
    case 'result':
      if (NEVER_RAN.includes(item.status ?? 'ok') || call?.action.kind === 'plan') return 'harness';
      return call?.action.kind === 'delegate' ? 'subagent' : 'tool';
    default:
      return 'harness';
  }
}
