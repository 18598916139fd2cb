import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Markdown, type OwnParts } from '../ui/Markdown.tsx';
import { BackToTeach } from '../ui/ToolPage.tsx';
import { useTitle } from '../ui/useTitle.ts';
import './week-plan.css';
import { onThisSite, weekLink, type Week } from './weeks.ts';
import { useTeachWords } from './words.ts';

/** A plan is our own text, so its headings are the page's, and its links can be followed. */
const PARTS: OwnParts = (token, inside) => {
  if (token.type === 'heading') return <h2>{inside(token.tokens)}</h2>;
  if (token.type !== 'link') return undefined;
  const link = onThisSite(token.href);
  return link === null ? undefined : <a href={link}>{inside(token.tokens)}</a>;
};

export function WeekPlan({ week, weeks }: { week: Week; weeks: readonly Week[] }): ReactNode {
  const say = useTeachWords().teach.plans;
  useTitle(`${say.week(week.number)} · ${week.topic}`);
  return (
    <div className="week-page">
      <div className="row">
        <BackToTeach />
        <nav aria-label={say.all}>
          {weeks.map(({ number, topic }) => (
            <a
              key={number}
              href={weekLink(number)}
              title={topic}
              aria-label={say.week(number)}
              aria-current={number === week.number}
            >
              {number}
            </a>
          ))}
        </nav>
        <button className="button" onClick={() => print()}>
          <Printer />
          {say.print}
        </button>
      </div>
      <article className="card week-plan">
        <h1>
          <span>{say.week(week.number)}</span> {week.topic}
        </h1>
        <p className="muted">{week.summary}</p>
        <Markdown text={week.body} own={PARTS} />
      </article>
    </div>
  );
}
