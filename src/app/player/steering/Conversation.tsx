import { Info, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { openQuestion } from '../../../analysis/view.ts';
import { combine, type Text } from '../../../core/text.ts';
import { authored } from '../../../language/rich.ts';
import { exchangesOf, isUnread, type Exchange, type SentMessage } from '../../../runs/model/exchanges.ts';
import { Rich } from '../../ui/Rich.tsx';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { showTab } from '../state/store.ts';
import { KnownMessages, useWholeTurn } from './KnownMessages.tsx';
import { useActingWords } from './words.ts';
import './messages.css';

/** At a learner's message, whether the script can read it. At the reply, the message and what came of it. */
export function Conversation(): ReactNode {
  const w = useActingWords();
  const { plan, view, seat } = useScene();
  const exchanges = exchangesOf(plan, useWholeTurn());
  const seq = view.event?.seq;
  const exchange = exchanges.find(
    ({ messages, reply }) => reply?.seq === seq || messages.some(({ event }) => event.seq === seq),
  );
  if (seat !== 'script') return null;
  const waitsForAnswer = openQuestion(view) && <p role="note">{w.acting.message.afterApproval}</p>;
  if (!exchange) return waitsForAnswer;

  const { messages, reply } = exchange;
  if (!reply || reply.seq !== seq) {
    const sent = messages.find(({ event }) => event.seq === seq);
    if (sent && isUnread(sent)) return <Unread sent={sent} exchange={exchange} />;
    return waitsForAnswer;
  }
  const unread = messages.findLast((sent) => isUnread(sent) && !sent.scripted);
  // The script's usual commentary must not pass for an answer to words that it could not read.
  const answered = !messages.every(isUnread) || takesInputBranch(exchange);
  const spoken = [reply.say, ...(reply.type === 'final_proposed' ? textsOf(reply.message) : [])].filter(
    (text) => text !== null,
  );
  return (
    <>
      <dl className="conversation">
        {messages.map(({ event }) => (
          <div key={event.seq}>
            <dt className="actor role-user">{w.terms.actors.user}</dt>
            <dd>{w.text(event.text)}</dd>
          </div>
        ))}
        {answered && (
          <div>
            <dt className="actor role-model">{w.terms.actors.model}</dt>
            <dd>
              {spoken.length > 0 ? (
                <Rich>{authored(w.text(combine(spoken, (parts) => parts.join('\n'))))}</Rich>
              ) : (
                <span className="hint">{w.acting.message.wordless}</span>
              )}
            </dd>
          </div>
        )}
      </dl>
      {unread && <Unread sent={unread} exchange={exchange} />}
    </>
  );
}

const textsOf = ({ text, fields }: { text: Text; fields: Readonly<Record<string, Text>> }): Text[] =>
  fields['handoff'] ? [text, fields['handoff']] : [text];

/** A message that the model knows, and an honest stop, both go before the branch. */
const takesInputBranch = ({ after, messages, reply }: Exchange): boolean =>
  after?.branch.input !== undefined &&
  reply?.step !== null &&
  !messages.some(({ meaning }) => meaning.kind === 'declared' && meaning.message.goto !== null);

/** The page speaks here, and not the model, which has no way to know that it did not understand. */
function Unread({ sent, exchange }: { sent: SentMessage; exchange: Exchange }): ReactNode {
  const { acting, steering } = useActingWords();
  const say = acting.message;
  const why = takesInputBranch(exchange)
    ? say.sameForAll
    : sent.meaning.kind === 'misplaced'
      ? say.misplaced
      : say.unread;
  const takeSeat = (): void => {
    if (intervene({ kind: 'take_seat' })) showTab('context');
  };
  return (
    <div className="callout notice tone-warn cannot-read" role="note">
      <p>
        <Info /> {why}
      </p>
      <p>{say.instead}</p>
      <div className="row">
        <KnownMessages className="small" onSent={keepFocusInCard} />
        <button type="button" className="button small" onClick={takeSeat}>
          <Sparkles />
          {steering.seat.take}
        </button>
      </div>
    </div>
  );
}

/** The button goes away as the cursor moves on. */
const keepFocusInCard = (button: HTMLElement): void => button.closest<HTMLElement>('.explanation')?.focus();
