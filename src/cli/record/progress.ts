/** A line for each thing that the model does, so that a run of minutes is seen to move. */
import { wholeCallLabel } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import { primary } from '../../core/text.ts';
import type { Call } from '../../core/tools/calls.ts';
import type { ServiceFault } from '../../language/en/service-faults.ts';
import { shortfallPhrase } from '../../language/narrator/phrases.ts';
import { oneLine, withBackticks } from '../../language/rich.ts';
import { column, harmless, paint, print, type Tone } from '../output.ts';
import type { CliWords } from '../words.ts';
import { recordWords } from './words.ts';

const LONGEST_LINE = 72;

export function progressPrinter(w: CliWords): (event: TurnEvent) => void {
  const { labels, retrying, byHook } = recordWords(w.language).progress;
  const label = column([...Object.values(w.terms.statuses), ...Object.values(labels)]);
  const calls = new Map<string, Call>();
  const past: TurnEvent[] = [];

  return (event) => {
    past.push(event);
    const show = (tone: Tone, name: string, text = ''): void => {
      const line = harmless(oneLine((event.agent ? `${event.agent} › ` : '') + text, LONGEST_LINE));
      print(`  ${String(event.request).padStart(3)}  ${paint(tone, label(name))}${line}`.trimEnd());
    };
    if (event.type === 'calls_requested') for (const call of event.calls) calls.set(call.id, call);
    if (event.type === 'result_recorded') {
      const [{ status }, call] = [event.result, calls.get(event.callId)];
      show(status === 'ok' ? 'dim' : 'yellow', w.terms.statuses[status], call && wholeCallLabel(call));
    }
    if (event.type === 'final_proposed')
      show('magenta', labels.report, primary(event.message.fields['handoff'] ?? event.message.text));
    if (event.type === 'claim_judged' && event.feedback !== null)
      show(
        'red',
        labels.sentBack,
        event.shortfall ? withBackticks(shortfallPhrase(event.shortfall, past, w)) : byHook,
      );
    if (event.type === 'stream_broke') show('yellow', labels.broken, event.retryIn === null ? '' : retrying);
    if (event.type === 'history_compacted') show('dim', labels.compacted);
  };
}

export function printRetry({ kind, said = '' }: ServiceFault, wait: number, w: CliWords): void {
  const { waiting, noAnswer } = recordWords(w.language).progress;
  const line = waiting(kind === 'timedOut' ? noAnswer : said, Number((wait / 1000).toFixed(1)));
  print(paint('dim', `       ${harmless(line)}`));
}
