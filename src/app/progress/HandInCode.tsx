import { useId, type ReactNode } from 'react';
import { hasPassed } from '../../learning/course.ts';
import type { Identity } from '../../learning/identity.ts';
import type { AgentToGrade } from '../../learning/labs/lab-work.ts';
import type { LabAgent } from '../../learning/progress-file.ts';
import { LANGUAGE_NAMES, type Agent } from '../../scenario/lab.ts';
import { useProgress } from '../storage/progress.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import './hand-in.css';
import { useRecordWords } from './words.ts';

/** `agent` is the one of `saved` that goes into the file. */
export interface HandInChoice extends LabAgent {
  saved: AgentToGrade;
}

interface HandInCodeProps {
  choices: readonly HandInChoice[];
  /** Those that the file has room for. */
  held: readonly LabAgent[];
  onChoose(lab: Identity, newer: boolean): void;
}

/** The code that is handed in for each lab, and whether it passed. */
export function HandInCode({ choices, held, onChoose }: HandInCodeProps): ReactNode {
  const say = useRecordWords().records.handIn;
  if (choices.length === 0) return null;
  return (
    <>
      <p>{say.code}</p>
      <ul className="hand-in-code">
        {choices.map((choice, at) => (
          <LabRow key={at} choice={choice} fits={held.includes(choice)} onChoose={onChoose} />
        ))}
      </ul>
    </>
  );
}

const TONES = { passed: 'good', notPassed: 'warn', unknown: 'plain' } satisfies Record<string, Tone>;

function LabRow({
  choice: { lab, agent, saved },
  fits,
  onChoose,
}: { choice: HandInChoice; fits: boolean } & Pick<HandInCodeProps, 'onChoose'>): ReactNode {
  const w = useRecordWords();
  const say = w.records.handIn;
  const group = useId();
  const title = w.text(lab.title ?? lab.id);
  // An LMS or an imported result file may know of a pass, without knowing which code it was.
  const passedElsewhere = hasPassed(useProgress().progress, lab) && !saved.passed;
  const status = saved.passed && agent === saved.agent ? 'passed' : passedElsewhere ? 'unknown' : 'notPassed';
  const option = (label: string, each: Agent): ReactNode => (
    <label>
      <input
        type="radio"
        name={group}
        checked={agent === each}
        onChange={() => onChoose(lab, each === saved.newer)}
      />
      <span>
        {label} <FileFacts agent={each} />
      </span>
    </label>
  );
  return (
    <li>
      <p>
        <b>{title}</b> {!saved.newer && <FileFacts agent={agent} />}
      </p>
      <Badge tone={TONES[status]} text={say.status[status]} />
      {saved.newer && (
        <div className="callout tone-warn" role="radiogroup" aria-label={title}>
          <p>{say.changed}</p>
          {option(say.thatPassed, saved.agent)}
          {option(say.asItIsNow, saved.newer)}
        </div>
      )}
      {!fits && <p className="callout tone-bad">{say.noRoom}</p>}
    </li>
  );
}

function FileFacts({ agent: { language, source } }: { agent: Agent }): ReactNode {
  const say = useRecordWords().records.handIn;
  return (
    <span className="hint">
      {LANGUAGE_NAMES[language]} · {say.lines(source.trimEnd().split('\n').length)}
    </span>
  );
}
