import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Diagnostic } from '../../learning/checking/diagnose.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import type { Checked } from './useDiagnosis.ts';
import { useStudioWords } from './words.ts';

interface DiagnosticsProps {
  ref: Ref<HTMLElement>;
  checked: Checked;
  /** Whether the checks have caught up with the text. */
  current: boolean;
  onChoose(diagnostic: Diagnostic): void;
  onRetry(): void;
}

const MOST_SHOWN = 100;

export function Diagnostics({ ref, checked, current, onChoose, onRetry }: DiagnosticsProps): ReactNode {
  const { studio: say, page } = useStudioWords();
  const { diagnostics, status } = checked;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning');
  const busy = !current || status === 'running';
  const clean = !busy && status === 'done' && diagnostics.length === 0;
  return (
    <section ref={ref} className="diagnostics" aria-label={say.problems} tabIndex={-1}>
      <header className="panel-head">
        <p className={`verdict tone-${clean ? 'good' : 'plain'}`} role="status" aria-busy={busy}>
          {clean && <CircleCheck />}
          {busy
            ? say.checking
            : status === 'failed'
              ? page.problems.engine[0]
              : say.found(errors.length, warnings.length)}
        </p>
        {status === 'failed' && (
          <button className="button small" onClick={onRetry}>
            {page.problems.retry}
          </button>
        )}
        <span className="hint key-hint">{say.keys}</span>
      </header>
      <ul>
        {[...errors, ...warnings].slice(0, MOST_SHOWN).map((diagnostic, at) => {
          const { severity, line, message } = diagnostic;
          const Icon = severity === 'error' ? CircleX : TriangleAlert;
          return (
            <li key={at} className={severity === 'error' ? 'tone-bad' : 'tone-warn'}>
              <button onClick={() => onChoose(diagnostic)}>
                <Icon role="img" aria-label={say.severities[severity]} />
                <b>{say.line(line)}</b>
                <span>
                  <Rich>{authored(message)}</Rich>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
