import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { code } from '../../../language/rich.ts';
import { namesOf, verdictOf, type GradeRow } from '../../../learning/grading/report.ts';
import type { Lab } from '../../../scenario/lab.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { CaseName } from './CaseName.tsx';
import { useGradingWords } from './words.ts';

const TONES = { passed: 'good', failed: 'bad', ungraded: 'warn' } as const;

export function Verdict({ row }: { row: GradeRow }): ReactNode {
  const verdict = verdictOf(row);
  return <Badge tone={TONES[verdict]} text={useGradingWords().grading.verdicts[verdict]} />;
}

/** One student's cases and code. `twins` are the submissions with the same code. */
export function Submission({
  row,
  lab,
  twins,
}: {
  row: GradeRow;
  lab: Lab;
  twins: readonly GradeRow[];
}): ReactNode {
  const { grading, outcomes } = useGradingWords();
  const say = grading.page;
  const others = namesOf(twins).filter((_, at) => twins[at] !== row);
  const notes = [
    ...(row.error === null ? [] : [row.error]),
    ...row.notes,
    ...(others.length > 0 ? [say.sameAs(outcomes.list(others.map(code)))] : []),
  ];
  const cases = (passed: boolean): ReactNode => (
    <ul className="graded-cases">
      {lab.cases.map((labCase, at) => {
        const result = row.cases[at];
        return (
          result?.passed === passed && (
            <li key={labCase.id} className={passed ? 'tone-good' : 'tone-bad'}>
              {passed ? <Check /> : <X />}
              <div>
                <CaseName labCase={labCase} />
                <p>
                  <Rich>{result.why}</Rich>{' '}
                  {result.line !== null && <span className="hint">{say.line(result.line)}</span>}
                </p>
              </div>
            </li>
          )
        );
      })}
    </ul>
  );
  return (
    <div className="stack submission">
      <p>
        <Verdict row={row} /> <code>{row.file}</code>
      </p>
      {notes.length > 0 && (
        <p className="callout tone-plain">
          <Rich>{outcomes.sentences(notes)}</Rich>
        </p>
      )}
      {row.error === null && cases(false)}
      {row.casesPassed > 0 && (
        <Disclosure summary={say.passedCases(row.casesPassed)}>{cases(true)}</Disclosure>
      )}
      {'source' in row.code && (
        <pre className="output numbered" tabIndex={0} role="region" aria-label={say.code}>
          {row.code.source
            .trimEnd()
            .split(/\r?\n/)
            .map((line, at) => (
              <span key={at}>{`${line}\n`}</span>
            ))}
        </pre>
      )}
      {row.otherFiles.length > 0 && (
        <Disclosure summary={say.otherFiles}>
          <ul>
            {row.otherFiles.map((file, at) => (
              <li key={at}>
                <code>{file}</code>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}
