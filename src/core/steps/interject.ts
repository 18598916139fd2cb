/** What a person does unasked. None of it alters the running turn's settings. */
import { mergeChanges } from '../tools/changes.ts';
import { close, currentCall, emit, spend, type Draft } from '../harness.ts';
import { afterInput } from '../policy/progress.ts';
import type { Interjection } from '../protocol.ts';
import { lacksBaseline } from './checks.ts';
import { durationOf } from './execute.ts';
import { reviewAgain } from '../repair-loop/review.ts';
import { keepOutOfRepair } from '../repair-loop/window.ts';

export function interject(h: Draft, action: Interjection): void {
  const { session, work } = h;
  switch (action.kind) {
    case 'say':
      session.pendingInput = [...session.pendingInput, action.text];
      work.trail = afterInput(work.trail);
      return emit(h, 'user', { type: 'input_queued', text: action.text });
    case 'settings':
      session.configuration = {
        ...session.configuration,
        settings: { ...session.configuration.settings, ...action.settings },
      };
      return emit(h, 'user', { type: 'settings_changed', settings: action.settings });
    case 'disconnect':
      session.tools = session.tools.filter(({ name }) => name !== action.tool);
      return emit(h, 'user', { type: 'tool_disconnected', tool: action.tool });
    case 'account':
      session.account = action.account;
      return emit(h, 'user', { type: 'account_changed', account: action.account });
    case 'seat':
      return emit(h, 'user', { type: 'seat_changed', taken: action.taken });
    case 'edit':
      return edit(h, action);
    case 'interrupt':
      return interrupt(h);
  }
}

/** Whatever was about to run now runs on the edited files, and earlier evidence no longer counts. */
function edit(h: Draft, { after, changes }: Interjection & { kind: 'edit' }): void {
  const { session, work } = h;
  if (work.closure) return;
  session.snapshot = after;
  // A baseline belongs to the starting files, whatever has been edited since.
  const isBaseline = h.need?.kind === 'checks' && lacksBaseline(h);
  if (h.need && 'snapshot' in h.need && !isBaseline) h.need = { ...h.need, snapshot: after };
  keepOutOfRepair(h, changes);
  work.changes = mergeChanges(work.changes, changes);
  work.trail = afterInput(work.trail);
  work.evidence = [];
  reviewAgain(h);
  emit(h, 'user', { type: 'file_edited', changes });
}

function interrupt(h: Draft): void {
  const late = h.work.closure !== null;
  if (h.state === 'executing' && h.need) {
    // Virtual time has no middle of its own, so a call is taken to be half done.
    spend(h, { time: Math.round(durationOf(currentCall(h).call, 0, h.turn.settings.callTimeout) / 2) });
  }
  emit(h, 'user', { type: 'interrupt_requested', late });
  if (!late) close(h, { turn: 'interrupted', by: 'user' });
}
