import type { AgentProof } from '../learning/checking/lab-proof.ts';
import { whyFailed } from '../learning/grading/why-failed.ts';
import { labAuthoringIn } from '../learning/labs/authoring-words.ts';
import type { CliWords } from './words.ts';

/** One agent's line of `turnlab check`. A failure that was meant comes with its reason, for the author to judge. */
export function describeProof(
  id: string,
  { agent, outcomes, passed }: AgentProof,
  w: CliWords,
): [line: string, ...reasons: string[]] {
  const say = labAuthoringIn(w.language);
  const failed = outcomes.filter((outcome) => !outcome.passed);
  const result =
    failed.length > 0
      ? say.fails(w.outcomes.list(failed.map((outcome) => outcome.id)))
      : agent.fails === null
        ? say.passesAll(outcomes.length)
        : say.passes(agent.fails);
  const finding = passed ? failed[0]?.finding : null;
  return [
    w.outcomes.labelled(`${id} › ${say.agent(agent)}`, result),
    ...(finding ? [whyFailed({ finding }, w.language)] : []),
  ];
}
