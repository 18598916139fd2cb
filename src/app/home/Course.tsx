import { ChevronRight, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { inUnits } from '../../learning/units.ts';
import { REVIEW } from '../routing/route.ts';
import './course.css';
import { LessonRow } from './LessonRow.tsx';
import type { Standing } from './standing.ts';
import { useHomeWords } from './words.ts';

/** `packed` is the scenario's text, as its link carried it. */
export type LinkedLesson = Standing & { packed: string };

/** A course of up to this many lessons can be taken in at a glance, so none of its units is folded. */
const SHORT_COURSE = 8;

interface CourseProps {
  lessons: readonly Standing[];
  next: Standing | undefined;
  /** The id of the lesson or lab that was open last. */
  lastOpen: string | null;
  linked: readonly LinkedLesson[];
  /** The number of questions to offer for review. */
  missed: number;
}

/** The units in order. Only those with the next step, and with the lesson just left, are open. */
export function Course({ lessons, next, lastOpen, linked, missed }: CourseProps): ReactNode {
  const w = useHomeWords();
  const say = w.home.course;
  const units = inUnits(lessons, ({ editions }) => editions[0].unit);
  const isShort = lessons.length <= SHORT_COURSE || units.length === 1;
  return (
    <section className="course">
      <header className="panel-head">
        <h2>{say.title}</h2>
        {missed > 0 && (
          <a className="button" href={REVIEW}>
            <RotateCcw />
            {w.records.review.link(missed)}
          </a>
        )}
      </header>
      {units.map(({ title, lessons: own }) => (
        <Unit
          key={own[0]?.editions[0].id}
          title={title === null && units.length === 1 ? null : w.text(title ?? say.otherUnit)}
          lessons={own}
          open={isShort || own.some((lesson) => lesson === next || lesson.entry.id === lastOpen)}
        >
          {own.map((lesson) => (
            <LessonRow key={lesson.editions[0].id} lesson={lesson} isNext={lesson === next} />
          ))}
        </Unit>
      ))}
      {linked.length > 0 && (
        <Unit title={w.records.fromLinks} lessons={linked} open>
          {linked.map((lesson) => (
            <LessonRow key={lesson.packed} lesson={lesson} packed={lesson.packed} />
          ))}
        </Unit>
      )}
    </section>
  );
}

interface UnitProps {
  /** `null` in a course without units. */
  title: string | null;
  lessons: readonly Standing[];
  open: boolean;
  children: ReactNode;
}

function Unit({ title, lessons, open, children }: UnitProps): ReactNode {
  const w = useHomeWords();
  const say = w.home.course;
  const rows = <ul className="lesson-rows">{children}</ul>;
  if (title === null) return <div className="card unit">{rows}</div>;
  const labs = lessons.filter(({ entry }) => entry.lab).length;
  const done = lessons.filter(({ finished }) => finished).length;
  return (
    <details className="card unit" open={open}>
      <summary>
        <ChevronRight />
        <h3>{title}</h3>
        <span className="hint unit-count">
          {done > 0 ? say.done(done, lessons.length) : say.size(lessons.length - labs, labs)}
        </span>
        <span className="unit-marks" aria-hidden>
          {lessons.map(({ finished, begun }, at) => (
            <span key={at} data-mark={finished ? 'finished' : begun ? 'begun' : undefined} />
          ))}
        </span>
        <span className="hint unit-contents" aria-hidden>
          {lessons.map(({ entry }) => w.text(entry.title)).join(' · ')}
        </span>
      </summary>
      {rows}
    </details>
  );
}
