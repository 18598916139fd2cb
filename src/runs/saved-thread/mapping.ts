/**
 * Between the file and the core's `Session`. A rename in the core stops this file from compiling, and
 * is mended here, never in the schema. Records such as items and findings are passed on whole, since
 * they appear in later events, whose bytes depend on the order of their keys.
 */
import type * as z from 'zod/mini';
import type { Check, Contract, Skill, ToolDefinition } from '../../core/config/settings.ts';
import type { ContextItem } from '../../core/context/items.ts';
import type { Rule } from '../../core/policy/rules.ts';
import type { Finding } from '../../core/repair-loop/findings.ts';
import type * as records from './records.ts';
import type { SavedThread } from './thread.ts';
import type { Version2 } from './version-2.ts';

/** An assignment would let a renamed optional key through, so the keys of the records are compared here. */
type Unmatched<Core, File> = Exclude<keyof Core, keyof File> | Exclude<keyof File, keyof Core>;
type None<Keys extends never> = Keys;
export type UnmatchedKeys = [
  None<Unmatched<ContextItem, z.infer<typeof records.item>>>,
  None<Unmatched<Finding, z.infer<typeof records.finding>>>,
  None<Unmatched<Contract, z.infer<typeof records.contract>>>,
  None<Unmatched<Check, z.infer<typeof records.check>>>,
  None<Unmatched<Rule, z.infer<typeof records.rule>>>,
  None<Unmatched<ToolDefinition, z.infer<typeof records.tool>>>,
  None<Unmatched<Skill, z.infer<typeof records.skill>>>,
];

export function toFile({ scenario, variant, session, workspace, person }: SavedThread): Version2 {
  return {
    scenario,
    variant,
    id: session.thread,
    forkedFrom: session.forkedFrom,
    account: session.account,
    clock: session.clock,
    counts: session.counts,
    configuration: session.configuration,
    tools: session.tools,
    toolAttempts: session.toolAttempts,
    skills: session.skills,
    memory: session.memory,
    context: {
      items: session.history,
      itemsSent: session.read,
      itemsCached: session.cached,
      lastTold: session.told,
      unreadInput: session.pendingInput,
    },
    approvals: { sessionGrants: session.grants, addedRules: session.addedRules },
    repairLoop: session.loop ?? null,
    people: { userAnswers: person.approvals, guardianAnswers: person.reviews, actionsDone: person.done },
    workspace,
  };
}

export function fromFile(file: Version2): SavedThread {
  const { scenario, variant, context, approvals, repairLoop, people, workspace } = file;
  return {
    scenario,
    variant,
    session: {
      thread: file.id,
      forkedFrom: file.forkedFrom,
      configuration: file.configuration,
      tools: file.tools,
      skills: file.skills,
      memory: file.memory,
      account: file.account,
      history: context.items,
      read: context.itemsSent,
      cached: context.itemsCached,
      told: context.lastTold,
      pendingInput: context.unreadInput,
      grants: approvals.sessionGrants,
      addedRules: approvals.addedRules,
      toolAttempts: file.toolAttempts,
      ...(repairLoop && { loop: repairLoop }),
      clock: file.clock,
      counts: file.counts,
    },
    workspace,
    person: { approvals: people.userAnswers, reviews: people.guardianAnswers, done: people.actionsDone },
  };
}
