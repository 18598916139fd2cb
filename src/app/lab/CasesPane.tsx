import { PartyPopper } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { CaseResult } from '../../learning/labs/grade.ts';
import type { AgentLanguage, LabCase } from '../../scenario/lab.ts';
import { HandIn } from '../progress/HandIn.tsx';
import { NextLesson } from '../lesson/NextLesson.tsx';
import { isPreview } from '../site/site.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Output } from '../ui/Output.tsx';
import { Rich } from '../ui/Rich.tsx';
import type { Attempt } from './attempts.ts';
import { CaseRow, CrashNote, StatusIcon, type CaseStatus } from './CaseRow.tsx';
import type { Crash } from './editor-props.ts';
import type { OpenLab } from './open-lab.ts';
import { useKeptScroll, useRemembered } from './remembered.ts';
import { useLabWords } from './words.ts';

interface CasesPaneProps {
  open: OpenLab;
  language: AgentLanguage;
  attempt: Attempt | undefined;
  /** The code has changed since the attempt. */
  stale: boolean;
  missing: string | null;
  onJump(crash: Crash): void;
}

/** The crash that every case has, as with a syntax error. A message may hold a case's own values. */
function sharedCrash(results: readonly CaseResult[]): Crash | null {
  const crash = results[0]?.crash ?? null;
  const isSame = (each: CaseResult): boolean =>
    each.crash?.line === crash?.line && each.crash?.message === crash?.message;
  return results.length > 1 && results.every(isSame) ? crash : null;
}

/** For the heading of an earlier lab's group, which stays in sight. */
const ROOM_ABOVE = 40;

/** Scrolls the panel, and not the page, to the first failure if that is out of sight, or to the top after a pass. */
function showOutcome(panel: HTMLElement | null | undefined): void {
  if (!panel) return;
  const finding = panel.querySelector<HTMLElement>('.lab-finding');
  const top = finding?.offsetTop ?? 0;
  const inSight =
    top >= panel.scrollTop && top + (finding?.offsetHeight ?? 0) <= panel.scrollTop + panel.clientHeight;
  if (!inSight) panel.scrollTop = (finding?.closest('li')?.offsetTop ?? 0) - ROOM_ABOVE;
}

export function CasesPane({ open, language, attempt, stale, missing, onJump }: CasesPaneProps): ReactNode {
  const w = useLabWords();
  const say = w.lab.run;
  const { cases, privateCases } = open.lab;
  const { status, results = [], failure } = attempt ?? {};
  const crash = status === 'done' ? sharedCrash(results) : null;
  const resultOf = ({ id }: LabCase): CaseResult | undefined => results.find((result) => result.id === id);
  const next = status === 'running' && cases.find((each) => !resultOf(each));
  const statusOf = (labCase: LabCase): CaseStatus => {
    const result = resultOf(labCase);
    if (!result) return labCase === next ? 'running' : 'waiting';
    return result.passed ? 'passed' : result.run ? 'failed' : 'skipped';
  };
  const rowsFrom = (earlier: string | undefined): ReactNode => (
    <ul className="lab-cases">
      {cases
        .filter(({ from }) => from?.id === earlier)
        .map((labCase) => (
          <CaseRow
            key={labCase.id}
            labCase={labCase}
            place={{ lab: open.id, case: labCase.id, language }}
            status={statusOf(labCase)}
            result={resultOf(labCase)}
            crashTold={crash !== null}
            onJump={onJump}
          />
        ))}
    </ul>
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const statusBefore = useRef(status);
  useEffect(() => {
    if (statusBefore.current === 'running' && status === 'done') showOutcome(heading.current?.parentElement);
    statusBefore.current = status;
  }, [status]);
  // One slip may fail many cases. The lab's own come first, so at most one group opens, and only if they pass.
  const firstFailed = cases.find((each) => statusOf(each) === 'failed');
  const earlierLabs = new Map(cases.flatMap(({ from }) => (from ? [[from.id, from.title] as const] : [])));

  return (
    <section
      ref={useKeptScroll(`${open.key} cases`)}
      className="lab-cases-pane"
      aria-label={say.title}
      tabIndex={0}
    >
      <h2 ref={heading} className="visually-hidden">
        {say.title}
      </h2>
      {!attempt && <p className="hint">{say.intro}</p>}
      {stale && <p className="callout tone-warn lab-stale">{say.stale}</p>}
      {(status === 'failed' || status === 'noPython' || status === 'tooLarge') && (
        <p className="callout tone-bad" role="alert">
          {say[status]}
        </p>
      )}
      {failure && <Output text={failure} />}
      {status === 'done' && results.every(({ passed }) => passed) && (
        <div className="lab-passed tone-good">
          <h3>
            <PartyPopper />
            {say.well}
          </h3>
          <p>{say.allPassed}</p>
          <div className="row">
            <NextLesson after={open.scenario} />
            {!isPreview && <HandIn />}
          </div>
        </div>
      )}
      {crash && <CrashNote crash={crash} intro={w.lab.cases.crashedEverywhere} onJump={onJump} />}
      {rowsFrom(undefined)}
      {[...earlierLabs].map(([id, title]) => (
        <EarlierLab
          key={id}
          id={`${open.key} ${id}`}
          title={w.text(title)}
          statuses={cases.filter(({ from }) => from?.id === id).map(statusOf)}
          opens={firstFailed?.from?.id === id}
        >
          {rowsFrom(id)}
        </EarlierLab>
      ))}
      {Boolean(privateCases) && (
        <p className="callout tone-plain">{say.privateCases(Number(privateCases))}</p>
      )}
      {missing !== null && (
        <p className="callout tone-warn">
          <Rich>{w.lab.earlierMissing(missing)}</Rich>
        </p>
      )}
    </section>
  );
}

interface EarlierLabProps {
  id: string;
  title: string;
  statuses: readonly CaseStatus[];
  /** It is open until the student closes it. */
  opens: boolean;
  children: ReactNode;
}

const WORST_FIRST: readonly CaseStatus[] = ['failed', 'running', 'waiting', 'skipped'];

function EarlierLab({ id, title, statuses, opens, children }: EarlierLabProps): ReactNode {
  const say = useLabWords().lab.cases;
  const status = WORST_FIRST.find((each) => statuses.includes(each)) ?? 'passed';
  const passed = statuses.filter((each) => each === 'passed').length;
  const hasResults = statuses.some((each) => each === 'passed' || each === 'failed');
  const [choice, setChoice] = useRemembered<{ open: boolean; over: boolean }>(id);
  const summary = (
    <>
      <StatusIcon status={status} />
      <span>{say.from(title)}</span>
      <span className="hint">
        {hasResults ? `${passed} / ${statuses.length}` : say.count(statuses.length)}
      </span>
    </>
  );
  return (
    <Disclosure
      className="lab-earlier"
      summary={summary}
      open={choice?.over === opens ? choice.open : opens}
      onToggle={(open) => setChoice({ open, over: opens })}
    >
      {children}
    </Disclosure>
  );
}
