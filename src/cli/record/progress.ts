/** A line for each thing that the model does, so that a run of minutes is seen to move. */
import type { TurnEvent } from '../../core/events.ts';
import { primary } from '../../core/text.ts';
import type { Call } from '../../core/tools/calls.ts';
import { oneLine } from '../../language/rich.ts';
import { column, harmless, paint, print, type Tone } from '../output.ts';
import type { CliWords } from '../words.ts';
import { recordWords } from './words.ts';

const LONGEST_LINE = 72;

export function progressPrinter(w: CliWords): (event: TurnEvent) => void {
  const { labels, retrying } = recordWords(w.language).progress;
  const label = column([...Object.values(w.terms.statuses), ...Object.values(labels)]);
  const calls = new Map<string, Call>();

  return (event) => {
    const show = (tone: Tone, name: string, text = ''): void => {
      const line = harmless(oneLine((event.agent ? `${event.agent} › ` : '') + text, LONGEST_LINE));
      print(`  ${String(event.request).padStart(3)}  ${paint(tone, label(name))}${line}`.trimEnd());
    };
    if (event.type === 'calls_requested') for (const call of event.calls) calls.set(call.id, call);
    if (event.type === 'result_recorded') {
      const { status } = event.result;
      show(status === 'ok' ? 'dim' : 'yellow', w.terms.statuses[status], described(calls.get(event.callId)));
    }
    if (event.type === 'final_proposed')
      show('magenta', labels.report, primary(event.message.fields['handoff'] ?? event.message.text));
    if (event.type === 'claim_judged' && event.feedback !== null) show('red', labels.sentBack);
    if (event.type === 'stream_broke') show('yellow', labels.broken, event.retryIn === null ? '' : retrying);
    if (event.type === 'history_compacted') show('dim', labels.compacted);
  };
}

function described(call: Call | undefined): string {
  if (call?.action.kind === 'shell') return call.action.command;
  const files = call?.action.kind === 'patch' ? call.action.patch.match(/(?<=^\*\*\* \w+ File: ).+/gm) : null;
  return `${call?.tool} ${files?.join(', ') ?? call?.args}`;
}
