import { piecesOf, type Fact } from '../../language/rich.ts';

export interface Section {
  heading?: string;
  facts: readonly Fact[];
  log?: string;
}

/** More backticks than any run of them inside, so that no text can close its own fence. */
function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

function inline(sentence: string): string {
  return piecesOf(sentence.replace(/\s*[\r\n]\s*/g, ' '))
    .map((piece, at) => {
      if (at % 2 === 0) return piece.replace(/[\\`*_[\]<>&#|~!]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
      const pad = piece.includes('`') ? ' ' : '';
      return fenceFor(piece, 1) + pad + piece + pad + fenceFor(piece, 1);
    })
    .join('');
}

/** A record as Markdown, in which a scenario's text stays text. */
export function markdownOf(title: string, sections: readonly Section[]): string {
  const blocks = sections.flatMap(({ heading, facts, log }) => {
    const bullets = facts
      .filter(([, lines]) => lines.length > 0)
      .map(([label, lines]) => {
        const all = [lines].flat().map(inline);
        return `- **${inline(label)}**:${all.length === 1 ? ` ${all.join('')}` : all.map((line) => `\n  - ${line}`).join('')}`;
      });
    const fence = fenceFor(log ?? '', 3);
    return [
      heading && `## ${inline(heading)}`,
      bullets.join('\n'),
      log && `${fence}text\n${log.trim()}\n${fence}`,
    ];
  });
  return `${[`# ${inline(title)}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
