import type { Output, Process } from '../../program.ts';
import { runNode } from './commands/node.ts';
import { runNpm, runNpx } from './commands/npm.ts';
import { Transcript, UsageError } from './transcript.ts';
import { runVitest } from './vitest/command.ts';

export type ProgramName = 'node' | 'npm' | 'npx' | 'vitest' | 'tsx';

/** Each prints to the transcript and gives its exit code. */
const PROGRAMS: Record<ProgramName, (process: Process, transcript: Transcript) => Promise<number>> = {
  node: (process, transcript) => runNode('node', process, transcript),
  tsx: (process, transcript) => runNode('tsx', process, transcript),
  npm: runNpm,
  npx: runNpx,
  vitest: runVitest,
};

/** Never throws: whatever goes wrong is in the output. */
export async function runProgram(name: ProgramName, process: Process): Promise<Output> {
  const transcript = new Transcript();
  try {
    return transcript.finish(await PROGRAMS[name](process, transcript));
  } catch (error) {
    const isUsage = error instanceof UsageError;
    transcript.write('stderr', `${isUsage ? '' : `${name}: `}${(error as Error).message}\n`);
    return transcript.finish(isUsage ? error.exitCode : 1);
  }
}
