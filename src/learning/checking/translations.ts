import { stepsIn } from '../../scenario/scripts.ts';
import { primary, type Text } from '../../core/text.ts';
import { harnessToolsOf } from '../../core/tools/calls.ts';
import { prepareCall } from '../../core/tools/prepare-call.ts';
import { entryFor } from '../../language/beside.ts';
import type { Lab } from '../../scenario/lab.ts';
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
  lab,
  quiz,
  plans,
}: Scenario): (Text | null)[] {
  const steps = plans.flatMap(stepsIn);
  // A recording holds the model's own words, in whichever language it spoke.
  const authored = plans.filter(({ recorded }) => !recorded).flatMap(stepsIn);
  const finals = authored.flatMap(({ reply }) => (reply.kind === 'final' ? [reply] : []));
  return [
    title,
    summary,
    unit,
    misconception,
    ...objectives,
    ...(lesson ? textsOfLesson(lesson) : []),
    ...(lab ? textsOfLab(lab) : []),
    ...plans.flatMap((plan) => [
      plan.recorded && primary(plan.title ?? '').endsWith(plan.recorded.model) ? null : plan.title,
      ...plan.turns.map(({ task }) => task),
      ...plan.turns.flatMap(({ done }) => (done.checks ?? []).map(({ proves }) => proves ?? null)),
      ...(plan.messages ?? []).flatMap(({ text, answer }) => [text, answer]),
      ...(plan.agents ?? []).map(({ description }) => description),
      ...plan.guardian.map(({ rationale }) => rationale),
    ]),
    ...plans.flatMap(({ user }) =>
      user.actions.flatMap((action) => (action.kind === 'say' ? [action.text] : [])),
    ),
    ...steps.flatMap((step) => [step.title, step.note]),
    ...authored.map(({ say }) => say),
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

function textsOfLesson({ opening, terms, path, recap, asWritten }: GuidedLesson): (Text | null)[] {
  return [
    opening,
    ...terms.flatMap(({ term, means }) => [term, means]),
    ...path.flatMap(({ title, watch }) => [title, watch]),
    ...path.flatMap(narratedRuns).flatMap(({ notes, showed }) => [...notes.map(({ note }) => note), showed]),
    recap,
    asWritten,
  ];
}

function textsOfLab({ brief, hints, cases }: Lab): (Text | null)[] {
  const own = cases.filter(({ from }) => !from);
  const steps = own.flatMap(({ model }) => model);
  const calls = steps.flatMap(({ reply }) => (reply.kind === 'calls' ? reply.calls : []));
  return [
    brief,
    ...hints,
    ...own.flatMap(({ title, about }) => [title, about]),
    ...steps.map(({ stop }) => stop),
    ...calls.map(({ refuse }) => refuse),
  ];
}

const BUILT_IN_FIELDS = ['text', 'risks', 'limits', 'handoff'];

/** What the model reads or writes in one language, and a learner must understand in order to follow a run. */
function modelTextsOf({ plans }: Scenario): string[] {
  const turns = plans.flatMap((plan) => (plan.recorded ? [] : plan.turns));
  const replies = turns.flatMap(({ model }) => model.map(({ reply }) => reply));
  const reasons = replies
    .flatMap((reply) => (reply.kind === 'calls' ? reply.calls : []))
    .map((call) => prepareCall('', call, [], harnessToolsOf({ settings: { planTool: true } })).action)
    .flatMap((action) =>
      action.kind === 'plan'
        ? action.items.map(({ step }) => step)
        : action.kind === 'shell'
          ? [action.escalate]
          : [],
    );
  const changes = plans.flatMap(({ user }) => user.actions).filter((action) => action.kind === 'settings');
  const rules = [...turns, ...changes].flatMap(({ settings }) => settings.rules ?? []);
  const fields = turns.flatMap(({ done }) => done.report ?? []);
  return [
    ...reasons,
    ...rules.map(({ justification }) => justification),
    ...fields.filter((name) => !BUILT_IN_FIELDS.includes(name)),
  ].filter((text) => text !== null);
}

export interface MissingTranslation {
  text: string;
  lacks: string[];
  /** Its translation belongs under `translations`, and not in its own place. */
  modelReads?: true;
}

/** Texts that lack a language which the scenario's other texts have. JSON and bare ids are no prose. */
export function missingTranslations(scenario: Scenario): MissingTranslation[] {
  const texts = textsOf(scenario).filter((text) => text !== null);
  const languagesOf = (text: Text): string[] => (typeof text === 'string' ? [] : Object.keys(text));
  const all = [...new Set(texts.flatMap(languagesOf))];
  const gapsIn = (text: Text): MissingTranslation[] => {
    const words = primary(text);
    const lacks = all.filter((language) => !languagesOf(text).includes(language));
    const prose = words !== '' && words !== scenario.id && !/^\s*[[{]/.test(words);
    return all.length > 1 && lacks.length > 0 && prose
      ? [{ text: words, lacks: typeof text === 'string' ? all.slice(1) : lacks }]
      : [];
  };
  const missing = [
    ...texts.flatMap(gapsIn),
    ...modelTextsOf(scenario)
      .flatMap((text) => gapsIn(entryFor(text, scenario.translations) ?? text))
      .map((gap): MissingTranslation => ({ ...gap, modelReads: true })),
  ];
  return [...new Map(missing.map((entry) => [entry.text, entry])).values()];
}
