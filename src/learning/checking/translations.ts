import type { Text } from '../../core/text.ts';
import { narratedRuns, type GuidedLesson } from '../../scenario/lesson.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** Every text of a scenario that a learner reads, as opposed to what only the model is given. */
function textsOf({
  title,
  summary,
  unit,
  misconception,
  objectives,
  lesson,
  quiz,
  plans,
}: Scenario): (Text | null)[] {
  const steps = plans.flatMap(({ turns }) => turns.flatMap(({ model }) => model));
  const finals = steps.flatMap(({ reply }) => (reply.kind === 'final' ? [reply] : []));
  return [
    title,
    summary,
    unit,
    misconception,
    ...objectives,
    ...(lesson ? textsOfLesson(lesson) : []),
    ...plans.flatMap((plan) => [
      plan.title,
      ...plan.turns.map(({ task }) => task),
      ...plan.turns.flatMap(({ done }) => (done.checks ?? []).map(({ proves }) => proves ?? null)),
      ...plan.guardian.map(({ rationale }) => rationale),
    ]),
    ...plans.flatMap(({ user }) =>
      user.actions.flatMap((action) => (action.kind === 'say' ? [action.text] : [])),
    ),
    ...steps.flatMap((step) => [step.title, step.say, step.note]),
    ...finals.flatMap(({ text, fields }) => [text, ...Object.values(fields)]),
    ...finals.flatMap(({ findings = [] }) =>
      findings.flatMap(({ trigger, wrong, question }) => [trigger, wrong, question]),
    ),
    ...quiz.flatMap((question) => [
      question.ask,
      question.why,
      ...(question.kind === 'choice' ? question.options.flatMap(({ text, why }) => [text, why]) : []),
      ...(question.kind === 'edges' ? question.edges.map(({ when }) => when) : []),
    ]),
  ];
}

function textsOfLesson({ opening, terms, path, recap }: GuidedLesson): (Text | null)[] {
  return [
    opening,
    ...terms.flatMap(({ term, means }) => [term, means]),
    ...path.flatMap(({ title, watch }) => [title, watch]),
    ...path.flatMap(narratedRuns).flatMap(({ notes, showed }) => [...notes.map(({ note }) => note), showed]),
    recap,
  ];
}

/** Texts that lack a language which the scenario's other texts have. JSON and bare ids are no prose. */
export function missingTranslations(scenario: Scenario): { text: string; lacks: string[] }[] {
  const texts = textsOf(scenario).filter((text) => text !== null);
  const languagesOf = (text: Text): string[] => (typeof text === 'string' ? [] : Object.keys(text));
  const all = [...new Set(texts.flatMap(languagesOf))];
  const missing = texts.flatMap((text) => {
    const words = typeof text === 'string' ? text : (Object.values(text)[0] ?? '');
    const lacks = all.filter((language) => !languagesOf(text).includes(language));
    const prose = words !== '' && words !== scenario.id && !/^\s*[[{]/.test(words);
    return all.length > 1 && lacks.length > 0 && prose
      ? [{ text: words, lacks: typeof text === 'string' ? all.slice(1) : lacks }]
      : [];
  });
  return [...new Map(missing.map((entry) => [entry.text, entry])).values()];
}
