/** The saved thread as the first release wrote it: the core's `Session` of that time. */
import * as z from 'zod/mini';
import * as records from './records.ts';
import { workspace, type Version2 } from './version-2.ts';

const { count, listOf, optionalName, strings, text } = records;

export const version1 = z.strictObject({
  scenario: z.string(),
  variant: optionalName,
  session: z.strictObject({
    thread: z.string(),
    forkedFrom: optionalName,
    configuration: records.configuration,
    tools: listOf(records.tool),
    skills: listOf(records.skill),
    memory: listOf(text),
    account: optionalName,
    history: listOf(records.item),
    read: count,
    cached: count,
    told: records.textByItemKind,
    pendingInput: listOf(text),
    grants: strings,
    addedRules: listOf(records.rule),
    toolAttempts: strings,
    loop: z.optional(records.repairLoop),
    clock: records.clock,
    counts: records.counts,
  }),
  workspace,
  person: z.strictObject({ approvals: count, reviews: count, done: z.array(count) }),
});

export function migrateVersion1({ session, person, ...file }: z.infer<typeof version1>): Version2 {
  const { thread, history, read, cached, told, pendingInput, grants, addedRules, loop, ...unchanged } =
    session;
  return {
    ...file,
    ...unchanged,
    id: thread,
    context: {
      items: history,
      itemsSent: read,
      itemsCached: cached,
      lastTold: told,
      unreadInput: pendingInput,
    },
    approvals: { sessionGrants: grants, addedRules },
    repairLoop: loop ?? null,
    people: { userAnswers: person.approvals, guardianAnswers: person.reviews, actionsDone: person.done },
  };
}
