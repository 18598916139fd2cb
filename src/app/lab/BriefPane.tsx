import { BookOpen, CirclePlay, Lightbulb } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { workOn } from '../../learning/labs/lab-work.ts';
import type { AgentLanguage } from '../../scenario/lab.ts';
import { playLink } from '../routing/route.ts';
import { changeLabWork, useLabCode } from '../storage/lab-code.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { BriefText } from './BriefText.tsx';
import { HookInstall } from './HookInstall.tsx';
import type { OpenLab } from './open-lab.ts';
import { RealApi } from './RealApi.tsx';
import { useKeptScroll } from './remembered.ts';
import { useLabWords } from './words.ts';

interface BriefPaneProps {
  open: OpenLab;
  language: AgentLanguage;
  passed: boolean;
  /** The solution has been open in its place. */
  returning: boolean;
  onSolution(): void;
}

/** The button that closed the solution has gone, and took the focus with it. */
function takeLostFocus(button: HTMLElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

export function BriefPane({ open, language, passed, returning, onSolution }: BriefPaneProps): ReactNode {
  const w = useLabWords();
  const say = w.lab.brief;
  const { brief, hooks, hints, solution, showSolution } = open.lab;
  const work = workOn(useLabCode().labs, open);
  const [asking, setAsking] = useState(false);
  const revealed = hints.slice(0, work.hints);
  const buttons = useRef<HTMLDivElement>(null);
  const revealHint = (): void => {
    flushSync(() => changeLabWork(open, () => ({ hints: revealed.length + 1 })));
    // The new hint stands just above the buttons, and may have pushed them out of sight.
    buttons.current?.scrollIntoView({ block: 'nearest' });
  };
  const confirm = (): void => {
    changeLabWork(open, () => ({ askedForSolution: true }));
    onSolution();
  };
  return (
    <section
      ref={useKeptScroll(`${open.key} brief`)}
      className="lab-brief card"
      aria-label={say.title}
      tabIndex={0}
    >
      <h2>{say.title}</h2>
      <BriefText text={w.text(brief)} />
      <a className="lab-link" href={playLink({ scenario: open.id })}>
        <CirclePlay />
        {say.demonstration}
      </a>
      <div className="lab-hints" aria-live="polite">
        {revealed.map((hint, at) => (
          <div key={at} className="lab-hint">
            <h3>{say.hint(at + 1)}</h3>
            <BriefText text={w.text(hint)} />
          </div>
        ))}
      </div>
      <div ref={buttons} className="row">
        {revealed.length < hints.length && (
          <button className="button small" onClick={revealHint}>
            <Lightbulb />
            {say.nextHint(revealed.length + 1, hints.length)}
          </button>
        )}
        {showSolution && Object.keys(solution).length > 0 && (
          <button
            ref={returning ? takeLostFocus : undefined}
            className={`button small ${passed ? '' : 'quiet'}`}
            onClick={passed || work.askedForSolution ? onSolution : () => setAsking(true)}
          >
            <BookOpen />
            {w.lab.solution.show}
          </button>
        )}
      </div>
      {hooks ? <HookInstall hooks={hooks} language={language} /> : <RealApi language={language} />}
      {asking && <Confirm words={w.lab.solution.ask} onConfirm={confirm} onClose={() => setAsking(false)} />}
    </section>
  );
}
