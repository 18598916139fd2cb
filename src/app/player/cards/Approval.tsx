import type { ReactNode } from 'react';
import type { Question, View } from '../../../analysis/view.ts';
import type { Answer } from '../../../core/states.ts';
import { scriptedAnswer } from '../../../runs/scripted-person.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { withTranslation } from '../../../language/beside.ts';
import { authored } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { Conversation } from '../on-demand.ts';
import { hasUnreadMessage } from '../state/answers.ts';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';
import { narrate } from '../../../language/narrator/narrate.ts';
import { decisionPhrase } from '../../../language/narrator/phrases.ts';
import { Note } from './Note.tsx';

/** The run really is paused here: nothing after this event exists until the learner answers. */
export function Approval({ question }: { question: Question }): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { plan, view, notes } = useScene();
  const next = usePlayer(({ events, cursor }) => events[cursor + 1]);
  const given = next && 'answer' in next ? next.answer : null;
  const earlier = view.past.filter((event) => 'answer' in event && event.actor === 'user');
  const { title, body } = narrate(question, view, w);
  const { about, choices } = detailsOf(question, view, w);
  const where = whereItWouldRun(question, view);
  const wanted = given ?? scriptedAnswer(plan, earlier.length);
  // An answer that is not on offer here acts as a plain yes.
  const marked = choices.some(([answer]) => answer === wanted) ? wanted : 'allow';

  return (
    <div className="moment approval role-user">
      <header>
        <h2>
          <Rich>{title}</Rich>
        </h2>
        {question.agent && <Badge tone="info" text={question.agent} />}
      </header>
      <p>
        <Rich>{w.outcomes.sentences([...about, body])}</Rich>
      </p>
      {where && (
        <p>
          <b>{w.panels.rules.ifApproved[where]}</b>
        </p>
      )}
      <Note text={notes.get(question.seq)} />
      <div className="row">
        {choices.map(([answer, label]) => (
          <button
            key={answer}
            className={`button ${answer === marked ? 'primary' : ''}`}
            onClick={() => intervene({ kind: 'answer', answer: answer === marked ? wanted : answer })}
          >
            {label}
            {answer === marked && (
              <small>
                {given ? player.yourAnswer : plan.recorded ? player.asRecorded : player.suggested}
              </small>
            )}
          </button>
        ))}
      </div>
      {hasUnreadMessage(view.past) && <Conversation />}
    </div>
  );
}

/** `null` if no sandbox is in play. */
function whereItWouldRun(
  question: Question,
  { started, calls }: View,
): 'outside' | 'inside' | 'insideFirst' | null {
  if (question.type !== 'approval_requested' || started?.settings.sandbox === 'danger-full-access')
    return null;
  if (!question.decision.sandboxed) return 'outside';
  // Under `untrusted`, a command's approval also covers a retry outside the sandbox.
  const isCommand = calls.get(question.callId)?.call.action.kind === 'shell';
  return isCommand && started?.settings.approval === 'untrusted' ? 'insideFirst' : 'inside';
}

function detailsOf(
  question: Question,
  view: View,
  w: Words,
): { about: string[]; choices: [Answer, string][] } {
  if (question.type === 'confirmation_requested') {
    const finding = view.past
      .findLast((event) => 'findings' in event)
      ?.findings.find(({ id }) => id === question.finding);
    const answers = ['allow', 'deny', 'cancel'] as const;
    return {
      about: [authored(w.text(finding?.wrong ?? ''))],
      choices: answers.map((answer) => [answer, w.rounds.answers[answer]]),
    };
  }
  const action = view.calls.get(question.callId)?.call.action;
  const reason = action?.kind === 'shell' && action.escalate;
  const { because, rule, hookSays } = question.decision;
  const justification = because === 'rule' ? rule?.justification : hookSays;
  const quote = because === 'rule' ? w.panels.rules.reason : w.panels.rules.hookReason;
  const why = decisionPhrase(question.decision, w);
  return {
    about: [
      why,
      ...(justification ? [withTranslation(justification, w, quote(justification))] : []),
      ...(reason ? [withTranslation(reason, w, w.page.player.reason(reason))] : []),
    ],
    choices: question.answers.map((answer) => [answer, w.terms.answers[answer]]),
  };
}
