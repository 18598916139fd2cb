import { useState, type ReactNode } from 'react';
import type { Actor } from '../../core/events.ts';
import { useWords } from '../words/words.ts';

const CHARACTERS_AT_FIRST = 700;

/** Someone's own words, in their colour. */
export function Speech({ actor, text }: { actor: Actor; text: string }): ReactNode {
  const { more } = useWords().page.log;
  const [whole, setWhole] = useState(false);
  const clipped = !whole && text.length > CHARACTERS_AT_FIRST * 1.2;
  return (
    text !== '' && (
      <blockquote className={`speech role-${actor}`}>
        <p>
          {clipped ? `${text.slice(0, CHARACTERS_AT_FIRST)}…` : text}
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
