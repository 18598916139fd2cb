import { useState, type ReactNode } from 'react';
import type { Actor } from '../../core/events.ts';
import { authored } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import { Rich } from './Rich.tsx';

const CHARACTERS_AT_FIRST = 700;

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
        <p>
          {markup ? <Rich>{authored(shown)}</Rich> : shown}
          {clipped && (
            <button className="event-link" onClick={() => setWhole(true)}>
              {more}
            </button>
          )}
        </p>
      </blockquote>
    )
  );
}
