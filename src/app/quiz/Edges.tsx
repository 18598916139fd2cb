import { useState, type ReactNode } from 'react';
import { STATES } from '../../core/states.ts';
import { Diagram } from '../player/diagram/Diagram.tsx';
import { edgeId } from '../player/diagram/trace.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../words/rich.ts';
import { nameOf } from '../../learning/terms/names.ts';
import { useWords } from '../words/words.ts';
import { type KindProps } from './answering.ts';

/** The diagram with some edges left out. Each comes back once it has been named rightly. */
export function Edges({ question: { edges }, outcome, onAnswer }: KindProps<'edges'>): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const [chosen, setChosen] = useState(() => edges.map(() => ''));
  const unsolved = edges.filter(({ to }, at) => !outcome || chosen[at] !== to);
  return (
    <form
      className="steering"
      onSubmit={(event) => {
        event.preventDefault();
        if (!outcome) onAnswer({ right: edges.every(({ to }, at) => chosen[at] === to) });
      }}
    >
      <Diagram past={[]} detail="full" without={unsolved.map(({ from, to }) => edgeId(from, to))} />
      {edges.map(({ from, to, when }, at) => (
        <label
          key={at}
          className="edge-row"
          data-verdict={outcome && (chosen[at] === to ? 'right' : 'wrong')}
        >
          <span>
            <Rich>{say.edge(nameOf(from, w.terms), authored(w.text(when)))}</Rich>
          </span>
          <select
            className="field"
            required
            value={chosen[at]}
            onChange={({ target }) => outcome ?? setChosen(chosen.with(at, target.value))}
          >
            <option value="">{say.leadsTo}</option>
            {STATES.filter((state) => state !== from).map((state) => (
              <option key={state} value={state}>
                {nameOf(state, w.terms)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button className="button primary" aria-disabled={outcome !== null}>
        {say.submit}
      </button>
    </form>
  );
}
