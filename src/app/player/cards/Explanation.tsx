import { LoaderCircle } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { openQuestion } from '../../../analysis/view.ts';
import { RichWithTerms } from '../../glossary/RichWithTerms.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { Announcement } from './Announcement.tsx';
import { Approval } from './Approval.tsx';
import { EndingCard } from './EndingCard.tsx';
import { Note } from './Note.tsx';
import { PredictionCard } from './PredictionCard.tsx';
import { RawEvent } from './RawEvent.tsx';
import { RunStart } from '../guide/RunStart.tsx';
import { introducesItsKind } from '../state/stops.ts';
import { useScene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';
import { narrate } from '../../../language/narrator/narrate.ts';
import { narrateAlone } from '../../../language/narrator/standalone.ts';
import { threeAnswers } from '../story/questions.ts';
import { phaseMark } from '../story/marks.ts';

/** What just happened: in plain words, as a question to answer, or as the ending. */
export function Explanation(): ReactNode {
  const w = useWords();
  const { view, scenario, own } = useScene();
  const { event } = view;
  const question = openQuestion(view);
  const posed = usePlayer((state) => state.posed.find(({ seq }) => seq === state.cursor));
  const card = useRef<HTMLElement>(null);
  // When the run stops at a question or an ending, scroll the card into view so that the learner sees why.
  const stoppedAt = event?.type === 'turn_ended' || question || posed?.prediction ? event?.seq : undefined;
  useEffect(() => {
    if (stoppedAt !== undefined) card.current?.scrollIntoView({ block: 'nearest' });
  }, [stoppedAt]);
  return (
    <section ref={card} className="explanation card" aria-label={w.page.player.explanation} tabIndex={0}>
      {event?.type === 'turn_ended' ? (
        <EndingCard end={event} />
      ) : !event && scenario.lesson && !own ? (
        <RunStart lesson={scenario.lesson} />
      ) : question ? (
        <Approval question={question} />
      ) : posed?.prediction ? (
        <PredictionCard key={posed.question.id} posed={posed} prediction={posed.prediction}>
          <Moment />
        </PredictionCard>
      ) : (
        <Moment />
      )}
      <Announcement />
    </section>
  );
}

function Moment(): ReactNode {
  const w = useWords();
  const { player, problems } = w.page;
  const scene = useScene();
  const { view, notes, offPath } = scene;
  const { event } = view;
  const yourMove = scene.seat === 'asked';
  const { title, body } = yourMove ? w.events.tookSeat : event ? narrate(event, view, w) : w.events.opening;
  const note = event ? notes.get(event.seq) : undefined;
  const isNew = event !== null && !yourMove && introducesItsKind(event);
  // A lesson never leaves the learner with only what is true of every run.
  const inThisRun = event && scene.scenario.lesson && !yourMove && !note && narrateAlone(event, view, w).line;
  const phase = phaseMark(view.turn, w);
  const answers = threeAnswers(scene, w);
  const { questions } = w.outcomes;
  const starved = usePlayer(({ motion, cursor, events, status }) => {
    return (
      status === 'running' && motion !== null && (motion.to === 'anchor' || cursor === events.length - 1)
    );
  });

  return (
    <div className="moment">
      <header>
        <h2>
          <Rich>{title}</Rich>
        </h2>
        {starved && (
          <span className="hint computing">
            <LoaderCircle className="spin" />
            {problems.computing}
          </span>
        )}
        {isNew && <span className="badge tone-info first-time">{w.lesson.firstTime}</span>}
        {phase && <Badge {...phase} />}
        {offPath && <Badge tone="warn" text={player.offPath} hint={player.offPathWhy} />}
        {event && <RawEvent event={event} />}
      </header>
      <div className="prose">
        {(isNew || !note) && (
          <p>
            <RichWithTerms>{body}</RichWithTerms>
          </p>
        )}
        {inThisRun && (
          <p className="this-run">
            <span className={`actor role-${event.actor}`}>{w.terms.actors[event.actor]}</span>{' '}
            <Rich>{inThisRun}</Rich>
          </p>
        )}
        <Note text={note} />
      </div>
      {event && (
        <Facts
          className="columns"
          facts={[
            [questions.fact, answers.fact],
            [questions.changed, answers.changed],
            [questions.goOn, answers.goOn],
          ]}
        />
      )}
    </div>
  );
}
