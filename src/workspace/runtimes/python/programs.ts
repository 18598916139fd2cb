import type { PYTHON_PROGRAMS } from '../../command-names.ts';
import type { Result } from '../../program.ts';
import { explain } from '../halt.ts';
import { NotIncluded } from './engine/bundle.ts';
import { loadImage } from './engine/image.ts';
import { Job } from './job.ts';
import { runPip } from './pip.ts';
import { Printed } from './printed.ts';
import type { PythonProcess } from './process.ts';
import { pythonCommands } from './starts.ts';

const NOT_INCLUDED =
  'Python is not available: this course was exported without Python, since none of its lessons needs it.';

export async function runProgram(
  name: (typeof PYTHON_PROGRAMS)[number],
  process: PythonProcess,
): Promise<Result> {
  const { args } = process;
  if (name === 'pip' || name === 'pip3') return runPip(process, args);
  // Unlike `python -m pytest`, the command does not look for modules in the current folder.
  if (name === 'pytest') return runPython(process, ['-P', '-m', 'pytest', ...args]);
  return args[0] === '-m' && args[1] === 'pip' ? runPip(process, args.slice(2)) : runPython(process, args);
}

async function runPython(process: PythonProcess, args: readonly string[]): Promise<Result> {
  const printed = new Printed();
  pythonCommands.begun++;
  if (!(await process.load(isIncluded()))) return printed.finish(127, NOT_INCLUDED);
  const job = new Job(process, printed);
  const ending = await job.run(args);
  const { message, exitCode } = explain(ending);
  job.tests.close(message);
  if (job.script !== null) process.reportScript(job.script, exitCode);
  // `timeout` ends a program without a word, and the call goes on.
  const isSilent = ending.kind === 'exit' || (ending.kind === 'time' && process.clock.hasNearerDeadline);
  return printed.finish(exitCode, isSilent ? '' : message);
}

async function isIncluded(): Promise<boolean> {
  try {
    await loadImage();
    return true;
  } catch (error) {
    if (error instanceof NotIncluded) return false;
    throw error;
  }
}
