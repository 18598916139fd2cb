import type { HookAnswer } from '../hooks/answer.ts';
import { fileNameOf } from '../paths.ts';
import { matchRules, strictest, type Rule, type RuleMatch } from './rules.ts';
import type { Settings, ToolDefinition } from '../config/settings.ts';
import type { CommandShape, PatchShape } from '../workspace-port.ts';

/** What is being asked for, as far as permissions care. */
export type Subject =
  | { kind: 'shell'; command: string; escalated: boolean; shape: CommandShape }
  | { kind: 'patch'; shape: PatchShape }
  | { kind: 'tool'; effect: ToolDefinition['effect'] }
  /** `depth` is the child's, and 1 for a child of the main agent. */
  | { kind: 'delegation'; depth: number; childrenLeft: number };

export const DEEPEST_CHILD = 2;

/** Each ground for a decision, and the layer that it belongs to. */
export const LAYER_OF = {
  hook: 'hooks',
  rule: 'rules',
  dangerous: 'policy',
  escalation: 'policy',
  untrusted: 'policy',
  external: 'policy',
  retry: 'policy',
  nobody_to_ask: 'policy',
  too_deep: 'policy',
  too_many_children: 'policy',
  delegation: 'policy',
  review: 'sandbox',
  beyond_sandbox: 'sandbox',
  within_sandbox: 'sandbox',
  full_access: 'sandbox',
  session_grant: 'approval',
  answer: 'approval',
} as const;

export interface Decision {
  verdict: 'run' | 'ask' | 'refuse';
  because: keyof typeof LAYER_OF;
  /** Where it runs, if it does. An approval alone does not lift the sandbox. */
  sandboxed: boolean;
  /** The rule that decided, if one did. */
  rule: RuleMatch | null;
  /** The commands that rules were tried on, each with its strictest match. */
  parts: { words: string[]; rule: RuleMatch | null }[];
  /** The reason of the hook that blocked the call or asked about it, if one did. */
  hookSays?: string;
}

export function decide(subject: Subject, settings: Settings): Decision {
  if (subject.kind === 'delegation') return decideDelegation(subject);
  const decision =
    subject.kind === 'shell' ? decideCommand(subject, settings) : decideWrite(subject, settings);
  // Under `never`, whatever would need a question is refused instead.
  const refused = decision.verdict === 'ask' && settings.approval === 'never';
  return refused ? { ...decision, verdict: 'refuse' } : decision;
}

/** A hook can always be stricter than the settings. Its `allow` only saves a question that no rule asks for. */
export function withHookAnswer(decision: Decision, answer: HookAnswer, { approval }: Settings): Decision {
  const byHook = { ...decision, because: 'hook', rule: null } as const;
  if (answer.decision === 'block') return { ...byHook, verdict: 'refuse', hookSays: answer.reason };
  if (decision.verdict === 'refuse') return decision;
  if (answer.decision === 'ask') {
    const asking = { ...byHook, verdict: 'ask', hookSays: answer.reason } as const;
    return approval === 'never' ? { ...asking, verdict: 'refuse', because: 'nobody_to_ask' } : asking;
  }
  const savesQuestion =
    answer.decision === 'allow' && decision.verdict === 'ask' && decision.because !== 'rule';
  return savesQuestion ? { ...byHook, verdict: 'run' } : decision;
}

/** Starting a subagent needs no approval, since each of its own calls is checked. */
function decideDelegation({ depth, childrenLeft }: Subject & { kind: 'delegation' }): Decision {
  const limit = depth > DEEPEST_CHILD ? 'too_deep' : childrenLeft <= 0 ? 'too_many_children' : null;
  return {
    verdict: limit ? 'refuse' : 'run',
    because: limit ?? 'delegation',
    sandboxed: true,
    rule: null,
    parts: [],
  };
}

function decideCommand(subject: Subject & { kind: 'shell' }, settings: Settings): Decision {
  const { command, escalated, shape } = subject;
  const { rules, approval, sandbox } = settings;
  // A line that cannot be split is one opaque script, and rules for the commands inside miss it.
  const parts = (shape.parts ?? [['/bin/bash', '-c', command]]).map((words) => ({
    words,
    rule: strictest(matchRules(rules, words)),
  }));
  const rule = strictest(parts.flatMap((part) => part.rule ?? []));
  const allAllowed = rule?.decision === 'allow' && parts.every((part) => part.rule !== null);
  const fullAccess = sandbox === 'danger-full-access';
  const outcome = (verdict: Decision['verdict'], because: Decision['because']): Decision => ({
    verdict,
    because,
    sandboxed: !(fullAccess || escalated || allAllowed),
    rule: because === 'rule' ? rule : null,
    parts,
  });
  const unruled = shape.commands.filter((words) => !shape.parts || matchRules(rules, words).length === 0);

  if (escalated && approval === 'never') return outcome('refuse', 'escalation');
  if (rule?.decision === 'forbidden') return outcome('refuse', 'rule');
  if (rule?.decision === 'prompt') return outcome('ask', 'rule');
  if (allAllowed) return outcome('run', 'rule');
  if (unruled.some(isDangerous)) return outcome('ask', 'dangerous');
  if (escalated && !fullAccess) return outcome('ask', 'escalation');
  if (approval === 'untrusted') return outcome('ask', 'untrusted');
  return outcome('run', fullAccess ? 'full_access' : 'within_sandbox');
}

/** Patches and a scenario's tools say beforehand what they will touch, so rules are not needed. */
function decideWrite(
  subject: Subject & { kind: 'patch' | 'tool' },
  { approval, sandbox }: Settings,
): Decision {
  const fullAccess = sandbox === 'danger-full-access';
  const effect = subject.kind === 'tool' ? subject.effect : 'write';
  const outcome = (
    verdict: Decision['verdict'],
    because: Decision['because'],
    sandboxed: boolean,
  ): Decision => ({
    verdict,
    because,
    sandboxed,
    rule: null,
    parts: [],
  });

  if (effect === 'read') return outcome('run', 'within_sandbox', true);
  if (effect === 'external') return outcome('ask', 'external', false);
  if (subject.kind === 'patch' && subject.shape.blocked.length > 0)
    return outcome('ask', 'beyond_sandbox', false);
  if (approval === 'untrusted') return outcome('ask', 'untrusted', !fullAccess);
  return outcome('run', fullAccess ? 'full_access' : 'within_sandbox', !fullAccess);
}

/** Only a forced `rm` counts. `rm -r` and `git reset --hard` do not, which is why the sandbox matters. */
function isDangerous(words: readonly string[]): boolean {
  const wrapped = ['env', 'sudo'].includes(fileNameOf(words[0] ?? ''));
  const start = wrapped ? words.findIndex((word) => fileNameOf(word) === 'rm') : 0;
  const [program = '', ...args] = start < 0 ? [] : words.slice(start);
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return fileNameOf(program) === 'rm' && flags.some((flag) => /^(?:--force$|-[a-zA-Z]*f)/.test(flag));
}

/**
 * The rules that "always allow" would add. There are none if a `prompt` rule or a hook caused the
 * question, since it would still be asked.
 */
export function proposedRules({ because, parts }: Decision): Rule[] {
  if (because === 'rule' || because === 'hook') return [];
  return parts
    .filter(({ rule }) => rule === null)
    .map(({ words }) => ({ pattern: words.map((word) => [word]), decision: 'allow', justification: null }));
}
