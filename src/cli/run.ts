import { summarize } from '../analysis/summary.ts';
import type { TurnEvent } from '../core/events.ts';
import { LoadError, startOf } from '../scenario/problem.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import { runPlan } from '../runs/run.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, EXIT, print, reportCrash } from './output.ts';
import { checkBelongs, checkSaveTarget, openThread, saveThread } from './thread-files.ts';
import { Trace } from './trace/trace.ts';
import type { CliWords } from './words.ts';

export interface RunFlags {
  variant?: string;
  set?: string[];
  json?: boolean;
  summary?: boolean;
  turns?: number;
  save?: string;
  resume?: string;
  fork?: string;
}

export async function run(given: readonly string[], flags: RunFlags, w: CliWords): Promise<number> {
  const paths = given.flatMap(findScenarios);
  if (paths.length > 1 && (flags.save ?? flags.resume ?? flags.fork) !== undefined) {
    complain(w.cli.error(w.cli.run.oneThread(paths.length)));
    return EXIT.badInput;
  }
  let exitCode: number = EXIT.done;
  for (const path of paths) {
    try {
      exitCode = Math.max(exitCode, await runOne(path, flags, w));
    } catch (error) {
      if (error instanceof LoadError) complain(formatProblem(error.problem, w.language));
      else reportCrash(path, error, w);
      exitCode = Math.max(exitCode, error instanceof LoadError ? EXIT.badInput : EXIT.found);
    }
  }
  return exitCode;
}

async function runOne(path: string, flags: RunFlags, w: CliWords): Promise<number> {
  const threadFile = flags.resume ?? flags.fork;
  const thread = threadFile === undefined ? undefined : openThread(threadFile);
  const variant = flags.variant ?? thread?.variant ?? null;
  const scenario = loadOrComplain(path, w, { variant, overrides: flags.set ?? [] });
  if (scenario === null) return EXIT.badInput;
  if (thread) checkBelongs(startOf(threadFile ?? path), thread, scenario);
  if (flags.save !== undefined) checkSaveTarget(flags.save);

  const trace =
    flags.json || flags.summary
      ? null
      : new Trace(scenario, print, { ...w, translations: scenario.translations });
  const onEvent = (event: TurnEvent): void => {
    if (flags.json) print(JSON.stringify(event));
    trace?.add(event);
  };
  const played = await runPlan(scenario.plans[0], {
    onEvent,
    from: thread && { thread, fork: flags.fork !== undefined },
    turns: flags.turns && flags.turns + (thread?.session.counts.turns ?? 0),
  });

  trace?.finish();
  if (flags.summary)
    print(
      JSON.stringify({ scenario: scenario.id, variant, ...summarize(played.events), files: played.files() }),
    );
  if (flags.save !== undefined) saveThread(flags.save, played.save(scenario.id));
  return EXIT.done;
}
