import { Check, Lock, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { agentsOf, type LabAgent } from '../../learning/checking/lab-agents.ts';
import type { AgentProof, Outcome } from '../../learning/checking/lab-proof.ts';
import { labAuthoringIn } from '../../learning/labs/authoring-words.ts';
import { findingSentence } from '../../learning/labs/finding-words.ts';
import type { Lab, LabCase } from '../../scenario/lab.ts';
import { Rich } from '../ui/Rich.tsx';
import './proof.css';
import type { Checked } from './useDiagnosis.ts';
import { useStudioWords } from './words.ts';

/** One of the lab's own cases, or all of the earlier labs' together. */
interface Column {
  key: string;
  title: string;
  private: boolean;
  cases: readonly LabCase[];
}

/** No case's id starts with a slash. */
const EARLIER = '/earlier';

const keyOf = ({ keys }: LabAgent): string => keys.join();

/** The first that failed speaks for the column. It has passed only if all of its cases were run. */
function outcomeIn({ cases }: Column, proof: AgentProof | undefined): Outcome | undefined {
  const own = proof?.outcomes.filter(({ id }) => cases.some((each) => each.id === id)) ?? [];
  return own.find(({ passed }) => !passed) ?? (own.length === cases.length ? own[0] : undefined);
}

/** Green is what the proof needs, and red what breaks it. It does not rest on the other cells. */
function toneOf({ agent, passed }: AgentProof, outcome: Outcome): 'good' | 'bad' | 'plain' {
  if (agent.role === 'solution' || agent.role === 'right') return outcome.passed ? 'good' : 'bad';
  if (agent.role === 'wrong' && agent.fails !== outcome.id) return 'plain';
  if (!outcome.passed) return 'good';
  return passed ? 'plain' : 'bad';
}

/** Each of a lab's programs against each of its cases. A cross that is chosen says why it failed. */
export function ProofTable({ lab, checked }: { lab: Lab; checked: Checked }): ReactNode {
  const w = useStudioWords();
  const say = labAuthoringIn(w.language).table;
  const agents = useMemo(() => agentsOf(lab), [lab]);
  const [chosen, setChosen] = useState<{ agent: string; column: string } | null>(null);
  const earlier = lab.cases.filter(({ from }) => from);
  const columns: Column[] = [
    ...lab.cases
      .filter(({ from }) => !from)
      .map((each) => ({ key: each.id, title: w.text(each.title), private: each.private, cases: [each] })),
    ...(earlier.length > 0 ? [{ key: EARLIER, title: say.earlier, private: false, cases: earlier }] : []),
  ];
  const proofOf = (key?: string): AgentProof | undefined =>
    checked.proofs.find(({ agent }) => keyOf(agent) === key);
  const chosenColumn = columns.find(({ key }) => key === chosen?.column);
  const shown = chosenColumn && outcomeIn(chosenColumn, proofOf(chosen?.agent));
  const isRunning = checked.loads && checked.status === 'running';

  if (agents.length === 0) return <p className="card proof-reason muted">{say.empty}</p>;
  return (
    <div className="card proof">
      <div className="runs-table">
        <table aria-label={say.title}>
          <thead>
            <tr>
              <th scope="col">{say.agent}</th>
              {columns.map(({ key, title, private: isPrivate }) => (
                <th key={key} scope="col">
                  {isPrivate && <Lock role="img" aria-label={say.private} />} {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {agents.map((agent) => {
              const proof = proofOf(keyOf(agent));
              return (
                <tr key={keyOf(agent)}>
                  <th scope="row">
                    <span className="muted">{say.roles[agent.role]}</span> {agent.name}{' '}
                    <code>{agent.language}</code>
                  </th>
                  {columns.map((column) => {
                    const outcome = outcomeIn(column, proof);
                    if (!proof || !outcome) {
                      return (
                        <td key={column.key} className="muted">
                          {isRunning && !proof ? '…' : '—'}
                        </td>
                      );
                    }
                    const tone = toneOf(proof, outcome);
                    const label = say.cell(outcome.passed, tone);
                    // Only a cross has more to say, so the keyboard need not stop at every tick.
                    return (
                      <td key={column.key} className={`tone-${tone}`}>
                        {outcome.passed ? (
                          <span>
                            <Check role="img" aria-label={label} strokeWidth={3} />
                          </span>
                        ) : (
                          <button
                            aria-label={label}
                            aria-pressed={chosen?.agent === keyOf(agent) && chosen.column === column.key}
                            onClick={() => setChosen({ agent: keyOf(agent), column: column.key })}
                          >
                            <X strokeWidth={3} />
                          </button>
                        )}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p className="proof-reason" aria-live="polite">
        {shown?.finding ? (
          <>
            <b>{w.outcomes.labelled(shown.id, '')}</b>
            <Rich>{findingSentence(shown.finding, w.language)}</Rich>
          </>
        ) : (
          <span className="muted">{say.hint}</span>
        )}
      </p>
    </div>
  );
}
