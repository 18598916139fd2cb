import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { viewAt, type View } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { narrate } from '../../language/narrator/narrate.ts';
import { narrateNeutrally } from '../../language/narrator/neutral.ts';
import { resultPhrase } from '../../language/narrator/phrases.ts';
import { plain } from '../../language/rich.ts';
import { contentOf } from '../player/panels/EventDetail.tsx';
import '../player/panels/panels.css';
import { Rich } from '../ui/Rich.tsx';
import { Speech } from '../ui/Speech.tsx';
import { useQuestionWords } from './words.ts';

interface EventRowProps {
  event: TurnEvent;
  view: View;
  open?: boolean;
  /** Its line leaves out how the event came out, so the detail says it. */
  neutral?: boolean;
  /** The line. */
  children: ReactNode;
}

/** A line of a question's list, which opens to the event's output or message. */
export function EventRow({ event, view, open = false, neutral = false, children }: EventRowProps): ReactNode {
  const w = useQuestionWords();
  const [expanded, setExpanded] = useState(open);
  // The view at the event itself knows nothing later.
  const then = viewAt(view.past, event.seq);
  const content =
    'text' in event && event.actor === 'user' ? (
      <Speech actor="user" text={w.text(event.text)} />
    ) : (
      contentOf(event, { view: then }, w)
    );
  const outcome = 'result' in event ? resultPhrase(event.result, w) : narrate(event, then, w).line;
  return (
    <li className="event-row">
      {neutral || content ? (
        <button
          className="icon-button"
          aria-expanded={expanded}
          aria-label={w.questions.detail(plain(narrateNeutrally(event, view, w).line))}
          onClick={() => setExpanded(!expanded)}
        >
          <ChevronRight />
        </button>
      ) : (
        <span />
      )}
      {children}
      {expanded && (
        <div className="event-detail">
          {neutral && (
            <p className="muted">
              <Rich>{outcome}</Rich>
            </p>
          )}
          {content}
        </div>
      )}
    </li>
  );
}
