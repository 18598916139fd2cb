import type { ReactNode } from 'react';
import { anchorTracker } from '../../analysis/anchors.ts';
import type { DiagramKind } from '../../analysis/diagrams.ts';
import type { TurnEvent } from '../../core/events.ts';
import {
  decidingEvent,
  diagramAsked,
  ifAnswerable,
  sequenceOf,
  eventTakingEdge,
} from '../../learning/answers.ts';
import { misplacedIn, orderIn, wrongEdges, type Fields } from '../../learning/marking.ts';
import { nameOf } from '../../language/names.ts';
import { answersIn } from '../../runs/interventions.ts';
import type { Edge, Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { useWords } from '../words/words.ts';
import { usePlayLink } from './run-links.ts';
import { useEvents } from './useEvents.ts';

interface DecidingLinkProps {
  scenario: Scenario;
  question: Question;
  events: readonly TurnEvent[];
  submitted: Fields;
}

/** Opens the run where it shows what this answer got wrong. */
export function DecidingLink({ scenario, question, events, submitted }: DecidingLinkProps): ReactNode {
  const say = useWords().course.quiz;
  const [edge] = question.kind === 'edges' ? wrongEdges(question, submitted) : [];
  if (edge && question.kind === 'edges')
    return (
      <EdgeLink
        diagram={diagramAsked(question)}
        scenario={scenario}
        variant={edge.variant ?? question.variant}
        edge={edge}
      />
    );

  const order = question.kind === 'order' && orderIn(submitted, sequenceOf(question, events).right);
  const event = (order && misplacedIn(order)) || decidingEvent(question, events);
  const wholeRun = question.kind === 'fill' || question.kind === 'edges';
  return (
    <EventLink scenario={scenario} variant={question.variant} events={events} event={event}>
      {wholeRun ? say.seeRun : say.seeEvent}
    </EventLink>
  );
}

interface Run {
  scenario: Scenario;
  variant: string | null;
}

function EdgeLink({ edge, diagram, ...run }: Run & { edge: Edge; diagram: DiagramKind }): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const [events] = useEvents(run.scenario, run.variant);
  if (!Array.isArray(events)) return null;
  const event = ifAnswerable(() => eventTakingEdge(edge, diagram, events));
  if (!event) return <span> {say.edgeNotTaken(w.text(edge.when), nameOf(edge.to, w))}</span>;
  return (
    <EventLink {...run} events={events} event={event}>
      {say.seeEvent}
    </EventLink>
  );
}

function EventLink({
  scenario,
  variant,
  events,
  event: { seq },
  children,
}: Run & { events: readonly TurnEvent[]; event: TurnEvent; children: string }): ReactNode {
  const playLink = usePlayLink();
  const anchors = events.map(anchorTracker());
  const interventions = answersIn(events.slice(0, seq + 1), anchors);
  return (
    <a
      className="event-link"
      href={playLink({ scenario: scenario.id, variant, interventions }, anchors[seq])}
    >
      {children}
    </a>
  );
}
