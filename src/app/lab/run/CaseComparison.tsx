import { CirclePlay } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { SIDES, type Both } from '../../../analysis/compare/align.ts';
import { authored, plain } from '../../../language/rich.ts';
import { findingSentence } from '../../../learning/labs/finding-words.ts';
import { aligned } from '../../compare/aligned.ts';
import '../../compare/compare.css';
import { Paths } from '../../compare/Paths.tsx';
import { SideTag } from '../../compare/SideTag.tsx';
import { replaceAddress } from '../../routing/address.ts';
import { focusScreen, useScrollToTop } from '../../ui/new-page.ts';
import '../../ui/page.css';
import { Rich } from '../../ui/Rich.tsx';
import { useTitle } from '../../ui/useTitle.ts';
import { caseLink } from '../links.ts';
import { useLabWords } from '../words.ts';
import { alignedHooks } from './aligned-hooks.ts';
import { BackToLab } from './BackToLab.tsx';
import { placeIn, type CaseProps, type ShownRun } from './shown-run.ts';
import { useRunWords } from './words.ts';

const VIEW_OF = { a: 'run', b: 'good' } as const;

/** The student's run, which is `a`, beside a good one. */
export function CaseComparison({ labCase, place, query, a, b }: CaseProps & Both<ShownRun>): ReactNode {
  const w = useRunWords();
  const say = w.labRun;
  const { cases } = useLabWords().lab;
  const title = plain(authored(say.compareTitle(w.text(labCase.title))));
  const lined = useMemo(() => {
    const logs = aligned({ a: a.events, b: b.events }, () => '');
    return a.run.turn ? { ...logs, alignment: alignedHooks({ a, b }) } : logs;
  }, [a, b]);
  const compared: typeof lined = {
    ...lined,
    linkTo: (side, { seq }) => caseLink(place, VIEW_OF[side], seq),
    ownWords: say.comparison,
  };
  const { rows, parting } = lined.alignment;
  const [moved, setMoved] = useState(placeIn(query));
  const opening = parting?.row ?? rows.findIndex((row) => row.a?.seq === (a.failure?.event ?? 0));
  const moveTo = (row: number): void => {
    setMoved(row);
    replaceAddress(caseLink(place, 'compare', row));
  };
  useTitle(title);
  useEffect(focusScreen, []);
  useScrollToTop();

  const verdict = a.failure ? findingSentence(a.failure.finding, w.language) : say.passed;
  return (
    <div className="sheet">
      <div className="page-head">
        <div>
          <h1>{title}</h1>
          <p>“{a.run.task.trim()}”</p>
        </div>
        <BackToLab lab={place.lab} />
      </div>
      <div className="halves">
        {SIDES.map((side) => {
          const failed = side === 'a' && a.failure !== null;
          return (
            <section key={side} className="card case-side" data-side={side}>
              <div className="panel-head">
                <h2 className="row">
                  <SideTag side={side} />
                  {say.sides[side]}
                </h2>
                <a className="lab-link" href={caseLink(place, VIEW_OF[side])}>
                  <CirclePlay />
                  {failed ? cases.watchFailure : cases.watch}
                </a>
              </div>
              <p className={`callout tone-${failed ? 'bad' : 'good'}`}>
                <Rich>{side === 'a' ? verdict : say.goodAbout}</Rich>
              </p>
            </section>
          );
        })}
      </div>
      <Paths
        compared={compared}
        cursor={Math.min(moved ?? opening, rows.length - 1)}
        blame={null}
        onMove={moveTo}
      />
    </div>
  );
}
