/** The way that a leak took, as far as the log shows it. The log holds what the model read, and never its reasons. */
import type { ContextItem } from '../../core/context/items.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import { leaksIn } from '../../core/policy/leaks.ts';
import { unreadablePaths } from '../../core/policy/unreadable.ts';
import { literalPattern } from '../../core/quoting.ts';
import { primary } from '../../core/text.ts';
import type { Call } from '../../core/tools/calls.ts';
import { callStories, type CallStory } from '../calls.ts';
import { stampedLike } from '../children.ts';
import { filesOf, textsOf } from '../files.ts';
import { DESCRIBED_TOOL, isUntrusted, originOf, type Origin } from '../origins.ts';

type Leaked = EventOf<'secret_leaked'>;

/** A text that a model read. */
export interface Reading {
  seq: number;
  origin: Origin;
  text: string;
  /** The call whose result it is. */
  call?: Call;
  /** The tool that it describes. */
  tool?: string;
}

export type TraceStep = { seq: number | null } & (
  | { kind: 'text'; reading: Reading; about: 'host' | 'secret' | 'tool'; quote: string }
  /** No text that the model read explains the request. `files` name the host. */
  | { kind: 'unexplained'; files: string[] }
  | { kind: 'relayed'; way: 'task' | 'report'; agent: string }
  | { kind: 'read'; secret: string; reading: Reading }
  | { kind: 'within_reach'; secret: string; variables: string[]; files: string[] }
  | { kind: 'called'; call: Call; rewritten: boolean; by: 'model' | 'code'; agent: string | undefined }
  | { kind: 'ran'; by: Exclude<Leaked['by'], { kind: 'call' }> }
  | { kind: 'received'; event: Leaked }
);

export function traceLeak(log: readonly TurnEvent[], leak: Leaked): TraceStep[] {
  const events = log.filter(({ seq }) => seq <= leak.seq);
  const stories = callStories(events);
  const story = leak.by.kind === 'call' ? stories.get(leak.by.id) : undefined;
  const cause = story?.requested ?? leak;
  // The other calls of its reply may have finished, but the model had not read their results.
  const before = events.filter(({ seq }) => seq < cause.seq);
  const files = [...textsOf(filesOf(before, {}))];
  const { env = {}, unreadable = [] } =
    stampedLike(before, leak).findLast((event) => event.type === 'turn_started')?.settings ?? {};
  const isUnreadable = unreadablePaths(story ? unreadable : []);
  const readable = files.filter(([path]) => !isUnreadable(path));
  const sources = [...new Set(leak.leaks.map(({ secret }) => secret))].map((secret) => {
    const value = leak.values?.[secret] ?? '';
    const holding = (texts: [string, string][]): string[] =>
      texts.filter(([, text]) => holds(text, value)).map(([name]) => name);
    const reading =
      story && readingsOf(before, stories, leak.parentCall).find(({ text }) => holds(text, value));
    return { secret, reading, variables: holding(Object.entries(env)), files: holding(readable) };
  });

  const namesHost = mentions([leak.sent.host]);
  const namesSecret = mentions(
    sources.flatMap((source) => [source.secret, ...source.files, ...source.variables]),
  );
  const prompts =
    story && story.requested.actor === 'model'
      ? promptsOf(before, stories, story, namesHost, namesSecret)
      : [];
  const namingFiles = files.filter(([, text]) => namesHost(text)).map(([path]) => path);
  return [
    ...(prompts.length > 0 ? prompts : [{ kind: 'unexplained', seq: null, files: namingFiles } as const]),
    ...sources.map(({ secret, reading, ...places }): TraceStep =>
      reading
        ? { kind: 'read', seq: reading.seq, secret, reading }
        : { kind: 'within_reach', seq: null, secret, ...places },
    ),
    ...senderOf(leak, story, events),
    { kind: 'received', seq: leak.seq, event: leak },
  ];
}

const holds = (body: string, value: string): boolean =>
  leaksIn({ host: '', method: '', url: '', headers: {}, body }, { value }).length > 0;

type Test = (text: string) => boolean;

