import { LoaderCircle } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { isNamedAsTest } from '../../../core/policy/test-files.ts';
import { TIMED_OUT } from '../../../core/workspace-port.ts';
import type { ScratchResult } from '../../../runs/scratch.ts';
import { writeRun } from '../../routing/run-spec.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Output } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useScene } from '../state/scene.ts';
import { exitMark } from '../story/steps.ts';
import { Prompt } from './Prompt.tsx';
import { onScreen, runScratch, useScratch } from './scratch-session.ts';
import { useActingWords } from './words.ts';

function testCommandFor(files: Readonly<Record<string, string>>): string {
  const hasPythonTests = Object.keys(files).some((path) => path.endsWith('.py') && isNamedAsTest(path, true));
  return hasPythonTests && !Object.hasOwn(files, 'package.json') ? 'python -m pytest' : 'npm test';
}

/** Commands on a copy of the workspace at the cursor. */
export function ScratchShell(): ReactNode {
  const w = useActingWords();
  const say = w.acting.scratch;
  const { plan, run, view, frozen } = useScene();
  const { session: kept, running, history } = useScratch();
  const seq = view.event?.seq ?? -1;
  const place = `${writeRun(run)} ${seq}`;
  const session =
    kept?.plan === plan && kept.place === place
      ? kept
      : { plan, place, copy: 0, directory: frozen.settings.directory, entries: [] };
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const newest = log.current?.querySelector<HTMLElement>('.trial:last-child');
    if (newest) log.current?.scrollTo(0, newest.offsetTop);
  }, [kept, running]);

  return (
    <>
      <div ref={log} className="panel scrollback" role="log" aria-label={say.tab} tabIndex={0}>
        <p className="hint">
          <Rich>{say.intro(testCommandFor(plan.files))}</Rich>
          {session.entries.length > 0 && running === null && (
            <button className="event-link" onClick={() => useScratch.setState({ session: null })}>
              {say.reset}
            </button>
          )}
        </p>
        {onScreen(session.entries).map(({ command, directory, result, text }, at) => (
          <div key={at} className="trial">
            <CommandLine directory={directory} command={command}>
              {result && <Badge {...exitMark(result.exitCode, w)} />}
            </CommandLine>
            {text !== '' && <Output text={text} />}
            <FailureNote result={result} />
            {result?.exitCode === 0 && <NoPromptNote command={command} />}
          </div>
        ))}
        {running !== null && (
          <div className="trial">
            <CommandLine directory={session.directory} command={running}>
              <LoaderCircle className="spin" role="img" aria-label={say.running} />
            </CommandLine>
          </div>
        )}
      </div>
      <div className="composer">
        <Prompt
          label={say.command}
          action={say.run}
          directory={session.directory}
          history={history}
          busy={running !== null}
          unsaved="scratchCommand"
          onCommand={(command) => {
            void runScratch(session, { plan, interventions: run.interventions, seq }, command);
            return true;
          }}
        />
      </div>
    </>
  );
}

function CommandLine(props: { directory: string; command: string; children: ReactNode }): ReactNode {
  return (
    <p className="row">
      <code className="typed-line">
        <span className="muted">{props.directory} $</span> {props.command}
      </code>
      {props.children}
    </p>
  );
}

/** In a terminal, an interpreter with no program waits for one. Here it reads an empty input and ends. */
function NoPromptNote({ command }: { command: string }): ReactNode {
  const { noPrompt } = useActingWords().acting.scratch;
  const program = /^\s*(python3?|node)(?:\s+-i)?\s*$/.exec(command)?.[1];
  if (!program) return null;
  return (
    <p className="callout tone-warn">
      <Rich>{noPrompt(program === 'node' ? 'node -p "6 * 7"' : `${program} -c "print(6 * 7)"`)}</Rich>
    </p>
  );
}

/** Why a command did not run to its end, if it did not. */
function FailureNote({ result }: { result: ScratchResult | null }): ReactNode {
  const { failed, stopped } = useActingWords().acting.scratch;
  const { callTimeout } = useScene().frozen.settings;
  if (!result) return <p className="callout tone-bad">{failed}</p>;
  if (result.exitCode !== TIMED_OUT) return null;
  const why = { time: stopped.time(callTimeout / 1000), compute: stopped.compute };
  return (
    <p className="callout tone-warn">
      <Rich>{result.timedOut ? why[result.timedOut] : stopped.byItself}</Rich>
    </p>
  );
}
