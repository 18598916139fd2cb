import type { ReactNode } from 'react';
import { authored } from '../../../language/rich.ts';
import type { GuidedLesson } from '../../../scenario/lesson.ts';
import { RichWithTerms } from '../../glossary/RichWithTerms.tsx';
import { Belief } from '../../lesson/Aims.tsx';
import { Prose } from '../../lesson/Prose.tsx';
import { Nothing, onDemand } from '../../ui/on-demand.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';

const OtherEditions = onDemand(async () => (await import('../../lesson/OtherEditions.tsx')).OtherEditions, {
  Waiting: Nothing,
  Failed: Nothing,
});

/** Stands in the diagram's place until the lesson's first move. */
export function Opening({ lesson }: { lesson: GuidedLesson }): ReactNode {
  const w = useWords();
  const { scenario } = useScene();
  const { misconception } = scenario;
  return (
    <section className="opening card" aria-labelledby="opening" tabIndex={0}>
      <header>
        <h2 id="opening">{w.lesson.opening}</h2>
        {scenario.edition && <OtherEditions scenario={scenario} />}
      </header>
      <Prose>{lesson.opening}</Prose>
      {misconception && (
        <>
          <h3>{w.course.misconception}</h3>
          <Belief text={misconception} />
        </>
      )}
      {lesson.terms.length > 0 && (
        <>
          <h3>{w.lesson.terms}</h3>
          <dl className="terms">
            {lesson.terms.map(({ term, means }, at) => (
              <div key={at}>
                <dt>
                  <RichWithTerms>{authored(w.text(term))}</RichWithTerms>
                </dt>
                <dd>
                  <Rich>{authored(w.text(means))}</Rich>
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}
