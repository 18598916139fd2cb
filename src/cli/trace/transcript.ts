import { dollars } from '../../analysis/dollars.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Verdict } from '../../core/policy/verdict.ts';
import { FORMATS } from '../../transcripts/formats.ts';
import {
  hasFailed,
  lastEvidence,
  search,
  wordsOf,
  type Entry,
  type Filter,
  type Overview,
} from '../../transcripts/overview.ts';
import type { Transcript } from '../../transcripts/read.ts';
import { count, harmless, paint, print } from '../output.ts';
import { WARNINGS } from './trace.ts';

const LONGEST_LINE = 110;

const STOPS: Record<Overview['stopped'], string> = {
  finished: 'unknown: the loop stopped by itself, which says nothing of the task',
  unknown: 'unknown: the file does not say that the turn ended',
  interrupted: 'cancelled: the user interrupted',
  failed: 'failed: the loop stopped on an error',
};

const judged = ({ ending, reason }: Verdict): string => `${ending} (${reason})`;

function clipped(text: string): string {
  const line = Array.from(
    text
      .slice(0, 4 * LONGEST_LINE)
      .trim()
      .replace(/\s+/g, ' '),
  );
  return harmless(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).join('')}…` : line.join(''));
}

/** The overview, and then a line for each message and call. `2.5` is the fifth step of the second turn. */
export function printTranscript(
  path: string,
  transcript: Transcript,
  overview: Overview,
  filter: Filter,
  query: string,
): void {
  const { format, events, tokens, cost, skipped } = transcript;
  const { turns, calls, failures, unknown, replayed, withdrawn, stopped, verdict, warnings, entries } =
    overview;
  const { claim, tests } = lastEvidence(overview);
  const placeOf = (seq: number): string => `${events[seq]?.turn}.${events[seq]?.request}`;
  const fact = (name: string, value: string): void => print(`  ${name.padEnd(11)}${value}`);
  const last = (name: string, entry: Entry | undefined): void =>
    fact(
      name,
      entry
        ? `${entry.tests ? `${entry.tests}: ` : ''}${clipped(wordsOf(entry, events)[0])} (step ${placeOf(entry.seq)})`
        : 'none',
    );
  const amount = (value: number): string => value.toLocaleString('en');

  print(`${paint('bold', harmless(path))} · ${FORMATS[format].name}`);
  fact('Turns', `${turns}${replayed > 0 ? `, of which ${replayed} replay the parent of this fork` : ''}`);
  if (withdrawn > 0)
    fact('Withdrawn', `${count(withdrawn, 'turn')}, rewound or rolled back: listed below, but no evidence`);
  fact('Calls', `${amount(calls)}: ${amount(failures)} failed, ${amount(unknown)} of unknown outcome`);
  fact(
    'Tokens',
    tokens
      ? `${amount(tokens.input)} in (${amount(tokens.cached)} cached), ${amount(tokens.output)} out`
      : 'not recorded',
  );
  if (cost !== null) fact('Cost', dollars(cost));
  last('Last claim', claim);
  last('Last tests', tests);
  fact('Ending', verdict ? judged(verdict) : STOPS[stopped]);
  fact(
    'Skipped',
    count(
      skipped.reduce((sum, each) => sum + each.count, 0),
      'record',
    ),
  );
  fact('Warnings', warnings.length === 0 ? 'none' : String(warnings.length));
  for (const warning of warnings) {
    const where = 'path' in warning ? ` (${harmless(warning.path)})` : '';
    print(
      paint('yellow', `    step ${placeOf(warning.at)}, ${warning.kind}: ${WARNINGS[warning.kind]}${where}`),
    );
  }
  print('');
  for (const entry of search(entries, events, filter, query))
    print(
      `${placeOf(entry.seq).padStart(7)}  ${entry.withdrawn ? paint('dim', '[withdrawn] ') : ''}${lineOf(entry, events)}`,
    );
  print('');
}

function lineOf(entry: Entry, events: readonly TurnEvent[]): string {
  const event = events[entry.seq];
  const words = clipped(wordsOf(entry, events)[0]);
  const warned = entry.warned ? paint('yellow', ' (warning)') : '';
  if (event?.type === 'turn_stopped') return paint('dim', `ending    ${STOPS[event.how]} ${words}`.trimEnd());
  if (event?.type === 'turn_ended') return paint('dim', `ending    ${judged(event)}`);
  if (event?.type === 'notice_logged') return paint('dim', `harness   ${event.kind} ${words}`.trimEnd());
  if (entry.kind !== 'call')
    return `${(event?.delegated ? 'subagent' : (event?.actor ?? '')).padEnd(10)}${words}${warned}`;
  const exitCode = event?.type === 'result_recorded' ? event.result.exitCode : null;
  const outcome = exitCode === null ? (entry.status ?? '') : `exit ${exitCode}`;
  return `${paint(hasFailed(entry) ? 'red' : entry.status === 'ok' ? 'green' : 'dim', outcome.padEnd(10))}${words}${warned}`;
}
