import { handoffOf } from '../../analysis/handoff.ts';
import { findWarnings } from '../../analysis/warnings/warnings.ts';
import type { Actor, TurnEvent } from '../../core/events.ts';
import type { Call } from '../../core/tools/calls.ts';
import { handoffFacts } from '../../language/narrator/handoff.ts';
import { warningPhrase } from '../../language/narrator/phrases.ts';
import { withBackticks } from '../../language/rich.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { column, harmless, paint, type Tone } from '../output.ts';
import type { CliWords } from '../words.ts';
import { detail, rowsOf, type Row } from './rows.ts';

const ACTOR_TONES: Readonly<Record<Actor | 'parent', Tone>> = {
  user: 'blue',
  parent: 'magenta',
  guardian: 'blue',
  hook: 'blue',
  workflow: 'cyan',
  model: 'magenta',
  harness: 'cyan',
  tool: 'yellow',
};
/** Of longer output, the trace shows both ends. `--json` has all of it. */
const LINES_AT_EACH_END = 15;
const LONGEST_OUTPUT_LINE = 200;

/** Prints a run for people, as its events arrive. */
export class Trace {
  private readonly log = {
    past: [] as TurnEvent[],
    calls: new Map<string, { call: Call }>(),
    imported: false,
  };
  /** By call id: whether its reply had others, and how far a subagent that it starts is indented. */
  private readonly asked = new Map<string | undefined, { amongOthers: boolean; depth: number }>();
  private depth = 0;
  private readonly actorColumn: (actor: string) => string;

  constructor(
    { id, title, plans: [plan] }: Scenario,
    private readonly print: (line: string) => void,
    private readonly w: CliWords,
  ) {
    this.actorColumn = column(Object.values(w.terms.actors));
    const named = (name: string, label: string): string => (label === name ? name : `${label} (${name})`);
    const variant =
      plan.variant === null ? '' : ` › ${named(plan.variant, w.text(plan.title ?? plan.variant))}`;
    print(paint('bold', harmless(named(id, w.text(title)) + variant)));
    if (plan.recorded)
      print(harmless(`${w.page.player.recorded(plan.recorded.model)} · ${plan.recorded.date}`));
  }

  add(event: TurnEvent): void {
    this.log.past.push(event);
    const depth = this.asked.get(event.parentCall)?.depth ?? 0;
    if (depth < this.depth) this.print(this.indent(depth).trimEnd());
    this.depth = depth;
    if (event.type === 'calls_requested') {
      for (const call of event.calls) {
        this.log.calls.set(call.id, { call });
        this.asked.set(call.id, { amongOthers: event.calls.length > 1, depth: depth + 1 });
      }
    }
    // In a reply of several calls, each row says which one it is about.
    const about = 'callId' in event && this.asked.get(event.callId)?.amongOthers ? `[${event.callId}] ` : '';
    for (const row of rowsOf(event, this.log, this.w))
      this.show('who' in row && row.who ? { ...row, says: about + row.says } : row);
  }

  finish(): void {
    const { w, log } = this;
    const warnings = findWarnings(log.past).map((each) =>
      w.cli.trace.warning(each.kind, warningPhrase(each, w)),
    );
    for (const warning of new Set(warnings)) this.show(detail(warning, 'yellow'));
    const end = log.past.at(-1);
    const handoff = end?.type === 'turn_ended' && handoffOf(log.past, end);
    if (handoff) {
      this.show({ heading: w.panels.handoff.title });
      for (const [label, given] of handoffFacts(handoff, w)) {
        const lines = [given].flat().filter(Boolean);
        const rows =
          lines.length > 1
            ? [w.outcomes.labelled(label, ''), ...lines.map((line) => `- ${line}`)]
            : lines.map((line) => w.outcomes.labelled(label, line));
        for (const row of rows) this.show(detail(row.trimEnd()));
      }
    }
    this.print('');
  }

  private indent(depth: number): string {
    return depth > 0 ? `  ${paint('dim', '┃')} `.repeat(depth) : '';
  }

  private show(row: Row): void {
    const indent = this.indent(this.depth);
    const print = (text: string): void => this.print(text.replace(/^/gm, () => indent));
    const margin = `  ${this.actorColumn('')}`;
    if ('heading' in row) {
      print(`\n${paint(row.tone ?? 'bold', harmless(row.heading))}`);
    } else if ('output' in row) {
      for (const line of excerpt(row.output, this.w))
        print(`${margin}${paint('dim', '│')} ${harmless(line)}`.trimEnd());
    } else {
      const who = row.who
        ? paint(
            ACTOR_TONES[row.who],
            `  ${this.actorColumn({ ...this.w.terms.actors, parent: this.w.children.parent }[row.who])}`,
          )
        : margin;
      const says = withBackticks(row.says).trim().split('\n').map(harmless).join(`\n${margin}  `);
      print(who + (row.tone ? paint(row.tone, says) : says));
    }
  }
}

function excerpt(output: string, w: CliWords): string[] {
  if (output.trim() === '') return [];
  const lines = output
    .trimEnd()
    .split(/\r?\n/)
    .filter((line, index) => index > 0 || line !== '');
  const hidden = lines.length - 2 * LINES_AT_EACH_END;
  const shown = hidden > 1 ? lines.toSpliced(LINES_AT_EACH_END, hidden, w.cli.trace.leftOut(hidden)) : lines;
  return shown.map((line) =>
    line.length > LONGEST_OUTPUT_LINE ? `${line.slice(0, LONGEST_OUTPUT_LINE)}…` : line,
  );
}
