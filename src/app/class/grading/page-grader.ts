import { LONGEST_CASE, type Grader, type Marks, type Outcome } from '../../../learning/grading/outcomes.ts';
import type { Agent, Lab } from '../../../scenario/lab.ts';
import { askEngine } from '../../engine/engine.ts';

/** Grades in the engine's worker. It rejects if `signal` is aborted, or if the engine cannot run any agent. */
export function pageGrader(lab: Lab, seed: string | undefined, signal: AbortSignal): Grader {
  async function attempt(cases: Lab['cases'], agent: Agent): Promise<Outcome> {
    signal.throwIfAborted();
    const job = new AbortController();
    const abort = (): void => job.abort();
    signal.addEventListener('abort', abort);
    let timer = setTimeout(abort, LONGEST_CASE);
    const marks: Omit<Marks, 'passed'> = { seed: '', cases: [] };
    try {
      const { passed } = await askEngine(
        'runLab',
        { lab: { ...lab, cases }, agent, seed },
        {
          signal: job.signal,
          onCase({ run: _, ...result }, used) {
            marks.seed = used;
            marks.cases.push(result);
            clearTimeout(timer);
            timer = setTimeout(abort, LONGEST_CASE);
          },
        },
      );
      return { passed, ...marks };
    } catch {
      signal.throwIfAborted();
      return { problem: job.signal.aborted ? 'stuck' : 'died' };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  return async (agent) => {
    const outcome = await attempt(lab.cases, agent);
    if (!('problem' in outcome)) return outcome;
    // A download that failed or crawled must not be held against the student. An empty program tells which it was.
    const empty = await attempt(lab.cases.slice(0, 1), { ...agent, source: '' });
    if ('problem' in empty) throw new Error('The engine could not be loaded.');
    return attempt(lab.cases, agent);
  };
}
