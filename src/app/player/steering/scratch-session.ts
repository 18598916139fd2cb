/** The scratch shell as the page knows it. The shell itself is in the worker. */
import { create } from 'zustand';
import type { ScratchPlace, ScratchResult } from '../../../runs/scratch.ts';
import { askEngine } from '../../engine/engine.ts';
import { runSignal } from '../state/compute.ts';
import { terminalText } from '../../ui/terminal-text.ts';

export interface ScratchEntry {
  command: string;
  /** Where it was typed. */
  directory: string;
  /** `null` if the engine failed. */
  result: ScratchResult | null;
}

/** One copy of the workspace, which lasts until a command is run at another place. */
export interface ScratchSession {
  plan: ScratchPlace['plan'];
  place: string;
  copy: number;
  directory: string;
  entries: readonly ScratchEntry[];
}

interface ScratchState {
  session: ScratchSession | null;
  /** The command that is under way. */
  running: string | null;
  /** Every command so far, on whichever copy. */
  history: readonly string[];
}

export const useScratch = create<ScratchState>(() => ({ session: null, running: null, history: [] }));

let copies = 0;

export async function runScratch(
  session: ScratchSession,
  place: ScratchPlace,
  command: string,
): Promise<void> {
  const { directory, entries } = session;
  const copy = entries.length > 0 ? session.copy : ++copies;
  const earlier = entries.flatMap((entry) => (entry.result ? [entry.command] : []));
  const signal = runSignal();
  useScratch.setState(({ history }) => ({ running: command, history: [...history, command] }));
  const result = await askEngine('scratch', { ...place, copy, earlier, command }, { signal }).catch(
    () => null,
  );
  const next = {
    ...session,
    // After a failure nobody knows how far the worker's copy got, so it is made again.
    copy: result ? copy : ++copies,
    directory: result?.directory ?? directory,
    entries: [...entries, { command, directory, result }],
  };
  useScratch.setState({ running: null, session: signal.aborted ? null : next });
}

/** The entries since the screen was last cleared, with their output as a terminal shows it. */
export function onScreen(entries: readonly ScratchEntry[]): (ScratchEntry & { text: string })[] {
  const shown = entries.map((entry) => ({ ...entry, ...terminalText(entry.result?.output ?? '') }));
  const since = shown.slice(
    Math.max(
      0,
      shown.findLastIndex(({ clears }) => clears),
    ),
  );
  return since.filter(({ clears, text, result }) => !clears || text !== '' || result?.exitCode !== 0);
}
