import type { ReactNode } from 'react';
import { BOXES } from '../../analysis/diagrams.ts';
import { diagramAsked } from '../../learning/answers.ts';
import { Drawing, LAYOUTS } from '../player/diagram/Diagram.tsx';
import { REPAIR_NARROW, REPAIR_WIDE } from '../player/diagram/repair-layouts.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { nameOf, optionLine } from '../../language/names.ts';
import type { KindProps } from './answering.ts';
import { useQuestionWords } from './words.ts';

/** The diagram with some edges left out. Each comes back once it has been named rightly. */
export function Edges({ question, fields, onChange, mark, onSubmit }: KindProps<'edges'>): ReactNode {
  const w = useQuestionWords();
  const say = w.course.quiz;
  const { edges } = question;
  const kind = diagramAsked(question);
  const asked = edges.map(({ from, to }, at) => ({ from, to, solved: mark !== null && fields[at] === to }));
  return (
    <form
      className="steering"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(fields);
      }}
    >
      <p className="hint">{w.questions.edgesHint}</p>
      <Drawing
        kind={kind}
        layouts={kind === 'repair' ? [REPAIR_WIDE, REPAIR_NARROW] : LAYOUTS[kind]}
        past={[]}
        lit={[]}
        asked={asked}
      />
      {edges.map(({ from, to, when }, at) => (
        <label key={at} className="edge-row" data-verdict={mark && (fields[at] === to ? 'right' : 'wrong')}>
          <span>
            <b>{at + 1}.</b> <Rich>{say.edge(nameOf(from, w), authored(w.text(when)))}</Rich>
          </span>
          <select
            className="field"
            required
            value={fields[at] ?? ''}
            onChange={({ target }) => onChange({ ...fields, [at]: target.value })}
          >
            <option value="" disabled={mark !== null}>
              {say.leadsTo}
            </option>
            {BOXES[kind]
              .filter((box) => box !== from)
              .map((box) => (
                <option key={box} value={box} disabled={mark !== null && box !== fields[at]}>
                  {optionLine(box, w)}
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
