import { useMemo, useState, type ReactNode } from 'react';
import { both, SIDES, type Both } from '../../analysis/compare/align.ts';
import { aligned } from '../compare/aligned.ts';
import { Paths } from '../compare/Paths.tsx';
import { SideTag } from '../compare/SideTag.tsx';
import '../compare/compare.css';
import '../ui/page.css';
import { useTitle } from '../ui/useTitle.ts';
import { ClaimAndTests, Figures, Warnings } from './findings.tsx';
import { eventLink, inspectLink, type Opened } from './opened.ts';
import { useInspectWords } from './words.ts';

/** Lining two logs up takes time by the square of how much they differ. */
const MOST_CALLS = 1500;

export function TranscriptComparison({ opened }: { opened: Both<Opened> }): ReactNode {
  const say = useInspectWords().inspect;
  const { a, b } = opened;
  const compared = useMemo(() => {
    const fits = [a, b].every(
      ({ overview }) =>
        overview.entries.length <= 3 * MOST_CALLS &&
        overview.entries.filter(({ call }) => call).length <= MOST_CALLS,
    );
    return fits
      ? aligned(
          both((side) => ({ a, b })[side].events),
          (side, { seq }) => eventLink(side, seq),
        )
      : null;
  }, [a, b]);
  const [moved, setMoved] = useState<number | null>(null);
  useTitle(say.compareTitle);
  return (
    <div className="sheet transcripts">
      <div className="page-head">
        <h1>{say.compareTitle}</h1>
        <a className="button" href={inspectLink()}>
          {say.overview}
        </a>
      </div>
      <div className="halves">
        {SIDES.map((side) => {
          const props = { opened: opened[side], linkTo: (seq: number) => eventLink(side, seq) };
          return (
            <section key={side} className="stack" data-side={side}>
              <h2 className="row">
                <SideTag side={side} />
                <span className="clipped">{opened[side].name}</span>
              </h2>
              <Figures {...props} />
              <ClaimAndTests {...props} />
              <div className="card stack">
                <Warnings {...props} />
              </div>
            </section>
          );
        })}
      </div>
      {compared ? (
        <Paths
          compared={compared}
          cursor={moved ?? compared.alignment.parting?.row ?? 0}
          blame={null}
          onMove={setMoved}
        />
      ) : (
        <p className="callout tone-warn">{say.tooLongToAlign(MOST_CALLS)}</p>
      )}
    </div>
  );
}
