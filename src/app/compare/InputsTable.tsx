import { useState, type ReactNode } from 'react';
import { SIDES } from '../../analysis/compare/align.ts';
import { Rich } from '../ui/Rich.tsx';
import type { Compared } from './compared.ts';
import { inputName, inputValues } from './input-phrases.ts';
import { differOnlyInReplies } from './inputs.ts';
import { letterOf } from './SideTag.tsx';
import { useCompareWords } from './words.ts';

/** Two long scripts may differ in thousands of steps. */
const ROWS_AT_FIRST = 100;

export function InputsTable({ compared }: { compared: Compared }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.inputs;
  const { runs } = compared;
  const onlyReplies = differOnlyInReplies(compared);
  const inputs = onlyReplies ? [] : compared.inputs;
  const [whole, setWhole] = useState(false);
  const shown = whole ? inputs : inputs.slice(0, ROWS_AT_FIRST);
  return (
    <section className="card sheet-part" aria-label={say.title}>
      <h2>{say.title}</h2>
      {inputs.length > 0 && (
        <table className="given">
          <thead>
            <tr>
              {[say.input, ...SIDES.map((side) => w.compare.run(letterOf(side)))].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((input, at) => {
              const values = inputValues(input, runs, w);
              return (
                <tr key={at}>
                  <th scope="row">
                    <Rich>{inputName(input, w)}</Rich>
                  </th>
                  {SIDES.map((side) => (
                    <td key={side}>
                      <Rich>{values[side].join('\n')}</Rich>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {shown.length < inputs.length && (
        <button className="button quiet small" onClick={() => setWhole(true)}>
          {w.compare.events.more(inputs.length - shown.length)}
        </button>
      )}
      <p className="hint">{onlyReplies ? say.onlyReplies : inputs.length > 0 ? say.rest : say.none}</p>
    </section>
  );
}
