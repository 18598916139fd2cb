import { useState, type ReactNode } from 'react';
import { askEngine } from '../../engine/engine.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Output } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { useScene } from '../scene.ts';
import { exitMark } from '../story/steps.ts';
import { Prompt } from './Prompt.tsx';

interface Entry {
  command: string;
  output: string;
  /** `null` if the engine failed. */
  exitCode: number | null;
}

let copies = 0;

function scrollIntoPanel(entry: HTMLElement | null): void {
  entry?.parentElement?.scrollTo(0, entry.offsetTop);
}

/** Commands on a copy of the workspace at the cursor. The copy lasts as long as this component. */
export function ScratchShell(): ReactNode {
  const w = useWords();
  const say = w.steering.scratch;
  const { plan, run, view } = useScene();
  const [copy, setCopy] = useState(() => ++copies);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [busy, setBusy] = useState(false);

  const runCommand = (command: string): boolean => {
    const place = { plan, interventions: run.interventions, seq: view.event?.seq ?? -1 };
    const earlier = entries.flatMap((entry) => (entry.exitCode === null ? [] : [entry.command]));
    setBusy(true);
    void askEngine('scratch', { ...place, copy, earlier, command })
      .catch(() => ({ output: w.page.problems.download.join('\n'), exitCode: null }))
      .then((result) => {
        setEntries([...entries, { command, ...result }]);
        setBusy(false);
      });
    return true;
  };
  const reset = (): void => {
    setCopy(++copies);
    setEntries([]);
  };

  return (
    <>
      <div className="panel scrollback" role="log" aria-label={say.tab} tabIndex={0}>
        <p className="hint">
          <Rich>{say.intro}</Rich>
          {entries.length > 0 && !busy && (
            <button className="event-link" onClick={reset}>
              {say.reset}
            </button>
          )}
        </p>
        {entries.map(({ command, output, exitCode }, at) => (
          <div key={at} ref={at === entries.length - 1 ? scrollIntoPanel : undefined} className="trial">
            <p className="row">
              <code className="clipped">$ {command}</code>
              {exitCode !== null && <Badge {...exitMark(exitCode, w)} />}
            </p>
            {output !== '' && <Output text={output} />}
          </div>
        ))}
      </div>
      <div className="composer">
        <Prompt
          label={say.command}
          action={say.run}
          history={entries.map(({ command }) => command)}
          busy={busy}
          onCommand={runCommand}
        />
      </div>
    </>
  );
}
