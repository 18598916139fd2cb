/** `queued` and `starting`: a message becomes a turn, and the turn's rules are fixed. */
import { readAgentsChain } from '../context/agents-md.ts';
import { budgetsOf, METERS, NOTHING_SPENT } from '../config/budgets.ts';
import type { ItemKind } from '../context/items.ts';
import { emit, goTo, remember, type Draft, type Harness } from '../harness.ts';
import type { Session, TurnContext } from '../lifetimes.ts';
import { startTrail } from '../policy/progress.ts';
import * as prompts from '../context/prompts.ts';
import { contractOf, reconfigure, settingsOf, type Configuration } from '../config/settings.ts';
import { allLanguages, combine, primary, type Text } from '../text.ts';
import { startLoop } from '../repair-loop/review.ts';

/** A person's message, with whatever they changed since the last turn. */
export type Submission = Configuration & Pick<TurnContext, 'id' | 'task' | 'from' | 'repair' | 'decision'>;

export function submit(session: Session, submission: Submission): Harness {
  const { id, task, from, repair, decision } = submission;
  const configuration = reconfigure(session.configuration, submission);
  return {
    state: 'queued',
    need: null,
    session: {
      ...session,
      configuration,
      pendingInput: [],
      counts: { ...session.counts, turns: session.counts.turns + 1 },
    },
    turn: {
      id,
      task,
      from,
      repair,
      decision,
      settings: settingsOf(configuration),
      budgets: budgetsOf(configuration),
      contract: contractOf(configuration),
      start: session.snapshot,
    },
    work: {
      opening: [...session.pendingInput, task],
      request: 0,
      usage: NOTHING_SPENT,
      trail: startTrail(session.snapshot.version),
      changes: [],
      open: [],
      recorded: null,
      overlapStart: null,
      candidate: null,
      loop: null,
      refusedOn: [],
      guardianDenials: 0,
      stop: null,
      closure: null,
      evidence: [],
      baseline: null,
      totalled: false,
      cleanupsDone: 0,
    },
    step: {
      tools: [],
      added: [],
      tokens: 0,
      cachedTokens: 0,
      attempt: 1,
      received: '',
      name: null,
      duplicates: [],
    },
    client: null,
  };
}

export function queue(h: Draft): void {
  const { thread, forkedFrom } = h.session;
  emit(h, 'user', { type: 'input_submitted', text: h.turn.task, thread, from: h.turn.from, forkedFrom });
  goTo(h, 'starting');
}

export function askForFiles(h: Draft): void {
  h.need = { kind: 'files', snapshot: h.session.snapshot };
}

export function startTurn(h: Draft, files: Readonly<Record<string, string>>): void {
  const { session } = h;
  const { id, settings, budgets, contract } = h.turn;
  const { docs, text: agentsMd } = readAgentsChain(files, settings.directory);

  tellIfChanged(h, 'instructions', prompts.instructions(session.skills));
  tellIfChanged(h, 'tools', prompts.toolList(session.tools));
  tellIfChanged(h, 'permissions', prompts.permissions(settings));
  tellIfChanged(h, 'environment', prompts.environment(settings));
  tellIfChanged(h, 'agents_md', agentsMd);
  tellIfChanged(
    h,
    'memory',
    combine(session.memory, (notes) => notes.join('\n')),
  );
  tellIfChanged(h, 'contract', prompts.contract(contract, settings));
  for (const text of h.work.opening) hear(h, text);
  h.work.opening = [];

  const budgetsSet = METERS.filter((meter) => meter in session.configuration.budgets);
  emit(h, 'harness', { type: 'turn_started', id, settings, budgets, budgetsSet, contract, docs, files });
  if (h.turn.repair) startLoop(h, h.turn.repair);
  goTo(h, 'building_context');
}

/** Changes are appended, and old items left alone, so that the cached prefix stays valid. */
export function tellIfChanged(h: Draft, kind: ItemKind, text: Text): void {
  if (primary(text) === (h.session.told[kind] ?? '')) return;
  h.session.told = { ...h.session.told, [kind]: primary(text) };
  remember(h, { kind, text: primary(text) === '' ? prompts.WITHDRAWN : text });
}

/** Adds a person's message to the history, with any skill that it names. */
export function hear(h: Draft, text: Text): void {
  remember(h, { kind: 'user', text });
  const words =
    allLanguages(text)
      .join(' ')
      .match(/\$[\w-]+/g) ?? [];
  for (const skill of h.session.skills) {
    if (words.some((word) => word === `$${skill.name}`)) remember(h, { kind: 'skill', text: skill.text });
  }
}
