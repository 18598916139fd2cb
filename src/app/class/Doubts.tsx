import type { ReactNode } from 'react';
import { withStudents, withUndone } from '../../learning/results/decisions.ts';
import type { Doubt } from '../../learning/results/doubts.ts';
import { Badge } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { FileRow, type Listed } from './FileRow.tsx';
import { decide, useHandedIn } from './handed-in-store.ts';
import { useClassWords } from './words.ts';

const SHOWN_AT_ONCE = 5;

interface DoubtsProps {
  doubts: readonly Doubt[];
  students: readonly Listed[];
}

export function Doubts({ doubts, students }: DoubtsProps): ReactNode {
  const say = useClassWords().teaching.roster;
  const items = (some: readonly Doubt[]): ReactNode =>
    some.map((doubt, at) => <DoubtItem key={at} doubt={doubt} students={students} />);
  return (
    <section className="card stack" ref={keepFocus}>
      <h2>{say.doubts(doubts.length)}</h2>
      <p className="hint">{say.doubtsUse}</p>
      {items(doubts.slice(0, SHOWN_AT_ONCE))}
      {doubts.length > SHOWN_AT_ONCE && (
        <Disclosure className="more-doubts" summary={say.moreDoubts(doubts.length - SHOWN_AT_ONCE)}>
          <div className="stack">{items(doubts.slice(SHOWN_AT_ONCE))}</div>
        </Disclosure>
      )}
    </section>
  );
}

function DoubtItem({ doubt, students }: { doubt: Doubt; students: readonly Listed[] }): ReactNode {
  const say = useClassWords().teaching.roster;
  const { decisions } = useHandedIn();
  const owners = students.filter(({ files }) => files.some((file) => doubt.files.includes(file)));
  const decided = doubt.files.some((file) => decisions.has(file));
  const parts = doubt.parts
    .map((files) => files.filter((file) => decisions.get(file) !== 'left_out'))
    .filter(({ length }) => length > 0);
  const names = new Set(doubt.files.flatMap(({ student }) => student ?? []));
  const choose = (verdict: string): void =>
    decide((before) =>
      withStudents(before, verdict === 'same' ? [owners.flatMap(({ files }) => files)] : parts),
    );

  return (
    <div className="doubt" tabIndex={-1}>
      <header className="row">
        <h3>{[...names].slice(0, SHOWN_AT_ONCE).join(' / ') || say.noName}</h3>
        <Badge tone={decided ? 'good' : 'warn'} text={decided ? say.decided : say.guessed} />
      </header>
      <p>{say.reasons[doubt.reason]}</p>
      <div className="row">
        {parts.length > 1 && doubt.reason !== 'which_namesake' && (
          <Segmented<string>
            label={say.question}
            options={say.verdicts}
            value={owners.length === 1 ? 'same' : owners.length >= parts.length ? 'different' : ''}
            onChange={choose}
          />
        )}
        {decided && (
          <button
            className="button small"
            onClick={() => decide((before) => withUndone(before, doubt.files))}
          >
            {say.undo}
          </button>
        )}
      </div>
      <ul className="ruled">
        {doubt.files.map((file, at) => (
          <FileRow key={at} file={file} students={owners} />
        ))}
      </ul>
    </div>
  );
}
