import { useState, type ReactNode } from 'react';
import type { Actor } from '../../core/events.ts';
import { authored } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import { onDemand } from './on-demand.tsx';
import { Rich } from './Rich.tsx';

const CHARACTERS_AT_FIRST = 700;

export const Markdown = onDemand(async () => (await import('./Markdown.tsx')).Markdown);

/** A fence, a heading, a table or bold. Real models write these, and scripts seldom do. */
const MARKDOWN = /^ *(?:```|#{2,6} \S|\|.*\|$)|(?:^|[^\w*/])\*\*[^\s*/][^*\n]{0,200}\*\*/m;

/** A model's words, in which backticks mark code. `label` stands before them. */
export function MarkedUp({ text, label }: { text: string; label?: ReactNode }): ReactNode {
  if (!MARKDOWN.test(text))
    return (
      <p>
        {label}
        <Rich>{authored(text)}</Rich>
      </p>
    );
  return (
    <>
      {label}
      <Markdown text={text} />
    </>
  );
}

interface SpeechProps {
  actor: Actor;
  text: string;
  /** Whether backticks mark code, as they do in a scenario. */
  markup?: boolean;
}

/** Someone's own words, in their colour. */
export function Speech({ actor, text, markup = false }: SpeechProps): ReactNode {
  const { more } = useWords().page.log;
  const [whole, setWhole] = useState(false);
  const clipped = !whole && text.length > CHARACTERS_AT_FIRST * 1.2;
  const shown = clipped ? `${text.slice(0, CHARACTERS_AT_FIRST)}…` : text;
  return (
    text !== '' && (
      <blockquote className={`speech role-${actor}`}>
        {markup ? <MarkedUp text={shown} /> : <p>{shown}</p>}
        {clipped && (
          <button className="event-link" onClick={() => setWhole(true)}>
            {more}
          </button>
        )}
      </blockquote>
    )
  );
}
