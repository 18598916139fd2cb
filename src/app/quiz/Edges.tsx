import type { ReactNode } from 'react';
import { STATES } from '../../core/states.ts';
import { wrongEdges } from '../../learning/marking.ts';
import { Diagram } from '../player/diagram/Diagram.tsx';
import { edgeId } from '../player/diagram/trace.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { nameOf } from '../../language/names.ts';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';

/** The diagram with some edges left out. Each comes back once it has been named rightly. */
export function Edges({ question, fields, onChange, mark, onSubmit }: KindProps<'edges'>): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const { edges } = question;
  const unsolved = mark ? wrongEdges(question, fields) : edges;
  return (
    <form
      className="steering"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(fields);
      }}
    >
      <Diagram past={[]} detail="full" without={unsolved.map(({ from, to }) => edgeId(from, to))} />
      {edges.map(({ from, to, when }, at) => (
        <label key={at} className="edge-row" data-verdict={mark && (fields[at] === to ? 'right' : 'wrong')}>
          <span>
            <Rich>{say.edge(nameOf(from, w.terms), authored(w.text(when)))}</Rich>
          </span>
          <select
            className="field"
            required
            value={fields[at] ?? ''}
            onChange={({ target }) => mark ?? onChange({ ...fields, [at]: target.value })}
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
      <button className="button primary" aria-disabled={mark !== null}>
        {say.submit}
      </button>
    </form>
  );
}
