import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { hasPassed } from '../../learning/course.ts';
import { workOn } from '../../learning/labs/lab-work.ts';
import { openingCode } from '../../learning/labs/opening-code.ts';
import { AGENT_LANGUAGES, type AgentLanguage } from '../../scenario/lab.ts';
import { isPreview } from '../site/site.ts';
import { allLabWork, chooseLanguage, chosenLanguage, saveCode, useLabCode } from '../storage/lab-code.ts';
import { useProgress } from '../storage/progress.ts';
import { Badge } from '../ui/Badge.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { Rich } from '../ui/Rich.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { authored } from '../../language/rich.ts';
import { runLab, useAttempt } from './attempts.ts';
import { BriefPane } from './BriefPane.tsx';
import { CasesPane } from './CasesPane.tsx';
import { CodePane } from './CodePane.tsx';
import type { Crash } from './editor-props.ts';
import { LabSteps } from './LabSteps.tsx';
import type { OpenLab } from './open-lab.ts';
import { useKeptPlace, useRemembered } from './remembered.ts';
import { RunBar } from './RunBar.tsx';
import { SolutionPane } from './SolutionPane.tsx';
import { useLabWords } from './words.ts';

const firstLanguage = (open: OpenLab): AgentLanguage =>
  chosenLanguage() ??
  workOn(allLabWork(), open).language ??
  AGENT_LANGUAGES.find((language) => language in open.lab.starter) ??
  'js';

/** The brief, the editor and the cases. `missing` is an earlier lab that could not be loaded. */
export function LabDesk({ open, missing }: { open: OpenLab; missing: string | null }): ReactNode {
  const w = useLabWords();
  const { summary } = open.scenario;
  const [language, setLanguage] = useState(() => firstLanguage(open));
  const [solutionShown, showSolution] = useRemembered<boolean>(`${open.key} solution`);
  const [jump, setJump] = useState<Crash | null>(null);
  const { labs } = useLabCode();
  const passed = hasPassed(useProgress().progress, open);
  const code = openingCode(labs, open, language);
  const attempt = useAttempt(open, language);
  const stale = attempt !== undefined && attempt.source !== code.source;
  const results = useRef<HTMLDivElement>(null);
  useTitle(w.text(open.title));

  const run = (): void => {
    const agent = { language, source: code.source };
    // Code that was carried on, and passes as it is, is the student's work on this lab too.
    // An author's preview goes on following the draft's starter.
    if (!isPreview) saveCode(open, agent, code.source);
    setJump(null);
    runLab(open, agent);
    // On a phone the cases are under the editor.
    const { top = 0, bottom = 0 } = results.current?.getBoundingClientRect() ?? {};
    if (top > innerHeight / 2 || bottom < 0) results.current?.scrollIntoView();
  };
  useRunKey(run);
  const choose = (chosen: AgentLanguage): void => {
    setLanguage(chosen);
    setJump(null);
    chooseLanguage(chosen);
  };

  return (
    <div ref={useKeptPlace(`${open.key} page`)} className="lab">
      <header className="lab-head">
        <div className="titles">
          <div className="row">
            <h1>{w.text(open.title)}</h1>
            {passed && <Badge tone="good" text={w.lab.passed} />}
          </div>
          {summary && (
            <p>
              <Rich>{authored(w.text(summary))}</Rich>
            </p>
          )}
        </div>
        {!isPreview && <LabSteps open={open} />}
      </header>
      <div ref={keepFocus} className="lab-desk" data-solution={solutionShown || undefined}>
        {solutionShown ? (
          <SolutionPane open={open} language={language} onClose={() => showSolution(false)} />
        ) : (
          <BriefPane
            open={open}
            language={language}
            passed={passed}
            returning={solutionShown === false}
            onSolution={() => showSolution(true)}
          />
        )}
        <CodePane
          open={open}
          language={language}
          code={code}
          crash={stale ? null : (jump ?? attempt?.results.find(({ crash }) => crash)?.crash ?? null)}
          jump={jump}
          fails={!stale && attempt?.results.some((result) => !result.passed) === true}
          onLanguage={choose}
        />
        <div ref={results} className="lab-results card">
          <RunBar cases={open.lab.cases.length} attempt={attempt} onRun={run} />
          <CasesPane
            open={open}
            language={language}
            attempt={attempt}
            stale={stale}
            missing={missing}
            onJump={(crash) => setJump({ ...crash })}
          />
        </div>
      </div>
    </div>
  );
}

/** It listens before Monaco does, which would insert a line. */
function useRunKey(run: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    // On a link, these keys open a new tab.
    if (event.target instanceof Element && event.target.closest('dialog, a')) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);
}
