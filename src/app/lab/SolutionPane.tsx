import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { AGENT_LANGUAGES, LANGUAGE_NAMES, type AgentLanguage } from '../../scenario/lab.ts';
import { CodeView } from '../editor/CodeView.tsx';
import { takeFocus } from '../ui/keep-focus.ts';
import type { OpenLab } from './open-lab.ts';
import { useLabWords } from './words.ts';

interface SolutionPaneProps {
  open: OpenLab;
  language: AgentLanguage;
  onClose(): void;
}

/** It stands in the brief's place, so that it can be read beside the student's own code. */
export function SolutionPane({ open: { lab }, language, onClose }: SolutionPaneProps): ReactNode {
  const say = useLabWords().lab.solution;
  const shown = [language, ...AGENT_LANGUAGES].find((each) => each in lab.solution) ?? language;
  const starter = lab.starter[shown];
  return (
    <section className="lab-solution card" aria-label={say.title}>
      <header className="lab-bar">
        <h2>{say.title}</h2>
        <button ref={takeFocus} className="button small" onClick={onClose}>
          <ArrowLeft />
          {say.hide}
        </button>
      </header>
      {shown !== language && (
        <p className="lab-notice tone-plain">
          {say.otherLanguage(LANGUAGE_NAMES[language], LANGUAGE_NAMES[shown])}
        </p>
      )}
      {starter !== undefined && <p className="lab-notice tone-plain">{say.marked}</p>}
      <CodeView
        path={`solution.${shown}`}
        original={starter}
        opensAt="longest"
        text={lab.solution[shown] ?? ''}
      />
    </section>
  );
}
