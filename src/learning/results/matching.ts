/** Works out which scenario, and which option, each record of a class means. */
import type { Text } from '../../core/text.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isSameScenario, sameText, TEMPLATE_ID, type Identity } from '../identity.ts';
import { merged } from '../merging.ts';
import { own, recordsOf, type Answered, type Progress, type ScenarioProgress } from '../progress.ts';

type Held = ScenarioProgress & Identity;

/** What a class did in one scenario. */
export interface Work {
  id: string;
  title: Text | undefined;
  /** The versions of it at hand that fit the answers best. There may be none, or several. */
  versions: Scenario[];
  /** Each student's record, by the progress that it is part of. */
  records: Map<Progress, ScenarioProgress>;
}

export function workOf(students: readonly Progress[], known: readonly Scenario[]): Work[] {
  const byId = new Map<string, [Progress, Held][]>();
  for (const progress of students) {
    for (const record of recordsOf(progress)) {
      const others = byId.get(record.id) ?? [];
      others.push([progress, record]);
      byId.set(record.id, others);
    }
  }
  const ids = new Set([...known.map(({ id }) => id), ...byId.keys()]);
  return [...ids].flatMap((id) =>
    byTitle(
      id,
      byId.get(id) ?? [],
      known.filter((scenario) => scenario.id === id),
    ),
  );
}

/**
 * Splits the records of one id by title, since different scenarios can share an id, as a draft may with its
 * original.
 */
function byTitle(id: string, held: readonly [Progress, Held][], known: readonly Scenario[]): Work[] {
  const titledAs = (title: Text | undefined): Scenario[] =>
    known.filter((scenario) => title !== undefined && sameText(scenario.title, title));
  const unplaced = held.map(([, record]) => record).filter(({ title }) => titledAs(title).length === 0);
  const likeliest = bestFits(known, unplaced);

  const groups: Work[] = [];
  // Those with no title come last, and join the others.
  for (const [progress, record] of held.toSorted(([, a], [, b]) => Number(!a.title) - Number(!b.title))) {
    const named = titledAs(record.title);
    const versions =
      named.length > 0
        ? named
        : likeliest.filter((each) => isSameScenario(each, record) || isRetitled(each, record));
    const title = versions[0]?.title ?? record.title;
    const group = groups.find((each) => title === undefined || sameText(each.title ?? '', title));
    if (group) {
      group.records.set(progress, together(group.records.get(progress), record));
      group.versions = [...new Set([...group.versions, ...versions])];
    } else groups.push({ id, title, versions, records: new Map([[progress, record]]) });
  }
  return groups.map((group) => ({
    ...group,
    versions: bestFits(group.versions, [...group.records.values()]),
  }));
}

/** Under another title it is still that scenario, if every answer could have been given to it. */
function isRetitled({ id, quiz }: Scenario, { questions }: ScenarioProgress): boolean {
  const fitting = quiz.filter((question) => fitOf(question, own(questions, question.id)) > 0);
  return id !== TEMPLATE_ID && fitting.length === Object.keys(questions).length;
}

/** A student who had a link before its title was corrected, and after, has two records of it. */
function together(one: ScenarioProgress | undefined, other: ScenarioProgress): ScenarioProgress {
  const untitled = ({ runs, questions }: ScenarioProgress): Progress => ({ both: { runs, questions } });
  return (one && merged(untitled(one), untitled(other)).both) ?? other;
}

function bestFits(versions: readonly Scenario[], records: readonly ScenarioProgress[]): Scenario[] {
  const fits = versions.map(({ quiz }) =>
    quiz
      .flatMap((question) => records.map(({ questions }) => fitOf(question, own(questions, question.id))))
      .reduce((sum, fit) => sum + fit, 0),
  );
  return versions.filter((_, at) => fits[at] === Math.max(...fits));
}

/** 1 if the answer could have been given to this question, −1 if it could not, and 0 if there is none. */
function fitOf(question: Question, answer: Answered | undefined): number {
  if (!answer) return 0;
  if (question.kind !== 'choice' || answer.chose === null) return 1;
  const option = question.options[Number(answer.chose) - 1];
  return option?.correct === answer.first && sameText(option.text, answer.option ?? option.text) ? 1 : -1;
}

/** The words of the option that a first attempt chose. `null` if a bare number could mean several, or none. */
export function optionChosen(answer: Answered, versions: readonly Question[]): Text | null {
  if (answer.option !== undefined) return answer.option;
  const texts = versions.map((question) =>
    question.kind === 'choice' && fitOf(question, answer) > 0
      ? question.options[Number(answer.chose) - 1]?.text
      : undefined,
  );
  const [first] = texts;
  return first !== undefined && texts.every((text) => sameText(text ?? '', first)) ? first : null;
}
