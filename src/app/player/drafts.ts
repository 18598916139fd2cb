/**
 * What the learner has typed into the player. It belongs to the scenario and not to one run, and is kept
 * in the browser tab's own storage, so that neither another run nor a reload loses any of it.
 */
import { create } from 'zustand';
import { keyForStudent } from '../progress.ts';
import { isPreview } from '../site.ts';
import { usePlayer } from './store.ts';

export interface FileDraft {
  path: string;
  /** The file as it was when `text` was typed over it; `null` for a new file. */
  base: string | null;
  text: string;
}

interface Drafts {
  /** The text of each field, by a name of its own. */
  typed: Readonly<Record<string, string>>;
  /** Which mode or file is in sight, so that what was typed there shows again. */
  chosen: Readonly<Record<string, string>>;
  edits: readonly FileDraft[];
  /** The files of a patch that is being written in the model's seat. */
  patches: readonly FileDraft[];
}

const VERSION = 1;
const keyOf = (scenario: string): string => `${keyForStudent('turnlab.typed')}.${scenario}`;

export const useDrafts = create<Drafts>(() => ({ typed: {}, chosen: {}, edits: [], patches: [] }));

export function setTyped(texts: Drafts['typed']): void {
  useDrafts.setState(({ typed }) => ({ typed: { ...typed, ...texts } }));
}

export function useTyped(name: string): [string, (text: string) => void] {
  return [useDrafts(({ typed }) => typed[name] ?? ''), (text) => setTyped({ [name]: text })];
}

export function choose(name: string, value: string): void {
  useDrafts.setState(({ chosen }) => ({ chosen: { ...chosen, [name]: value } }));
}

/** One of the options, and at first the first. */
export function useChosen<const Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const kept = useDrafts(({ chosen }) => chosen[name]);
  return [options.find((option) => option === kept) ?? options[0], (value) => choose(name, value)];
}

/** Replaces the draft of one file, perhaps by one for another path. `null` discards it. */
export function setFileDraft(list: 'edits' | 'patches', path: string, draft: FileDraft | null): void {
  const others = useDrafts.getState()[list].filter((each) => each.path !== path);
  useDrafts.setState({ [list]: draft ? [...others, draft] : others });
}

function textsIn(stored: unknown): Record<string, string> {
  const entries: [string, unknown][] = Object.entries(stored ?? {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

function fileDraftsIn(stored: unknown): FileDraft[] {
  return (Array.isArray(stored) ? stored : [])
    .map(textsIn)
    .flatMap(({ path, base = null, text }) =>
      path === undefined || text === undefined ? [] : [{ path, base, text }],
    );
}

function read(scenario: string): Drafts {
  try {
    const json = isPreview ? null : sessionStorage.getItem(keyOf(scenario));
    const { typed, chosen, edits, patches } = JSON.parse(json ?? '{}') as Record<keyof Drafts, unknown>;
    return {
      typed: textsIn(typed),
      chosen: textsIn(chosen),
      edits: fileDraftsIn(edits),
      patches: fileDraftsIn(patches),
    };
  } catch {
    return useDrafts.getInitialState();
  }
}

/** False if nothing was saved. Trying out a draft in the studio leaves nothing behind. */
function write(scenario: string, drafts: Drafts): boolean {
  try {
    if (!isPreview) sessionStorage.setItem(keyOf(scenario), JSON.stringify({ version: VERSION, ...drafts }));
    return true;
  } catch {
    return false;
  }
}

let current: string | null = null;
/** What could not be saved still serves until the page is closed. */
const unsaved = new Map<string, Drafts>();

function followScenario(): void {
  const scenario = usePlayer.getState().shown?.scenario.id;
  if (scenario === undefined || scenario === current) return;
  current = scenario;
  useDrafts.setState(unsaved.get(scenario) ?? read(scenario));
}

/** For the next student at this browser. */
export function forgetDrafts(): void {
  unsaved.clear();
  useDrafts.setState(useDrafts.getInitialState());
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(keyOf(''))) sessionStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

function holdsWork({ typed, edits, patches }: Drafts): boolean {
  return Object.values(typed).some(Boolean) || [...edits, ...patches].some(({ base, text }) => base !== text);
}

followScenario();
usePlayer.subscribe(followScenario);
useDrafts.subscribe((drafts) => {
  if (current === null) return;
  if (write(current, drafts)) unsaved.delete(current);
  else unsaved.set(current, drafts);
});
globalThis.addEventListener?.('beforeunload', (event) => {
  if ([...unsaved.values()].some(holdsWork)) event.preventDefault();
});
