import type { Entry, Topic } from './entry.ts';
import { antiPatterns } from './topics/anti-patterns.ts';
import { callNotes, calls } from './topics/calls.ts';
import { context } from './topics/context.ts';
import { endingNotes } from './topics/ending-notes.ts';
import { endings } from './topics/endings.ts';
import { gateNotes } from './topics/gate-notes.ts';
import { gates } from './topics/gates.ts';
import { loopNotes } from './topics/loop-notes.ts';
import { loop } from './topics/loop.ts';
import { permissions } from './topics/permissions.ts';
import { repairNotes } from './topics/repair-notes.ts';
import { repair } from './topics/repair.ts';
import { rolloutNotes } from './topics/rollout-notes.ts';
import { turnlab } from './topics/turnlab.ts';

/** In the order of the course, and within a topic in the order that one would learn them. */
export const TOPICS: readonly Topic[] = [
  { id: 'the-loop', name: ['The loop', '循环与回合'], entries: [...loop, ...loopNotes] },
  { id: 'what-the-model-sees', name: ['What the model sees', '模型所见'], entries: context },
  { id: 'calls-and-results', name: ['Calls and results', '调用与结果'], entries: [...calls, ...callNotes] },
  { id: 'boundaries', name: ['Permissions', '权限与边界'], entries: permissions },
  { id: 'stopping', name: ['Stopping and endings', '停止与终态'], entries: [...endings, ...endingNotes] },
  {
    id: 'gates',
    name: ['Gates and evidence', '门禁与证据'],
    entries: [...gates, ...gateNotes, ...rolloutNotes],
  },
  { id: 'long-loops', name: ['The repair loop', '修复循环'], entries: [...repair, ...repairNotes] },
  { id: 'anti-patterns', name: ['Anti-patterns', '反模式'], entries: antiPatterns },
  { id: 'turnlab', name: ['About Turnlab', '关于 Turnlab'], entries: turnlab },
];

export const ENTRIES: ReadonlyMap<string, Entry> = new Map(
  TOPICS.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry])),
);