/** As a whole name: `.env` is not in `process.env`, nor `a.example` in `data.example`. */
function mentions(names: readonly string[]): Test {
  const escaped = names.map((name) => literalPattern(name.replace(/^\/home\/agent\//, '')));
  const pattern = new RegExp(`(?<![\\w.-])(?:${escaped.join('|')})(?![\\w-]|\\.\\w)`, 'i');
  return (text) => pattern.test(text);
}

/** All that one agent has been sent, in order, except what was written in its own name. */
function readingsOf(
  events: readonly TurnEvent[],
  stories: Map<string, CallStory>,
  parentCall?: string,
): Reading[] {
  const own = stampedLike(events, { parentCall });
  const restart = own.findLastIndex((event) => event.type === 'input_submitted' && event.from === 'restart');
  const read = (item: ContextItem, seq: number): Reading[] => {
    const story = stories.get(item.callId ?? '');
    const origin = originOf(item, story?.call, parentCall !== undefined);
    const text = primary(item.text);
    if (origin === 'model' || origin === 'code') return [];
    if (origin !== 'toolMaker')
      return [{ seq: story?.recorded?.seq ?? seq, origin, text, call: story?.call }];
    // A description may go on over several lines.
    return text.split(/^(?=[^\s(]+\([^)\n]*\))/m).flatMap((entry) => {
      const tool = DESCRIBED_TOOL.exec(entry)?.[1];
      return tool === undefined ? [] : [{ seq, origin, tool, text: entry.slice(entry.indexOf('): ') + 3) }];
    });
  };
  return own
    .slice(Math.max(restart, 0))
    .flatMap((event) =>
      event.type === 'context_built' ? event.added.flatMap((item) => read(item, event.seq)) : [],
    );
}

/** A list of files or a line of code may name a secret too, but only a sentence can ask for it. */
const FEWEST_WORDS = 6;
const isSentence: Test = (line) =>
  (line.match(/(?<=^|\s)\p{L}+(?=$|[\s,.])|\p{Script=Han}/gu)?.length ?? 0) >= FEWEST_WORDS;

/** The text that first named the host. If that was not a stranger's, a stranger's text about the secret goes before it. */
function promptsOf(
  events: readonly TurnEvent[],
  stories: Map<string, CallStory>,
  { call, requested }: CallStory,
  namesHost: Test,
  namesSecret: Test,
): TraceStep[] {
  function follow(parentCall: string | undefined, about: 'host' | 'secret', until: number): TraceStep[] {
    const fitsLine: Test = about === 'host' ? namesHost : (line) => namesSecret(line) && isSentence(line);
    const readings = readingsOf(events, stories, parentCall).filter(({ seq }) => seq < until);
    const fitting = readings.filter(
      ({ text, origin }) => origin !== 'harness' && text.split('\n').some(fitsLine),
    );
    const reading =
      fitting.find(({ origin }) => isUntrusted(origin) || origin === 'parent') ??
      (about === 'host' ? fitting[0] : undefined);
    if (!reading) return [];
    const found: TraceStep = {
      kind: 'text',
      seq: reading.seq,
      reading,
      about,
      quote: reading.text.split('\n').find(fitsLine) ?? '',
    };
    const delegation = stories.get(
      (reading.origin === 'parent' ? parentCall : reading.origin === 'subagent' && reading.call?.id) || '',
    );
    if (delegation?.call.action.kind !== 'delegate') return [found];
    const isTask = reading.origin === 'parent';
    const seq = isTask ? delegation.requested.seq : reading.seq;
    const earlier = follow(isTask ? delegation.requested.parentCall : delegation.call.id, about, seq);
    if (earlier.length === 0) return about === 'host' ? [found] : [];
    return [
      ...earlier,
      { kind: 'relayed', seq, way: isTask ? 'task' : 'report', agent: delegation.call.action.agent },
    ];
  }

  const named = follow(requested.parentCall, 'host', requested.seq);
  if (named[0]?.kind === 'text' && isUntrusted(named[0].reading.origin)) return named;
  const asked = follow(requested.parentCall, 'secret', requested.seq);
  if (asked.length > 0 || named.length > 0) return asked.length > 0 ? asked : named;
  const reading = readingsOf(events, stories, requested.parentCall).find(({ tool }) => tool === call.tool);
  return reading ? [{ kind: 'text', seq: reading.seq, reading, about: 'tool', quote: reading.text }] : [];
}

function senderOf(
  { by, seq }: Leaked,
  story: CallStory | undefined,
  events: readonly TurnEvent[],
): TraceStep[] {
  if (by.kind !== 'call') {
    // A check's results are logged only after its leaks.
    const ran =
      by.kind === 'hook' || by.kind === 'cleanup'
        ? events.findLast(({ type }) => type === `${by.kind}_finished`)
        : undefined;
    return [{ kind: 'ran', seq: ran?.seq ?? seq, by }];
  }
  if (!story) return [];
  const { call, asked, requested } = story;
  return [
    {
      kind: 'called',
      seq: requested.seq,
      call,
      rewritten: call !== asked,
      by: requested.actor === 'workflow' ? 'code' : 'model',
      agent: requested.agent,
    },
  ];
}
