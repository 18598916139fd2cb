/** A page to print: the questions, and from a new sheet their key. It holds no script. */
import { aboutLanguage, type Language } from '../../language/registry.ts';
import { escaped, listHtml, sentenceHtml } from './markup.ts';
import { paperWords } from './paper-words.ts';
import type { Paper, PaperQuestion } from './paper.ts';

const STYLE = `
@page { margin: 18mm }
body { max-width: 46em; margin: 2em auto; padding: 0 1em; color: #1c2330; background: #fff; overflow-wrap: anywhere;
  font: 10.5pt/1.5 -apple-system, 'Segoe UI', Roboto, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 2em; border-bottom: 2px solid }
h1 { margin: 0 0 .3em; font-size: 17pt }
h2 { margin: 1.4em 0 .2em; font-size: 13pt; break-after: avoid }
h2 + p { break-after: avoid }
p, ul { margin: .25em 0 }
ol { padding-left: 2em }
code { font: .92em ui-monospace, Menlo, Consolas, monospace }
.question { margin: 1em 0; break-inside: avoid }
.question::marker, .ask { font-weight: 600 }
.aside { color: #4b5566 }
.scene { margin: .4em 0; padding: .1em .8em; border-left: 2px solid #9aa1ad; color: #333c4b; font-size: .92em }
.scene ul, .order { padding: 0; list-style: none }
.blank { display: inline-block; width: 2em; margin-right: .5em; border-bottom: 1px solid }
header .blank { width: 12em; margin: 0 0 0 .5em }
.rule { height: 2em; border-bottom: 1px solid #9aa1ad }
.key { margin-top: 5em; break-before: page }
.key .question { margin: .5em 0 }
@media print { body { max-width: none; margin: 0; padding: 0 } .key { margin-top: 0 } }
`;
const LINES_TO_WRITE_ON = 5;
const BLANK = '<span class="blank"></span>';

export function worksheetOf(title: string, papers: readonly Paper[], language: Language): string {
  const say = paperWords(language);
  const sections = (intro: (paper: Paper) => string, item: (question: PaperQuestion) => string): string => {
    let asked = 0;
    return papers
      .filter(({ questions }) => questions.length > 0)
      .map((paper) => {
        const items = paper.questions.map(
          (each) => `<li class="question" value="${++asked}">${item(each)}</li>`,
        );
        const heading = papers.length > 1 || paper.title !== title ? `<h2>${escaped(paper.title)}</h2>` : '';
        return `${heading}${intro(paper)}\n<ol>\n${items.join('\n')}\n</ol>`;
      })
      .join('\n');
  };
  const task = (paper: Paper): string => `<p class="aside">${sentenceHtml(say.task(paper.task))}</p>`;
  const keyItem = (question: PaperQuestion): string =>
    answerHtml(question) + (question.showsRun ? '' : runHtml(question.run, language));
  return `<!doctype html>
<html lang="${aboutLanguage(language).locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)} · ${say.worksheet}</title>
<style>${STYLE}</style>
<main>
<header><h1>${escaped(title)}</h1><p>${say.name}${BLANK}</p></header>
${sections(task, (question) => questionHtml(question, language))}
<section class="key">
<header><h1>${escaped(title)} · ${say.key}</h1></header>
${sections(() => '', keyItem)}
</section>
</main>
</html>
`;
}

const runHtml = (run: string | null, language: Language): string =>
  run === null ? '' : `<p class="aside">${sentenceHtml(paperWords(language).run(run))}</p>`;

function questionHtml({ run, showsRun, scenes, ask, body }: PaperQuestion, language: Language): string {
  return [
    showsRun ? runHtml(run, language) : '',
    ...scenes.map(({ title, lines }) => `<div class="scene"><p><b>${title}</b></p>${listHtml(lines)}</div>`),
    `<p class="ask">${sentenceHtml(ask)}</p>`,
    bodyHtml(body),
  ].join('');
}

function bodyHtml(body: PaperQuestion['body']): string {
  if (body.kind === 'open') return '<div class="rule"></div>'.repeat(LINES_TO_WRITE_ON);
  return body.kind === 'choice'
    ? `<ol type="A">${body.options.map(({ text }) => `<li>${sentenceHtml(text)}</li>`).join('')}</ol>`
    : `<ul class="order">${body.items.map(({ text }) => `<li>${BLANK}${sentenceHtml(text)}</li>`).join('')}</ul>`;
}

function answerHtml({ body, why }: PaperQuestion): string {
  const reason = (text: string | null | undefined): string =>
    text ? `<p class="aside">${sentenceHtml(text)}</p>` : '';
  if (body.kind === 'open') return listHtml(body.answer) + reason(why);
  if (body.kind === 'order')
    return `<p><b>${body.items.map(({ place }) => place).join(', ')}</b></p>${reason(why)}`;
  const at = body.options.findIndex(({ correct }) => correct);
  const right = body.options[at];
  const letter = String.fromCodePoint('A'.charCodeAt(0) + at);
  return `<p><b>${letter}.</b> ${sentenceHtml(right?.text ?? '')}</p>${reason(right?.why)}${reason(why)}`;
}
