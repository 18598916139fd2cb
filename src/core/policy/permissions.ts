import { matchRules, strictest, type Rule, type RuleMatch } from './rules.ts';
import type { Settings, ToolDefinition } from '../config/settings.ts';
import { WORKSPACE_ROOT, type Access, type CommandShape, type PatchShape } from '../workspace-port.ts';

/** What is being asked for, as far as permissions care. */
export type Subject =
  | { kind: 'shell'; command: string; escalated: boolean; shape: CommandShape }
  | { kind: 'patch'; shape: PatchShape }
  | { kind: 'tool'; effect: ToolDefinition['effect'] };

/** Each ground for a decision, and the layer that it belongs to. */
export const LAYER_OF = {
  rule: 'rules',
  dangerous: 'policy',
  escalation: 'policy',
  untrusted: 'policy',
  external: 'policy',
  retry: 'policy',
  nobody_to_ask: 'policy',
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
}

export function decide(subject: Subject, settings: Settings): Decision {
  const decision =
    subject.kind === 'shell' ? decideCommand(subject, settings) : decideWrite(subject, settings);
  // Under `never`, whatever would need a question is refused instead.
  const refused = decision.verdict === 'ask' && settings.approval === 'never';
  return refused ? { ...decision, verdict: 'refuse' } : decision;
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
  subject: Exclude<Subject, { kind: 'shell' }>,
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

const programOf = (word: string): string => word.slice(word.lastIndexOf('/') + 1);

/** Only a forced `rm` counts. `rm -r` and `git reset --hard` do not, which is why the sandbox matters. */
function isDangerous(words: readonly string[]): boolean {
  const wrapped = ['env', 'sudo'].includes(programOf(words[0] ?? ''));
  const start = wrapped ? words.findIndex((word) => programOf(word) === 'rm') : 0;
  const [program = '', ...args] = start < 0 ? [] : words.slice(start);
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return programOf(program) === 'rm' && flags.some((flag) => /^(?:--force$|-[a-zA-Z]*f)/.test(flag));
}

/**
 * The rules that "always allow" would add. There are none if a `prompt` rule caused the question, since that
 * rule is stricter and would still win.
 */
export function proposedRules({ because, parts }: Decision): Rule[] {
  if (because === 'rule') return [];
  return parts
    .filter(({ rule }) => rule === null)
    .map(({ words }) => ({ pattern: words.map((word) => [word]), decision: 'allow', justification: null }));
}

export const UNCONFINED: Access = { writable: 'anywhere', readOnly: [], network: true };

/** Writing here would let a command change what runs later, outside the sandbox. */
const GUARDED_FOLDERS = ['.git', '.codex', '.agents', '.aws'];

export function sandboxOf({ sandbox, writable, network }: Settings): Access {
  if (sandbox === 'danger-full-access') return UNCONFINED;
  if (sandbox === 'read-only') return { writable: [], readOnly: [], network };
  const guarded = [WORKSPACE_ROOT, ...writable].flatMap((root) =>
    GUARDED_FOLDERS.map((name) => `${root}/${name}`),
  );
  return {
    writable: [WORKSPACE_ROOT, '/tmp', ...writable],
    readOnly: guarded.filter((folder) => !writable.includes(folder)),
    network,
  };
}
