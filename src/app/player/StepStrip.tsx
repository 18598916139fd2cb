import { ArrowRight, Check, Minus, TriangleAlert, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { endsStep, viewAt, type Passage } from '../../analysis/view.ts';
import { EndingIcon } from '../ui/icons.tsx';
import { useWords } from '../words/words.ts';
import { jumpTo } from './cursor.ts';
import { usePlayback } from './scene.ts';
import { usePlayer } from './store.ts';
import { endingOf } from './story/ending.ts';
import { stepHeading } from './story/steps.ts';

const ICONS = { good: Check, bad: X, warn: TriangleAlert, info: ArrowRight, plain: Minus };

/** Steps shown on each side of the current one. A run may have thousands. */
const AROUND = 14;

function reveal(chip: HTMLElement | null): void {
  const strip = chip?.closest('nav');
  if (chip && strip) strip.scrollLeft = chip.offsetLeft - (strip.clientWidth - chip.offsetWidth) / 2;
}

/** The steps visited so far. Those to come stay hidden, so that a prediction is not spoiled. */
export function StepStrip(): ReactNode {
  const w = useWords();
  const { plan, view } = usePlayback();
  const events = usePlayer((state) => state.events);
  const visited = usePlayer((state) => state.visited);
  const over = usePlayer(({ status }) => status === 'done') && visited === events.length - 1;
  const seen = useMemo(() => viewAt(events, visited), [events, visited]);

  const chip = (passage: Passage, seq: number, tone: string, content: ReactNode): ReactNode => {
    const current = passage.key === view.passages.at(-1)?.key;
    return (
      <li key={passage.key}>
        <button
          ref={current ? reveal : undefined}
          className={`tone-${tone}`}
          aria-current={current && 'step'}
          onClick={() => jumpTo(seq)}
        >
          {content}
        </button>
      </li>
    );
  };

  const chipOf = (passage: Passage): ReactNode => {
    const last = passage.events.findLast(endsStep) ?? passage.events.at(-1);
    if (!last) return null;
    if (last.type === 'turn_ended') {
      const name = <span>{w.terms.nodes[last.ending][0]}</span>;
      return chip(
        passage,
        last.seq,
        endingOf(last, seen, w).tone,
        <>
          <EndingIcon ending={last.ending} />
          {name}
        </>,
      );
    }
    if (last.type === 'turn_stopped')
      return chip(passage, last.seq, 'plain', w.imported.stopped[last.how].line);
    if (passage.kind === 'closing') return chip(passage, last.seq, 'plain', w.terms.nodes.finalizing[0]);
    if (passage.kind === 'opening') {
      return passage.turn > 1 && chip(passage, last.seq, 'plain', <b>{w.page.player.turn(passage.turn)}</b>);
    }
    const { title, mark } = stepHeading(passage, seen, plan, w);
    const Icon = mark && ICONS[mark.tone];
    return chip(
      passage,
      last.seq,
      mark?.tone ?? 'plain',
      <>
        <b>{passage.request}</b> <span>{title}</span>
        {Icon && <Icon strokeWidth={2.75} role="img" aria-label={mark.text} />}
      </>,
    );
  };

  const from = Math.max(0, view.passages.length - AROUND);
  const to = from + 2 * AROUND;
  const further = (passage: Passage | undefined, label: string): ReactNode =>
    passage &&
    chip(
      passage,
      passage.events.at(-1)?.seq ?? 0,
      'plain',
      <span aria-label={label} role="img">
        …
      </span>,
    );

  return (
    <nav className="step-strip" aria-label={w.page.player.steps}>
      <ol>
        {further(seen.passages[from - 1], w.page.player.earlier)}
        {seen.passages.slice(from, to).map(chipOf)}
        {further(seen.passages[to], w.page.player.later)}
      </ol>
      {!over && <p className="hint">{seen.event?.request ? '…' : w.page.player.stripHint}</p>}
    </nav>
  );
}
