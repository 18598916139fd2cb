/** Moodle's GIFT format, for the questions that have one right answer among several. */
import type { Language } from '../../language/registry.ts';
import { listHtml, sentenceHtml } from './markup.ts';
import { paperWords } from './paper-words.ts';
import type { Paper, PaperQuestion } from './paper.ts';

/** The format tag also keeps an answer that starts with `%50%` from being read as a weight. */
const field = (html: string): string => `[html]${html.replace(/[\\~=#{}:]/g, '\\$&')}`;

export const fitsGift = ({ body }: PaperQuestion): boolean => body.kind === 'choice';

export function giftOf(papers: readonly Paper[], language: Language): string {
  const blocks = papers.flatMap((paper) => {
    const questions = paper.questions
      .filter(fitsGift)
      .map((question) => giftQuestion(paper, question, language));
    // An id holds nothing that GIFT reads as syntax.
    return questions.length > 0 ? [`$CATEGORY: Turnlab/${paper.id}`, ...questions] : [];
  });
  return `${blocks.join('\n\n')}\n`;
}

function giftQuestion(
  paper: Paper,
  { id, run, showsRun, scenes, ask, why, body }: PaperQuestion,
  language: Language,
): string {
  const say = paperWords(language);
  // Moodle may draw a question on its own, so each says what it is about.
  const about = [paper.title, ...(run === null || !showsRun ? [] : [say.run(run)])].join(' · ');
  const stem = [
    `<p><b>${sentenceHtml(about)}</b><br>${sentenceHtml(say.task(paper.task))}</p>`,
    ...scenes.map(({ title, lines }) => `<p>${title}</p>${listHtml(lines)}`),
    `<p>${sentenceHtml(ask)}</p>`,
  ];
  const answers = (body.kind === 'choice' ? body.options : []).map(
    (option) =>
      `  ${option.correct ? '=' : '~'}${field(sentenceHtml(option.text))}${option.why ? `#${field(sentenceHtml(option.why))}` : ''}`,
  );
  const feedback = why ? [`  ####${field(sentenceHtml(why))}`] : [];
  return [`::${paper.id} ${id}::${field(stem.join(''))} {`, ...answers, ...feedback, '}'].join('\n');
}
