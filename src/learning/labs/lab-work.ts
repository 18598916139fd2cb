/** A student's work on labs. It is stored in their browser, and in files that they export. */
import { AGENT_LANGUAGES, type Agent, type AgentLanguage } from '../../scenario/lab.ts';
import { isSameScenario, type Identity } from '../identity.ts';
import { isRecord, isText } from '../read-progress.ts';

const SET_ASIDE_BY = ['reset', 'file', 'tab', 'import', 'swap'] as const;

/** Another version of the code, which is kept so that nothing but typing ever loses any. */
export interface SetAside {
  source: string;
  by: (typeof SET_ASIDE_BY)[number];
}

export interface SavedCode {
  source: string;
  setAside?: SetAside;
}

export interface LabWork extends Identity {
  code: Partial<Record<AgentLanguage, SavedCode>>;
  /** The language last typed in or run. `null` until there is code. */
  language: AgentLanguage | null;
  /** The agent that last passed. It is kept whole, since the code may be reset or broken afterwards. */
  passed: Agent | null;
  /** How many hints are revealed. */
  hints: number;
  askedForSolution: boolean;
}

export const languageNamed = (name: unknown): AgentLanguage | null =>
  AGENT_LANGUAGES.find((known) => known === name) ?? null;

function readCode(stored: unknown): SavedCode | null {
  if (!isRecord(stored) || typeof stored.source !== 'string') return null;
  const other = isRecord(stored.setAside) ? stored.setAside : {};
  const by = SET_ASIDE_BY.find((known) => known === other.by) ?? 'swap';
  return {
    source: stored.source,
    ...(typeof other.source === 'string' && { setAside: { source: other.source, by } }),
  };
}

function readAgent(stored: unknown): Agent | null {
  if (!isRecord(stored) || typeof stored.source !== 'string') return null;
  const language = languageNamed(stored.language);
  return language && { language, source: stored.source };
}

/** Reads a record that may hold anything. Damage to one language's code does not cost the others. */
export function readLabWork(stored: unknown): LabWork | null {
  if (!isRecord(stored) || typeof stored.id !== 'string') return null;
  const { id, title, linked, hints } = stored;
  const code: LabWork['code'] = {};
  for (const language of AGENT_LANGUAGES) {
    const saved = readCode(isRecord(stored.code) && stored.code[language]);
    if (saved) code[language] = saved;
  }
  return {
    id,
    ...(isText(title) && { title }),
    ...(linked === true && { linked }),
    code,
    language: [languageNamed(stored.language), ...AGENT_LANGUAGES].find((each) => each && code[each]) ?? null,
    passed: readAgent(stored.passed),
    hints: typeof hints === 'number' && hints > 0 ? Math.floor(hints) : 0,
    askedForSolution: stored.askedForSolution === true,
  };
}

/** The work on this lab, which is empty if there has been none. */
export function workOn(all: readonly LabWork[], lab: Identity): LabWork {
  const known = all.find((work) => isSameScenario(work, lab));
  const title = lab.title ?? known?.title;
  // As in progress, a record that has once belonged to one of the site's own labs stays the site's.
  const linked = lab.linked && (!known || known.linked);
  return {
    id: lab.id,
    ...(title !== undefined && { title }),
    ...(linked && { linked }),
    code: known?.code ?? {},
    language: known?.language ?? null,
    passed: known?.passed ?? null,
    hints: known?.hints ?? 0,
    askedForSolution: known?.askedForSolution ?? false,
  };
}

export interface AgentToGrade {
  lab: Identity;
  /** The agent that last passed, or else the code in the language last used. */
  agent: Agent;
  passed: boolean;
  /** The code in the language last used, if that is not `agent`. */
  newer: Agent | null;
}

/** One for each lab that has code. */
export function agentsToGrade(labs: readonly LabWork[]): AgentToGrade[] {
  return labs.flatMap(({ id, title, linked, code, language, passed }) => {
    const saved = language && code[language];
    const current = language && saved ? { language, source: saved.source } : null;
    const agent = passed ?? current;
    if (!agent) return [];
    const lab = { id, ...(title !== undefined && { title }), ...(linked && { linked }) };
    const isCurrent = agent.language === current?.language && agent.source === current.source;
    return [{ lab, agent, passed: passed !== null, newer: isCurrent ? null : current }];
  });
}

/** Where both have code in one language and it differs, mine stays in the editor and theirs is set aside. */
export function mergedWork(mine: LabWork, theirs: LabWork): LabWork {
  const code = { ...theirs.code, ...mine.code };
  for (const language of AGENT_LANGUAGES) {
    const [own, other] = [mine.code[language], theirs.code[language]];
    if (own && other && own.source !== other.source)
      code[language] = { source: own.source, setAside: { source: other.source, by: 'import' } };
  }
  return {
    ...mine,
    code,
    language: mine.language ?? theirs.language,
    passed: mine.passed ?? theirs.passed,
    hints: Math.max(mine.hints, theirs.hints),
    askedForSolution: mine.askedForSolution || theirs.askedForSolution,
  };
}
