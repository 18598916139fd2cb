import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { startLink } from '../lesson/links.ts';
import { course } from '../site/site.ts';
import { LoopPicture } from './LoopPicture.tsx';
import type { Standing } from './standing.ts';
import { useHomeWords } from './words.ts';

/** The lesson that shows the most in the least time. An instructor's course does not single it out. */
const FLAGSHIP = 'login-timeout';

/** What a newcomer sees first: what this is, and one button. */
export function Welcome({ title, lessons }: { title: string; lessons: readonly Standing[] }): ReactNode {
  const w = useHomeWords();
  const { home } = w;
  const [first, ...rest] = lessons.map(({ editions }) => editions[0]);
  const flagship = rest.find(({ id }) => id === FLAGSHIP && !course);
  // An exported course may have no labs, and must not promise any.
  const hasLabs = lessons.some(({ entry }) => entry.lab);
  return (
    <>
      <section className="hero">
        <div>
          <h1>{title}</h1>
          <p className="lede">{hasLabs ? home.lede : home.ledeWithoutLabs}</p>
          {first && (
            <div className="way-on">
              <a className="button primary" href={startLink(first)}>
                {home.next[first.lab ? 'lab' : 'lesson'].start(1)}
                <ArrowRight />
              </a>
              <p className="hint">{first.lab ? w.text(first.title) : home.startHint}</p>
              {flagship && (
                <a className="event-link" href={startLink(flagship)}>
                  {home.next.flagship(w.text(flagship.title))}
                </a>
              )}
            </div>
          )}
        </div>
        <LoopPicture />
      </section>
      <ul className="points">
        {[...home.points, ...(hasLabs ? [home.labsPoint] : [])].map(([heading, text]) => (
          <li key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
