/** The one way in which a scenario's text enters HTML or XML. */

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** What XML cannot hold even when escaped, and what would reorder the text around it. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF\u202A-\u202E\u2066-\u2069]/gu;

export function escaped(text: string): string {
  return text.replace(UNWRITABLE, '\uFFFD').replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}

/** A sentence on one line of HTML, with what stands between backticks set as code. */
export function sentenceHtml(sentence: string): string {
  return sentence
    .split(/`([^`\n]+)`/)
    .map((piece, at) => (at % 2 === 1 ? `<code>${escaped(piece)}</code>` : escaped(piece)))
    .join('')
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '<br>');
}

export const listHtml = (lines: readonly string[]): string =>
  `<ul>${lines.map((line) => `<li>${sentenceHtml(line)}</li>`).join('')}</ul>`;

export const iframeHtml = (address: string, title: string): string =>
  `<iframe src="${escaped(address)}" title="${escaped(title)}" width="100%" height="720"></iframe>`;
