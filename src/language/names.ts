/** The names of a question's options. The first screen does not load them. */
import type { BoxId } from '../analysis/diagrams.ts';
import type { Status } from '../core/states.ts';
import { describeBox, type Named } from './box-names.ts';
import { questions } from './en/questions.ts';
import { translated } from './registry.ts';
import type { Words } from './words.ts';

export const questionWords = translated(
  questions,
  import.meta.glob('./*/questions.ts', { eager: true, import: 'questions' }),
);

const isStatus = (term: BoxId | Status): term is Status => Object.hasOwn(questions.results, term);

/** An option as an idea: a name, and a clause that says what it would mean. */
export function describeOption(term: BoxId | Status, w: Words): Named {
  const say = questionWords(w.language);
  if (isStatus(term)) {
    const [name = term, meaning = ''] = say.results[term];
    return { name, meaning };
  }
  const { name, meaning } = describeBox(term, w);
  return { name, meaning: new Map(Object.entries(say.meanings)).get(term) ?? meaning };
}

export const nameOf = (term: BoxId | Status, w: Words): string => describeOption(term, w).name;

/** For a list that has one line for each option. */
export function optionLine(term: BoxId | Status, w: Words): string {
  const { name, meaning } = describeOption(term, w);
  return questionWords(w.language).option(name, meaning);
}
