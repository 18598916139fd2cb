import type { ReactNode } from 'react';
import type { EventOf } from '../../core/events.ts';
import { scriptedAnswer } from '../../scenario/scripted-person.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import { intervene } from './runs.ts';
import { useScene } from './scene.ts';
import { usePlayer } from './store.ts';
import { narrate } from './story/narrate.ts';
import { decisionPhrase } from './story/phrases.ts';

/** The run really is paused here: nothing after this event exists until the learner answers. */
export function Approval({ request }: { request: EventOf<'approval_requested'> }): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { plan, view } = useScene();
  const next = usePlayer(({ events }) => events[request.seq + 1]);
  const given = next?.type === 'approval_answered' ? next.answer : null;
  const earlier = view.past.filter((event) => event.type === 'approval_answered' && event.actor === 'user');
  const suggested = scriptedAnswer(plan, earlier.length);
  const action = view.calls.get(request.callId)?.call.action;
  const reason = action?.kind === 'shell' && action.escalate;
  const { title, body } = narrate(request, view, w);
  const why = w.outcomes.because('', decisionPhrase(request.decision, w)).trim();

  return (
    <div className="moment approval role-user">
      <header>
        <h2>
          <Rich>{title}</Rich>
        </h2>
      </header>
      <p>
        <Rich>{w.outcomes.sentences([why, body, ...(reason ? [player.reason(reason)] : [])])}</Rich>
      </p>
      <div className="row">
        {request.answers.map((answer) => (
          <button
            key={answer}
            className={`button ${answer === (given ?? suggested) ? 'primary' : ''}`}
            onClick={() => intervene({ kind: 'answer', answer })}
          >
            {w.terms.answers[answer]}
            {answer === (given ?? suggested) && <small>{given ? player.yourAnswer : player.suggested}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}
