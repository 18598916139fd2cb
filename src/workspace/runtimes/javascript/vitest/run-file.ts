import { explain, type Ending } from '../../halt.ts';
import type { Job } from '../job.ts';
import type { Modules } from '../modules/modules.ts';
import { relative } from '../paths.ts';
import type { Launch, Stream, TaskReport, TestEvent, TestOptions } from '../protocol.ts';
import type { OutputBuffer } from '../../output-buffer.ts';
import { descendants, suitesOf, testsOf, type FileResult } from './results.ts';

export interface Context {
  job: Job;
  modules: Modules;
  buffer: OutputBuffer;
  launch: Omit<Launch, 'task'>;
}

/** Runs one test file in a machine of its own. Results arrive test by test, so a halt loses none. */
export async function runFile(
  { job, modules, buffer, launch }: Context,
  path: string,
  options: TestOptions,
): Promise<{ result: FileResult; ending: Ending }> {
  const name = relative(options.root, path);
  const blank = { expectedToFail: false, duration: 0, retries: 0, errors: [], children: [] };
  const result: FileResult = {
    path,
    report: { id: '', name, state: 'pending', ...blank },
    unhandled: [],
    printed: '',
  };
  let tasks = new Map<string, { task: TaskReport; names: string[] }>();
  let running: TaskReport | undefined;
  let finished = false;

  // Like Vitest, print consecutive lines from one test under one heading.
  let openLog: { stream: Stream; heading: string } | undefined;
  const closeLog = (): void => {
    if (openLog) buffer.write(openLog.stream, '\n');
    openLog = undefined;
  };
  const log = (stream: Stream, task: string, text: string): void => {
    const heading = `${stream} | ${[name, ...(tasks.get(task)?.names ?? [])].join(' > ')}\n`;
    if (openLog?.heading !== heading) {
      closeLog();
      buffer.write(stream, heading);
    }
    openLog = { stream, heading };
    result.printed += text;
    buffer.write(stream, text);
  };

  const report = (event: TestEvent): void => {
    if (event.kind === 'log' && !options.silent) log(event.stream, event.task, event.text);
    if (event.kind === 'unhandled') result.unhandled.push(event);
    if (event.kind === 'snapshots') result.snapshots = event.counts;
    if (event.kind === 'test-started') running = tasks.get(event.id)?.task;
    if (event.kind === 'test-finished') Object.assign(tasks.get(event.test.id)?.task ?? {}, event.test);
    if (event.kind === 'collected' || event.kind === 'finished') {
      result.report = event.file;
      tasks = new Map(descendants(event.file).map((each) => [each.task.id, each]));
      finished = event.kind === 'finished';
    }
  };
  const write = (stream: Stream, text: string): void => {
    closeLog();
    result.printed += text;
    buffer.write(stream, text);
  };
  const ending = await job.run('vitest', { ...launch, task: { kind: 'tests', path, options } }, modules, {
    write,
    report,
  });
  closeLog();
  if (!finished) blameHalt(result.report, running, ending);
  return { result, ending };
}

/** The test that was running fails, or else the file. What never ran is skipped. */
function blameHalt(file: TaskReport, running: TaskReport | undefined, ending: Ending): void {
  const message =
    ending.kind === 'exit'
      ? 'The file never finished: it waits for a promise that nothing will settle'
      : explain(ending).message;
  const culprit = running?.state === 'pending' ? running : file;
  culprit.errors.push({ name: 'Error', message, stack: '' });
  culprit.state = 'fail';
  for (const { task } of testsOf(file)) if (task.state === 'pending') task.state = 'skip';
  for (const { task } of suitesOf(file)) {
    if (testsOf(task).some((test) => test.task.state === 'fail')) task.state = 'fail';
  }
}
