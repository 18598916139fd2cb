import { Merge, Split } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { causeOf, type Cause } from '../../analysis/compare/parting.ts';
import {
  everyRow,
  keyRows,
  stretchesOf,
  type ShownRow,
  type Stretch,
} from '../../analysis/compare/stretches.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Rich } from '../ui/Rich.tsx';
import type { Aligned } from './aligned.ts';
import { EventRow } from './EventRow.tsx';
import './timeline.css';
import { useCompareWords, type CompareWords } from './words.ts';

/** Rows of a common stretch that stay in sight, to show what led up to the difference after it. */
const LEAD_IN = 2;
const ROWS_AT_FIRST = 100;
/** Long runs may part and rejoin hundreds of times. */
const STRETCHES_AT_FIRST = 30;

interface TimelineProps {
  compared: Aligned;
  cursor: number;
  blame: ((cause: Cause) => string | null) | null;
  onChoose(row: number): void;
}

/** Both runs' events, side by side, with what they have in common folded away. */
export function Timeline(props: TimelineProps): ReactNode {
  const say = useCompareWords().compare.events;
  const { alignment } = props.compared;
  const [shown, setShown] = useState<'key' | 'every'>('key');
  const stretches = useMemo(
    () => stretchesOf((shown === 'key' ? keyRows : everyRow)(alignment)),
    [alignment, shown],
  );
  const [whole, setWhole] = useState(false);
  const withheld = whole ? [] : stretches.slice(STRETCHES_AT_FIRST);
  return (
    <section className="card timeline" aria-label={say.title}>
      <header>
        <h2>{say.title}</h2>
        <div className="segmented" role="group" aria-label={say.shown}>
          {(['key', 'every'] as const).map((level) => (
            <button key={level} aria-pressed={level === shown} onClick={() => setShown(level)}>
              {say[level]}
            </button>
          ))}
        </div>
      </header>
      {stretches.slice(0, stretches.length - withheld.length).map((stretch, at) => (
        <StretchRows key={at} stretch={stretch} {...props} />
      ))}
      {withheld.length > 0 && (
        <button className="junction" onClick={() => setWhole(true)}>
          {say.more(withheld.reduce((sum, { rows }) => sum + rows.length, 0))}
        </button>
      )}
      {!alignment.parting && props.blame && (
        <div className="parting">
          <h3>{say.neverPart}</h3>
          <p>{say.neverPartWhy}</p>
        </div>
      )}
    </section>
  );
}

function StretchRows({ stretch: { kind, rows }, ...props }: TimelineProps & { stretch: Stretch }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.events;
  const agreed = kind === 'common' || kind === 'rejoined';
  const folded = agreed && rows.length > LEAD_IN + 1 ? rows.slice(0, -LEAD_IN) : [];
  return (
    <>
      {kind === 'parted' && <Parting {...props} />}
      {(kind === 'rejoined' || kind === 'apart') && (
        <p className="junction">
          {kind === 'rejoined' ? <Merge /> : <Split />}
          {kind === 'rejoined' ? say.rejoin : say.apart}
        </p>
      )}
      {folded.length > 0 && (
        <Disclosure className="fold" summary={foldPhrase(folded, rows[folded.length], w)}>
          <Rows rows={folded} {...props} />
        </Disclosure>
      )}
      <Rows rows={rows.slice(folded.length)} {...props} />
    </>
  );
}

/**
 * The label of a folded stretch. It names the steps if the stretch is whole steps from the start of both
 * runs, and otherwise counts the events.
 */
function foldPhrase(rows: readonly ShownRow[], next: ShownRow | undefined, w: CompareWords): string {
  const say = w.compare.events;
  const alike = rows.every(
    ({ a, b }) => a?.turn === 1 && a.parentCall === undefined && a.request === b?.request,
  );
  const [from = 0, to = 0] = [rows[0]?.a?.request, rows.at(-1)?.a?.request];
  const whole = from === 0 && to > 0 && next?.a?.request !== to && next?.a?.parentCall === undefined;
  return alike && whole ? say.sameSteps(1, to) : say.same(rows.length);
}

function Rows({
  rows,
  compared,
  cursor,
  onChoose,
}: TimelineProps & { rows: readonly ShownRow[] }): ReactNode {
  const say = useCompareWords().compare.events;
  const [whole, setWhole] = useState(false);
  const shown = whole ? rows : rows.slice(0, ROWS_AT_FIRST);
  return (
    <>
      <ol>
        {shown.map((row) => (
          <EventRow
            key={row.index}
            compared={compared}
            row={row}
            current={row.index === cursor}
            onChoose={onChoose}
          />
        ))}
      </ol>
      {shown.length < rows.length && (
        <button className="junction" onClick={() => setWhole(true)}>
          {say.more(rows.length - shown.length)}
        </button>
      )}
    </>
  );
}

/** Where the runs first differ, in what way, and which of their inputs is behind it. */
function Parting({ compared: { alignment, ownWords }, blame }: TimelineProps): ReactNode {
  const w = useCompareWords();
  const say = w.compare.events;
  const { parting } = alignment;
  const event = parting?.a ?? parting?.b;
  if (!parting || !event) return null;

  // If the runs move to different states, name the last state that they shared.
  const moveAlike = !parting.a || !parting.b || parting.a.state === parting.b.state;
  const { state } = (moveAlike ? null : alignment.rows[parting.row - 1]?.a) ?? event;
  const cause = causeOf(parting);
  const sentences = [ownWords?.partsWhy ?? say.causes[cause], blame?.(cause) ?? ''].filter(Boolean);
  return (
    <div className="parting">
      <h3>
        <Split />
        {ownWords?.parts ?? say.parts(w.terms.nodes[state][0] ?? '')}
      </h3>
      <p>
        <Rich>{w.outcomes.sentences(sentences)}</Rich>
      </p>
    </div>
  );
}
