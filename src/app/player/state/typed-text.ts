/**
 * What the learner has typed into the player. It belongs to the scenario and not to one run, and is kept
 * in the browser tab's own storage, so that neither another run nor a reload loses any of it.
 */
import { create } from 'zustand';
import { keyForStudent } from '../../storage/progress.ts';
import { isPreview } from '../../site/site.ts';
import { usePlayer } from './store.ts';

export interface UnsavedFile {
  path: string;
  /** The file as it was when `text` was typed over it; `null` for a new file. */
  base: string | null;
  text: string;
}

interface TypedText {
  /** The text of each field, by a name of its own. */
  typed: Readonly<Record<string, string>>;
  /** Which mode or file is in sight, so that what was typed there shows again. */
  chosen: Readonly<Record<string, string>>;
  edits: readonly UnsavedFile[];
  /** The files of a patch that is being written in the model's seat. */
  patches: readonly UnsavedFile[];
}

const VERSION = 1;
const keyOf = (scenario: string): string => `${keyForStudent('turnlab.typed')}.${scenario}`;

export const useTypedText = create<TypedText>(() => ({ typed: {}, chosen: {}, edits: [], patches: [] }));

export function setTyped(texts: TypedText['typed']): void {
  useTypedText.setState(({ typed }) => ({ typed: { ...typed, ...texts } }));
}

export function useTyped(name: string): [string, (text: string) => void] {
  return [useTypedText(({ typed }) => typed[name] ?? ''), (text) => setTyped({ [name]: text })];
}

export function choose(name: string, value: string): void {
  useTypedText.setState(({ chosen }) => ({ chosen: { ...chosen, [name]: value } }));
}

/** One of the options, and at first the first. */
export function useChosen<const Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const kept = useTypedText(({ chosen }) => chosen[name]);
  return [options.find((option) => option === kept) ?? options[0], (value) => choose(name, value)];
}

/** Replaces the unsaved text of one file, perhaps by one for another path. `null` discards it. */
export function setUnsavedFile(list: 'edits' | 'patches', path: string, unsaved: UnsavedFile | null): void {
  const others = useTypedText.getState()[list].filter((each) => each.path !== path);
  useTypedText.setState({ [list]: unsaved ? [...others, unsaved] : others });
}

function textsIn(stored: unknown): Record<string, string> {
  const entries: [string, unknown][] = Object.entries(stored ?? {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

function unsavedFilesIn(stored: unknown): UnsavedFile[] {
  return (Array.isArray(stored) ? stored : [])
    .map(textsIn)
    .flatMap(({ path, base = null, text }) =>
      path === undefined || text === undefined ? [] : [{ path, base, text }],
    );
}

function read(scenario: string): TypedText {
  try {
    const json = isPreview ? null : sessionStorage.getItem(keyOf(scenario));
    const { typed, chosen, edits, patches } = JSON.parse(json ?? '{}') as Record<keyof TypedText, unknown>;
    return {
      typed: textsIn(typed),
      chosen: textsIn(chosen),
      edits: unsavedFilesIn(edits),
      patches: unsavedFilesIn(patches),
    };
  } catch {
    return useTypedText.getInitialState();
  }
}

/** False if nothing was saved. Trying out a draft in the studio leaves nothing behind. */
function write(scenario: string, texts: TypedText): boolean {
  try {
    if (!isPreview) sessionStorage.setItem(keyOf(scenario), JSON.stringify({ version: VERSION, ...texts }));
    return true;
  } catch {
    return false;
  }
}

let current: string | null = null;
/** What could not be saved still serves until the page is closed. */
const unsaved = new Map<string, TypedText>();

function followScenario(): void {
  const scenario = usePlayer.getState().shown?.scenario.id;
  if (scenario === undefined || scenario === current) return;
  current = scenario;
  useTypedText.setState(unsaved.get(scenario) ?? read(scenario));
}

/** For the next student at this browser. */
export function forgetTypedText(): void {
  unsaved.clear();
  useTypedText.setState(useTypedText.getInitialState());
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(keyOf(''))) sessionStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

function holdsWork({ typed, edits, patches }: TypedText): boolean {
  return Object.values(typed).some(Boolean) || [...edits, ...patches].some(({ base, text }) => base !== text);
}

followScenario();
usePlayer.subscribe(followScenario);
useTypedText.subscribe((texts) => {
  if (current === null) return;
  if (write(current, texts)) unsaved.delete(current);
  else unsaved.set(current, texts);
});
globalThis.addEventListener?.('beforeunload', (event) => {
  if ([...unsaved.values()].some(holdsWork)) event.preventDefault();
});
