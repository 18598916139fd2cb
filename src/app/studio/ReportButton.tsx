import { ClipboardList } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Report } from '../../learning/authoring/repository/from-repository.ts';
import { checkAccount, leftOutGroups, takenText } from '../../learning/authoring/repository/report.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Output } from '../ui/Output.tsx';
import { Rich } from '../ui/Rich.tsx';
import './report.css';
import { useStudioWords } from './words.ts';

/** The drafts that this page has just made. Their reports open by themselves, once. */
export const unreadReports = new Set<string>();

const TONES: Record<ReturnType<typeof checkAccount>['kind'], Tone> = {
  pass: 'good',
  fail: 'info',
  blocked: 'warn',
  none: 'warn',
};

/** Shows what became of the project from which a draft was made. */
export function ReportButton({ draftId, report }: { draftId: string; report: Report }): ReactNode {
  const w = useStudioWords();
  const say = w.repository;
  const [open, setOpen] = useState(() => unreadReports.has(draftId));
  useEffect(() => void unreadReports.delete(draftId), [draftId]);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    // A report that opened by itself has no button to which the browser would return the focus.
    opener.current?.focus();
  };
  return (
    <div className="import-report">
      <button
        ref={opener}
        className="button quiet small"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <ClipboardList />
        {say.studio.report}
      </button>
      {open && (
        <Dialog title={say.studio.title(report.name)} onClose={close}>
          <div className="report-body" tabIndex={0} role="region" aria-label={say.studio.report}>
            <section>
              <h3>{say.headings.taken}</h3>
              <p>
                <Rich>{takenText(report, w)}</Rich>
              </p>
              <p className="hint">{say.shared}</p>
            </section>
            <Check report={report} />
            <LeftOut leftOut={report.leftOut} />
          </div>
          <form method="dialog" className="report-next">
            <p className="hint">
              <Rich>{say.studio.next}</Rich>
            </p>
            <button autoFocus className="button primary">
              {say.studio.close}
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}

function LeftOut({ leftOut }: Pick<Report, 'leftOut'>): ReactNode {
  const w = useStudioWords();
  return (
    <section>
      <h3>{w.repository.headings.leftOut}</h3>
      {leftOut.length === 0 && <p>{w.repository.nothingLeftOut}</p>}
      <dl className="facts">
        {leftOutGroups(leftOut, w).map(({ reason, name, remedy, paths }) => (
          <div key={reason} data-reason={reason}>
            <dt>{name}</dt>
            <dd className="report-paths">
              {paths.map((path) => (
                <span key={path}>
                  <Rich>{path}</Rich>
                </span>
              ))}
            </dd>
            {remedy && (
              <dd className="hint">
                <Rich>{remedy}</Rich>
              </dd>
            )}
          </div>
        ))}
      </dl>
    </section>
  );
}

function Check({ report }: { report: Report }): ReactNode {
  const { trials } = report;
  const w = useStudioWords();
  const say = w.repository;
  const { kind, tried, advice } = checkAccount(report, w);
  return (
    <section>
      <h3>
        {say.headings.check} <Badge tone={TONES[kind]} text={say.verdicts[kind]} />
      </h3>
      {tried.map((line, at) => (
        <div key={line}>
          <p>
            <Rich>{line}</Rich>
          </p>
          {trials[at] && (
            <Disclosure summary={say.studio.output}>
              <Output text={trials[at].output} atEnd />
            </Disclosure>
          )}
        </div>
      ))}
      <p className={`callout tone-${TONES[kind]}`}>
        <Rich>{w.outcomes.sentences(advice)}</Rich>
      </p>
    </section>
  );
}
