import type { Output, Process } from '../../program.ts';
import { runNode } from './commands/node.ts';
import { runNpm, runNpx } from './commands/npm.ts';
import { OutputBuffer, UsageError } from '../output-buffer.ts';
import { runVitest } from './vitest/command.ts';

export type ProgramName = 'node' | 'npm' | 'npx' | 'vitest' | 'tsx';

/** Each prints to the buffer and gives its exit code. */
const PROGRAMS: Record<ProgramName, (process: Process, buffer: OutputBuffer) => Promise<number>> = {
  node: (process, buffer) => runNode('node', process, buffer),
  tsx: (process, buffer) => runNode('tsx', process, buffer),
  npm: runNpm,
  npx: runNpx,
  vitest: runVitest,
};

/** Never throws: whatever goes wrong is in the output. */
export async function runProgram(name: ProgramName, process: Process): Promise<Output> {
  const buffer = new OutputBuffer();
  try {
    return buffer.finish(await PROGRAMS[name](process, buffer));
  } catch (error) {
    const isUsage = error instanceof UsageError;
    buffer.write('stderr', `${isUsage ? '' : `${name}: `}${(error as Error).message}\n`);
    return buffer.finish(isUsage ? error.exitCode : 1);
  }
}
