import { ArrowRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { authored } from '../../language/rich.ts';
import { continueLink, startLink } from '../lesson/links.ts';
import { INSPECT, REVIEW } from '../routing/route.ts';
import { hasTranscripts } from '../site/site.ts';
import { Rich } from '../ui/Rich.tsx';
import { nextStep, type Learner, type Standing, type Step } from './standing.ts';
import { useHomeWords } from './words.ts';

const kindOf = ({ entry }: Standing): 'lab' | 'lesson' => (entry.lab ? 'lab' : 'lesson');

interface NextStepProps {
  step: Step;
  lessons: readonly Standing[];
  learner: Learner;
}

/** The place where the learner left off, behind one button. */
export function NextStep({ step: { lesson, unfinished }, lessons, learner }: NextStepProps): ReactNode {
  const w = useHomeWords();
  const say = w.home.next;
  const { title, summary } = unfinished.entry;
  // A class takes the labs beside the lessons, so the place among the other kind is one click away too.
  const other = nextStep(
    lessons.filter((each) => kindOf(each) !== kindOf(lesson)),
    learner,
  );
  return (
    <section className="card next-step">
      <div>
        <h2>
          <span className="hint">{say.title}</span> {w.text(title)}
        </h2>
        <p className="muted">
          {unfinished.left === 'questions' ? (
            say.onlyQuestions
          ) : (
            <Rich>{authored(w.text(summary ?? ''))}</Rich>
          )}
        </p>
      </div>
      <div className="way-on">
        <a className="button primary" href={continueLink(unfinished)}>
          {say[kindOf(lesson)][lesson.begun ? 'continue' : 'start'](lesson.number)}
          <ArrowRight />
        </a>
        {other && (
          <a className="event-link" href={continueLink(other.unfinished)}>
            {say[kindOf(other.lesson)].instead(other.lesson.number, w.text(other.unfinished.entry.title))}
          </a>
        )}
      </div>
    </section>
  );
}

/** After the last lesson come the missed questions, and then a real agent's log. */
export function AllDone({ lessons, missed }: { lessons: readonly Standing[]; missed: number }): ReactNode {
  const w = useHomeWords();
  const say = w.home.next;
  const [first] = lessons;
  if (!first) return null;
  const afterReview = hasTranscripts
    ? { why: say.transcript, label: say.openTranscript, link: INSPECT }
    : { why: null, label: say[kindOf(first)].again, link: startLink(first.entry) };
  const { why, label, link } =
    missed > 0 ? { why: say.review, label: w.records.review.link(missed), link: REVIEW } : afterReview;
  return (
    <section className="card next-step">
      <div>
        <h2>
          <CircleCheck /> {lessons.some(({ entry }) => entry.lab) ? say.labsDone : say.lessonsDone}
        </h2>
        {why && <p className="muted">{why}</p>}
      </div>
      <div className="way-on">
        <a className="button primary" href={link}>
          {label}
          <ArrowRight />
        </a>
      </div>
    </section>
  );
}
