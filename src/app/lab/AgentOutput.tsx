import type { ReactNode } from 'react';
import type { AgentRun } from '../../runs/lab/agent-run.ts';
import { Output } from '../ui/Output.tsx';
import { useLabWords } from './words.ts';

/** What the agent itself printed, and how it exited. */
export function AgentOutput({ run: { stdout, stderr, exitCode, cutOff } }: { run: AgentRun }): ReactNode {
  const say = useLabWords().lab.output;
  return (
    <div className="lab-output">
      <p className="hint">{say.stdout}</p>
      <Output text={stdout} atEnd />
      {stderr !== '' && (
        <>
          <p className="hint">{say.stderr}</p>
          <Output text={stderr} atEnd />
        </>
      )}
      <p>{cutOff ? say.cutOff : say.exitCode(exitCode)}</p>
    </div>
  );
}
