/** What the learner has typed into the panels, kept here so that a look at another tab loses none of it. */
import { create } from 'zustand';
import type { Claim } from '../../core/contract.ts';

interface ScratchEntry {
  command: string;
  output: string;
  /** `null` if the engine failed. */
  exitCode: number | null;
}

interface Drafts {
  seatMode: 'shell' | 'patch' | 'final';
  seatCommand: string;
  patchPath: string | null;
  /** By path. Each counts only while its file is still as it was `before`. */
  patches: ReadonlyMap<string, { before: string; after: string }>;
  claim: Claim;
  /** The final message's parts by name, with its words under `text`. */
  report: ReadonlyMap<string, string>;
  filesMode: 'files' | 'shell';
  scratchCommand: string;
  /** The scratch shell's copy of the workspace, which lasts until the cursor leaves `place`. */
  scratch: { place: string; copy: number; entries: readonly ScratchEntry[] } | null;
  edit: { path: string; text: string } | null;
}

export const useDrafts = create<Drafts>(() => ({
  seatMode: 'shell',
  seatCommand: '',
  patchPath: null,
  patches: new Map(),
  claim: 'success',
  report: new Map(),
  filesMode: 'files',
  scratchCommand: '',
  scratch: null,
  edit: null,
}));

export const setDrafts = (drafts: Partial<Drafts>): void => useDrafts.setState(drafts);
export const clearDrafts = (): void => useDrafts.setState(useDrafts.getInitialState());
