import type { ReactNode } from 'react';
import { namesOf, type ClassSummary } from '../../../learning/grading/report.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { CaseName } from './CaseName.tsx';
import { useGradingWords } from './words.ts';

export function ByCase({ summary }: { summary: ClassSummary }): ReactNode {
  const { grading } = useGradingWords();
  const say = grading.page;
  const graded = summary.passed + summary.failed;
  const failed = summary.cases.filter(({ failedBy }) => failedBy.length > 0);
  const others = summary.cases.length - failed.length;
  return (
    <section className="card stack by-case">
      <h2>{say.byCase}</h2>
      <ul>
        {failed.map(({ labCase, failedBy }) => (
          <li key={labCase.id}>
            <Disclosure
              summary={
                <>
                  <CaseName labCase={labCase} />
                  <span className="failed-share tone-bad">
                    <span className="hint">{grading.failedBy(failedBy.length, graded)}</span>
                    <span className="meter-bar">
                      <span style={{ width: `${(100 * failedBy.length) / graded}%` }} />
                    </span>
                  </span>
                </>
              }
            >
              <Named items={failedBy.map(({ row, why }) => [row.student, <Rich key="why">{why}</Rich>])} />
            </Disclosure>
          </li>
        ))}
      </ul>
      {others > 0 && <p className="hint">{failed.length > 0 ? say.othersPassed(others) : say.noneFailed}</p>}
    </section>
  );
}

export function Identical({ groups }: { groups: ClassSummary['identical'] }): ReactNode {
  const { grading, outcomes } = useGradingWords();
  return (
    <section className="card stack">
      <h2>{grading.identical}</h2>
      <p className="hint">{grading.identicalMeans}</p>
      <Named
        items={[...groups].map(([number, rows]) => [
          grading.group(number),
          <>
            {outcomes.list(namesOf(rows))}{' '}
            {rows[0]?.unchanged && <span className="hint">{grading.notes[rows[0].unchanged]}</span>}
          </>,
        ])}
      />
    </section>
  );
}

function Named({ items }: { items: readonly [name: string, about: ReactNode][] }): ReactNode {
  return (
    <dl className="named">
      {items.map(([name, about], at) => (
        <div key={at}>
          <dt>{name}</dt>
          <dd>{about}</dd>
        </div>
      ))}
    </dl>
  );
}
