import { createReadStream, statSync } from 'node:fs';
import { summarizeCalls } from '../analysis/summary.ts';
import { formatName } from '../transcripts/format-name.ts';
import { FORMAT_IDS, MOST_BYTES } from '../transcripts/formats.ts';
import { overviewOf, type Overview } from '../transcripts/overview.ts';
import { TranscriptReader, type Transcript, type Unreadable } from '../transcripts/read.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import { search, type Filter } from '../transcripts/search.ts';
import { fileMistakeIn } from './file-errors.ts';
import { complain, EXIT, print } from './output.ts';
import { printEntries, printOverview } from './trace/transcript.ts';
import type { CliWords } from './words.ts';

export interface InspectFlags {
  json?: boolean;
  summary?: boolean;
  strict?: boolean;
  only: Filter;
  search?: string;
}

export async function inspect(paths: readonly string[], flags: InspectFlags, w: CliWords): Promise<number> {
  let exitCode: number = EXIT.done;
  for (const path of paths) {
    const transcript = await read(path, w).catch((error: unknown) => ({
      problem: wordProblem(fileMistakeIn(error), w.language),
    }));
    if ('problem' in transcript) {
      complain(`${path}:1:1: ${transcript.problem}`);
      exitCode = EXIT.badInput;
      continue;
    }
    for (const { kind, count, firstLine } of transcript.skipped) {
      const skipped =
        kind === null ? w.cli.inspect.brokenLines(count) : w.cli.inspect.notUnderstood(count, kind);
      complain(`${path}:${firstLine}:1: ${w.cli.warning(skipped)}`);
    }
    const overview = overviewOf(transcript.events);
    if (flags.json) for (const event of transcript.events) print(JSON.stringify(event));
    else if (flags.summary) print(JSON.stringify(summaryOf(path, transcript, overview)));
    else {
      printOverview(path, transcript, overview, w);
      printEntries(
        search(overview.entries, transcript.events, flags.only, flags.search ?? ''),
        transcript.events,
        w,
      );
    }
    if (flags.strict && overview.warnings.length > 0) exitCode = Math.max(exitCode, EXIT.found);
  }
  return exitCode;
}

/** `-` is standard input. */
async function read(path: string, w: CliWords): Promise<Transcript | { problem: string }> {
  if (path !== '-' && statSync(path).size > MOST_BYTES) return { problem: refusal('too_large', null, w) };
  const reader = new TranscriptReader();
  for await (const bytes of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 }))
    if (!reader.push(bytes as Uint8Array)) break;
  const transcript = reader.finish();
  if (typeof transcript !== 'string') return transcript;
  return { problem: refusal(transcript, reader.foreign, w) };
}

function refusal(why: Unreadable, foreign: string | null, w: CliWords): string {
  const say = w.cli.inspect;
  if (why === 'too_large') return say.refused.too_large;
  const formats = w.outcomes.clauses(FORMAT_IDS.map((format) => formatName(format, w.inspect)));
  return w.outcomes.sentences([
    foreign === null ? say.refused[why] : say.foreign(foreign),
    say.known(formats),
  ]);
}

const ENDING_BY_STOP = {
  finished: 'unknown',
  unknown: 'unknown',
  interrupted: 'cancelled',
  failed: 'failed',
};

function summaryOf(
  file: string,
  { format, events, tokens, cost, skipped }: Transcript,
  overview: Overview,
): object {
  const { turns, withdrawn, stopped, verdict, warnings } = overview;
  return {
    file,
    format,
    ending: verdict?.ending ?? ENDING_BY_STOP[stopped],
    stopped,
    turns,
    withdrawn,
    tokens,
    cost,
    calls: summarizeCalls(events),
    warnings: [...new Set(warnings.map(({ kind }) => kind))],
    skipped: skipped.reduce((sum, each) => sum + each.count, 0),
  };
}
