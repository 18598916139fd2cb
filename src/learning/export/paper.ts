/** A scenario's questions as they can be put away from the page. The answers still come from its runs. */
import type { TurnEvent } from '../../core/events.ts';
import { STATES, TRANSITIONS } from '../../core/states.ts';
import type { Text } from '../../core/text.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { decidingEvent, ifAnswerable, predictionOf, searchOf, sequenceOf } from '../answers.ts';
import type { Runner } from '../checking/runs.ts';
import { shuffled } from '../shuffle.ts';
import { nameOf } from '../../language/names.ts';
import type { Language } from '../../language/registry.ts';
import { fetchWords, type Words } from '../../language/words.ts';
import { eventLines, numbered } from './event-lines.ts';
import { paperWords } from './paper-words.ts';

/** Every string is one language's, with backticks around code. */
export interface PaperQuestion {
  id: string;
  /** The variant's name. */
  run: string | null;
  scene: { title: string; lines: string[] } | null;
  ask: string;
  why: string | null;
  body:
    | { kind: 'choice'; options: { text: string; correct: boolean; why: string | null }[] }
    | { kind: 'order'; items: { text: string; place: number }[] }
    | { kind: 'open'; answer: string[] };
}

export interface Paper {
  id: string;
  title: string;
  task: string;
  questions: PaperQuestion[];
  /** The ids of those that their run cannot answer. */
  unanswerable: string[];
}

const PRECEDING_EVENTS = 6;
const DISTRACTORS = 3;

export async function paperOf(
  scenario: Scenario,
  language: Language,
  eventsOf: Runner['eventsOf'],
): Promise<Paper> {
  const w = await fetchWords(language);
  const { id, title, plans, quiz } = scenario;
  const task = w.text(plans[0].turns[0].task).trim();
  const paper: Paper = { id, title: w.text(title), task, questions: [], unanswerable: [] };
  const runs = new Map<Plan, readonly TurnEvent[]>();
  for (const question of quiz) {
    const plan = plans.find(({ variant }) => variant === question.variant) ?? plans[0];
    const events = runs.get(plan) ?? (await eventsOf(plan));
    runs.set(plan, events);
    const parts = ifAnswerable(() => decidingEvent(question, events) && partsOf(id, question, events, w));
    if (!parts) paper.unanswerable.push(question.id);
    const run = plan.variant === null ? null : w.text(plan.title ?? plan.variant);
    const why = question.why === null ? null : w.text(question.why);
    for (const [at, part] of (parts ?? []).entries())
      paper.questions.push({ id: at === 0 ? question.id : `${question.id}.${at + 1}`, run, why, ...part });
  }
  return paper;
}

const tellsTheStory = ({ type, actor }: TurnEvent): boolean =>
  actor === 'user' || /^(?:result_recorded|final_proposed|claim_judged|rolled_back)$/.test(type);

type Part = Pick<PaperQuestion, 'scene' | 'ask' | 'body'>;

function partsOf(scenario: string, question: Question, events: readonly TurnEvent[], w: Words): Part[] {
  const say = paperWords(w.language);
  const text = (words: Text): string => w.text(words).trim();
  const bare = eventLines(events, w);
  const line = (event: TurnEvent): string => numbered(bare(event), event, w);
  const seed = `${scenario}/${question.id}`;
  const ask = text(question.ask ?? '');
  // The task is printed above the questions.
  const story = events.slice(1).filter(tellsTheStory);
  const wholeRun = { title: say.wholeRun, lines: story.map(line) };
  const choice = <Option>(
    options: readonly Option[],
    right: Option,
    name: (option: Option) => string,
  ): Part['body'] => ({
    kind: 'choice',
    options: options.map((option) => ({ text: name(option), correct: option === right, why: null })),
  });

  switch (question.kind) {
    case 'choice': {
      const options = shuffled(question.options, seed).map((each) => ({
        ...each,
        text: text(each.text),
        why: text(each.why),
      }));
      return [{ scene: null, ask, body: { kind: 'choice', options } }];
    }
    case 'predict': {
      const { asked, options, answer } = predictionOf(question, events);
      const lines = [...story.filter(({ seq }) => seq < asked.seq).slice(-PRECEDING_EVENTS), asked].map(line);
      const body = choice(options, answer, (option) => nameOf(option, w.terms));
      return [{ scene: { title: say.soFar, lines }, ask: ask || say[question.what], body }];
    }
    case 'edges':
      return question.edges.map(({ from, to, when }) => {
        const others = [...new Set([...TRANSITIONS[from], ...shuffled(STATES, seed)])].filter(
          (state) => state !== to && state !== from,
        );
        const options = STATES.filter(
          (state) => state === to || others.slice(0, DISTRACTORS).includes(state),
        );
        const asked = say.edge(nameOf(from, w.terms), text(when));
        return { scene: null, ask: asked, body: choice(options, to, (state) => nameOf(state, w.terms)) };
      });
    case 'find': {
      const { among, right } = searchOf(question, events);
      const [answer = decidingEvent(question, events)] = right;
      // The wrong options must not read the same as a right one. Events of the answer's type are preferred.
      const wrong = shuffled(among, seed)
        .filter((event) => !right.some((each) => line(each) === line(event)))
        .toSorted((a, b) => Number(b.type === answer.type) - Number(a.type === answer.type));
      const distinct = wrong.filter(
        (event, at) => wrong.findIndex((each) => line(each) === line(event)) === at,
      );
      const options = [answer, ...distinct.slice(0, DISTRACTORS)].toSorted((a, b) => a.seq - b.seq);
      return [{ scene: wholeRun, ask, body: choice(options, answer, line) }];
    }
    case 'order': {
      const { start, right } = sequenceOf(question, events);
      const items = start.map((event) => ({ text: bare(event), place: right.indexOf(event) + 1 }));
      return [{ scene: null, ask: `${ask} ${say.order}`, body: { kind: 'order', items } }];
    }
    case 'goal': {
      const asked = `${ask} ${say.mayChange(question.using.map((key) => `\`${key}\``).join(', '))}`;
      const answer = question.solution.flatMap(({ key, value }) =>
        value
          .trim()
          .split('\n')
          .map((each) => `\`${key}: ${each}\``),
      );
      return [{ scene: null, ask: asked, body: { kind: 'open', answer } }];
    }
    case 'fill': {
      const answer = [
        ...mainPoints(question.form, events, decidingEvent(question, events), w),
        say.seeDerived,
      ];
      return [{ scene: wholeRun, ask: ask || say[question.form], body: { kind: 'open', answer } }];
    }
  }
}

/** The checks of the turn in question, and how they and the turn ended. */
function mainPoints(
  form: 'handoff' | 'gate',
  events: readonly TurnEvent[],
  { turn }: TurnEvent,
  w: Words,
): string[] {
  const own = events.filter((event) => event.turn === turn);
  const checks = own.flatMap((event) =>
    event.type === 'checks_finished' && event.purpose !== 'baseline' ? event.results : [],
  );
  const latest = [...new Map(checks.map((check) => [check.command, check])).values()];
  return [
    ...latest.map(({ command, exitCode }) =>
      w.outcomes.labelled(`\`${command.trim()}\``, w.outcomes.exit(exitCode)),
    ),
    ...own
      .filter(({ type }) => type === 'turn_ended' || (form === 'gate' && type === 'claim_judged'))
      .map(eventLines(events, w)),
  ];
}
