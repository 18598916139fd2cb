/** `turnlab record`: a real model plays the task, and each run is written down as a variant. */
import { fingerprintOf } from '../../learning/recording/fingerprint.ts';
import { playLive, replaysAs } from '../../learning/recording/live-run.ts';
import { keysLeftOut } from '../../learning/recording/unscripted.ts';
import { readAddress, readKey, withoutKey } from '../../runs/real-model/address.ts';
import { chatModel, type ChatModelOptions } from '../../runs/real-model/chat-model.ts';
import { mayPass } from '../../runs/real-model/retrying.ts';
import { ServiceError, wordFault } from '../../runs/real-model/service-error.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { LoadError } from '../../scenario/problem.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { formatProblem } from '../../scenario/word-problem.ts';
import { findScenarios } from '../find-scenarios.ts';
import { loadOrComplain } from '../load-or-complain.ts';
import { complain, EXIT, harmless, paint, print, reportCrash, pasteablePath } from '../output.ts';
import { readScenarioSource } from '../scenario-files.ts';
import { UsageError } from '../usage-error.ts';
import type { CliWords } from '../words.ts';
import { OutFile } from './out-file.ts';
import { printRetry, progressPrinter } from './progress.ts';
import { endingOf, printRuns, type SavedRun } from './table.ts';
import { faultWords, recordWords } from './words.ts';

export interface RecordFlags {
  url: string;
  model: string;
  out: string;
  runs?: number;
  /** Seconds. */
  timeout?: number;
  force?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function record(path: string, flags: RecordFlags, w: CliWords): Promise<number> {
  const saved: SavedRun[] = [];
  const stop = new AbortController();
  // Only once, so that a second Ctrl+C ends the process at once.
  const onSignal = (): void => stop.abort();
  for (const name of SIGNALS) process.once(name, onSignal);
  let file: OutFile | null = null;
  try {
    file = prepare(path, flags, w);
    if (!file) return EXIT.badInput;
    const exitCode = await recordRuns(file, flags, saved, stop.signal, w);
    conclude(file, saved, w);
    return exitCode;
  } catch (error) {
    if (file) conclude(file, saved, w);
    return explain(error, path, w);
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
  }
}

/** Checks all that can be checked for free, and then says what is about to be sent, and where. */
function prepare(
  given: string,
  { url, model, out, runs = 1, force = false }: RecordFlags,
  w: CliWords,
): OutFile | null {
  const say = recordWords(w.language);
  const [address, key] = [readAddress(url), readKey(process.env['OPENAI_API_KEY'])];
  if (model.trim() === '') throw new ServiceError({ kind: 'noModel' });
  const [path = given, another] = findScenarios(given);
  if (another !== undefined) throw new UsageError(`${given}: ${w.cli.new.several}`);
  const scenario = loadOrComplain(path, w);
  if (!scenario) return null;
  const source = readScenarioSource(path);
  // The file is made to be shared, and a copy of it would hold the key too.
  const texts = [
    ...Object.entries(scenario.plans[0].files),
    [path, Buffer.from(source.bytes).toString()] as const,
  ];
  const [holder] = texts.find(([, text]) => withoutKey(text, key) !== text) ?? [];
  if (holder !== undefined) throw new UsageError(`${holder}: ${say.holdsKey}`);
  const room = LIMITS.variants - (scenario.plans.length - 1);
  if (runs > room) throw new UsageError(`${path}: ${say.noRoom(room, LIMITS.variants)}`);
  const file = new OutFile(source, out, force, w);

  print(harmless(say.willSend(address.base)));
  print(say.staysHere);
  if (!address.isEncrypted && !address.isLocal) print(paint('yellow', say.unencrypted(key !== '')));
  const leftOut = keysLeftOut(scenario.plans[0]);
  if (leftOut.length > 0) print(say.leftOut(w.outcomes.list(leftOut)));
  return file;
}

async function recordRuns(
  file: OutFile,
  flags: RecordFlags,
  saved: SavedRun[],
  signal: AbortSignal,
  w: CliWords,
): Promise<number> {
  const say = recordWords(w.language);
  const { runs = 1 } = flags;
  const model = flags.model.trim();
  let exitCode: number = EXIT.done;
  for (let number = 1; number <= runs; number++) {
    if (!signal.aborted) print(`\n${paint('bold', harmless(say.run(number, runs, model)))}`);
    const run = signal.aborted ? null : await playOnce(file.plan, { ...flags, model }, signal, w);
    if (!run) {
      print(`\n${say.interrupted(saved.length)}`);
      return EXIT.interrupted;
    }
    const before = file.path;
    const recorded = { model, date: today(), saw: fingerprintOf(file.plan) };
    const plan = file.add({ recorded, events: run.events });
    const id = plan.variant ?? '';
    saved.push({ id, ...run });
    print(`  ${say.saved(id, endingOf(run.events))}`);
    if (file.path !== before) complain(w.cli.warning(say.out.rescued(before, file.path)));
    if (!(await replaysAs(plan, run.events))) {
      complain(w.cli.warning(say.replayDiffers(id)));
      exitCode = EXIT.found;
    }
  }
  return exitCode;
}

async function playOnce(
  plan: Plan,
  { url, model, timeout }: RecordFlags,
  signal: AbortSignal,
  w: CliWords,
): Promise<Omit<SavedRun, 'id'> | null> {
  const counted: (number | null)[] = [];
  const options: ChatModelOptions = {
    url,
    model,
    key: process.env['OPENAI_API_KEY'],
    timeout: timeout && timeout * 1000,
    onRetry: (fault, wait) => printRetry(fault, wait, w),
    onUsage: (tokens) => counted.push(tokens && tokens.input + tokens.output),
  };
  const events = await playLive(plan, chatModel(options), { signal, onEvent: progressPrinter(w) });
  return events && { events, counted };
}

/** By the instructor's calendar, as `2026-03-01`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function conclude({ path }: OutFile, saved: readonly SavedRun[], w: CliWords): void {
  const say = recordWords(w.language);
  if (saved.length === 0) return;
  printRuns(saved, say);
  print(`\n${say.wrote(saved.length, harmless(path))}`);
  for (const command of ['serve', 'check', 'export']) print(`  turnlab ${command} ${pasteablePath(path)}`);
}

function explain(error: unknown, path: string, w: CliWords): number {
  if (error instanceof ServiceError) {
    complain(w.cli.error(wordFault(error.fault, faultWords(w.language))));
    return mayPass(error.fault) ? EXIT.found : EXIT.badInput;
  }
  if (error instanceof LoadError) complain(formatProblem(error.problem, w.language));
  else if (error instanceof UsageError) complain(error.message);
  else {
    reportCrash(path, error, w);
    return EXIT.found;
  }
  return EXIT.badInput;
}
