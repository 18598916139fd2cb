import { LoaderCircle, Play } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { plain } from '../../language/rich.ts';
import { findingSentence } from '../../learning/labs/finding-words.ts';
import { stopRunning, type Attempt } from './attempts.ts';
import { useLabWords } from './words.ts';

const RUN_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl+Enter';

interface RunBarProps {
  cases: number;
  attempt: Attempt | undefined;
  onRun(): void;
}

export function RunBar({ cases, attempt, onRun }: RunBarProps): ReactNode {
  const w = useLabWords();
  const say = w.lab.run;
  const { status, results = [] } = attempt ?? {};
  const runButton = useRef<HTMLButtonElement>(null);
  const stop = (): void => {
    runButton.current?.focus();
    stopRunning();
  };
  const running = status === 'running';
  const failure = results.find(({ passed }) => !passed);
  const score = say.score(results.filter(({ passed }) => passed).length, cases);
  const summaries: Partial<Record<Attempt['status'], string>> = {
    running: say.running(Math.min(results.length + 1, cases), cases),
    stopped: say.stopped,
    done: score,
  };
  // A screen reader hears the start and the outcome, and not each case as it arrives.
  const why = failure?.finding ? plain(findingSentence(failure.finding, w.language)) : '';
  const announcements: typeof summaries = {
    ...summaries,
    running: say.started,
    done: w.outcomes.clauses([score, failure ? why : say.well].filter(Boolean)),
  };
  return (
    <div className="lab-bar lab-run">
      <button
        ref={runButton}
        className="button primary"
        title={RUN_KEYS}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={onRun}
      >
        {running ? <LoaderCircle className="spin" /> : <Play fill="currentColor" />}
        {say.run}
      </button>
      <p className={status === 'done' ? `lab-score tone-${failure ? 'bad' : 'good'}` : 'muted'}>
        {(status && summaries[status]) ?? say.ready(cases)}
      </p>
      {running ? (
        <button className="button quiet small" onClick={stop}>
          {say.stop}
        </button>
      ) : (
        <kbd className="hint lab-keys" aria-hidden>
          {RUN_KEYS}
        </kbd>
      )}
      <p className="visually-hidden" role="status">
        {status && announcements[status]}
      </p>
    </div>
  );
}
