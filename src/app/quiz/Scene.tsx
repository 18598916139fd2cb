import { useState, type ReactNode } from 'react';
import type { View } from '../../analysis/view.ts';
import { settingFacts } from '../../language/narrator/settings.ts';
import type { Shown } from '../../learning/shown.ts';
import { Facts } from '../ui/Facts.tsx';
import { EventLine } from './EventLine.tsx';
import { EventRow } from './EventRow.tsx';
import { useQuestionWords } from './words.ts';

const EVENTS_AT_FIRST = 6;

/** What a question shows of its run: the task, the settings and the events. */
export function Scene({ shown, view }: { shown: Shown; view: View }): ReactNode {
  const w = useQuestionWords();
  const say = w.questions;
  const { task, events, picked, asked } = shown;
  const [whole, setWhole] = useState(false);
  const earlier = picked || whole ? 0 : Math.max(0, events.length - EVENTS_AT_FIRST);
  const lastResult = events.findLast(({ type }) => type === 'result_recorded');
  const facts = settingFacts(shown, w);
  if (!task && facts.length + events.length === 0) return null;
  return (
    <div className="question-scene">
      {task && <Facts facts={[[say.task, w.text(task.text).trim()]]} />}
      {facts.length > 0 && <Facts facts={facts} />}
      {events.length > 0 && (
        <>
          <p className="row hint">
            <b>{asked ? say.soFar : say.fromRun}</b>
            {earlier > 0 && (
              <button className="event-link" onClick={() => setWhole(true)}>
                {say.earlier(earlier)}
              </button>
            )}
          </p>
          <ol className="event-list">
            {events.slice(earlier).map((event) => (
              <EventRow
                key={event.seq}
                event={event}
                view={view}
                open={picked || event === asked || (asked !== null && event === lastResult)}
              >
                <div className="event-line">
                  <EventLine event={event} view={view} />
                </div>
              </EventRow>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
