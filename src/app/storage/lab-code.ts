/** The code that a student writes in labs, for each lab and each language. */
import { create } from 'zustand';
import { isSameScenario, type Identity } from '../../learning/identity.ts';
import {
  agentsToGrade,
  languageNamed,
  mergedWork,
  readLabWork,
  workOn,
  type AgentToGrade,
  type LabWork,
  type SavedCode,
  type SetAside,
} from '../../learning/labs/lab-work.ts';
import type { Agent, AgentLanguage } from '../../scenario/lab.ts';
import { askToKeepData } from './persistence.ts';
import { useProgress } from './progress.ts';
import { readStored, store, unsavedKeys, watchSaves } from './storage.ts';
import { LAB_FIELD, labCodeKey, storedLabFields } from './stored-labs.ts';

const VERSION = 1;

const stored = (): Record<string, unknown> => readStored(labCodeKey());

function storedLabs(): [field: string, work: LabWork][] {
  return storedLabFields().flatMap(([field, value]) => {
    const work = readLabWork(value);
    return work ? [[field, work]] : [];
  });
}

export const allLabWork = (): LabWork[] => storedLabs().map(([, work]) => work);

const current = (): { labs: LabWork[]; saved: boolean } => ({
  labs: allLabWork(),
  saved: !unsavedKeys().includes(labCodeKey()),
});

export const useLabCode = create(current);

export const hasCode = (labs: readonly LabWork[], lab: Identity): boolean =>
  workOn(labs, lab).language !== null;

export function useHasCode(): (lab: Identity) => boolean {
  const { labs } = useLabCode();
  return (lab) => hasCode(labs, lab);
}

const refresh = (): void => useLabCode.setState(current());

watchSaves(refresh);
useProgress.subscribe(({ lms }, before) => lms === before.lms || refresh());
// A tab that the browser had put to sleep was told of no changes.
for (const type of ['storage', 'pageshow', 'focus']) globalThis.addEventListener?.(type, refresh);

/** For what a screen holds in memory, which must not outlive the code on a shared computer. */
export function whenCodeIsErased(forget: () => void): void {
  useLabCode.subscribe(({ labs }, before) => labs.length < before.labs.length && forget());
}

function fieldOf(lab: Identity): string {
  const labs = storedLabs();
  const known = labs.find(([, work]) => isSameScenario(work, lab));
  if (known) return known[0];
  for (let nth = 1; ; nth++) {
    const field = `${LAB_FIELD}${lab.id}${nth === 1 ? '' : `~${nth}`}`;
    if (!labs.some(([taken]) => taken === field)) return field;
  }
}

/** Starts from what is stored, so that another tab's work is not overwritten. */
export function changeLabWork(lab: Identity, change: (work: LabWork) => Partial<LabWork>): void {
  const work = workOn(allLabWork(), lab);
  store(labCodeKey(), VERSION, { [fieldOf(lab)]: { ...work, ...change(work) } });
  askToKeepData();
}

function changeCode(lab: Identity, language: AgentLanguage, change: (code?: SavedCode) => SavedCode): void {
  changeLabWork(lab, ({ code }) => ({ language, code: { ...code, [language]: change(code[language]) } }));
}

/**
 * `before` is the text that the student edited. If something else is stored, another tab wrote it and this
 * one has not shown it yet, so it is set aside.
 */
export function saveCode(lab: Identity, { language, source }: Agent, before: string): void {
  changeCode(lab, language, (code) =>
    code && code.source !== before && code.source !== source
      ? { source, setAside: { source: code.source, by: 'tab' } }
      : // Undo may have brought back what was set aside.
        { ...(code?.setAside?.source !== source && code), source },
  );
}

/** Puts other code in the place of `before`, which is set aside unless it is only the `starter`. */
export function replaceCode(
  lab: Identity,
  { language, source }: Agent,
  before: string,
  by: SetAside['by'],
  starter = '',
): void {
  changeCode(lab, language, (code) => {
    const replaced = code?.source ?? before;
    return replaced === source || replaced === starter
      ? { ...code, source }
      : { source, setAside: { source: replaced, by } };
  });
}

export function discardSetAside(lab: Identity, language: AgentLanguage): void {
  changeLabWork(lab, ({ code }) => {
    const source = code[language]?.source;
    return source === undefined ? {} : { code: { ...code, [language]: { source } } };
  });
}

/** The language that the student last chose, in any lab. */
export const chosenLanguage = (): AgentLanguage | null => languageNamed(stored().language);

export const chooseLanguage = (language: AgentLanguage): void =>
  void store(labCodeKey(), VERSION, { language });

export const savedAgents = (): AgentToGrade[] => agentsToGrade(allLabWork());

export function importLabWork(labs: readonly LabWork[]): void {
  for (const theirs of labs) changeLabWork(theirs, (mine) => mergedWork(mine, theirs));
}

export function forgetLabCode(): void {
  const fields = Object.keys(stored()).filter((field) => field !== 'version');
  if (fields.length > 0)
    store(labCodeKey(), VERSION, Object.fromEntries(fields.map((field) => [field, undefined])));
}
