import { useEffect, useMemo, useState } from 'react';
import type { GoalSettings } from '../../learning/progress.ts';
import { solvesGoal } from '../../learning/results/replay-goal.ts';
import type { ScenarioTally } from '../../learning/results/tally.ts';
import type { Question, QuestionOf } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { eventsOf } from '../engine/runner.ts';

export type Replay = 'solved' | 'unsolved' | 'unplayed' | 'waiting';

export interface Replays {
  of(question: Question, settings: GoalSettings): Replay;
  done: number;
  all: number;
}

interface Claim {
  scenario: Scenario;
  question: QuestionOf<'goal'>;
  settings: GoalSettings;
}

/** Milliseconds. Runs end by counted work, so only a stuck worker takes this long. */
const LONGEST_REPLAY = 120_000;

/** Many students find the same settings, and those are played once. */
const played = new WeakMap<Question, Map<string, Replay>>();

const replayOf = (question: Question, settings: GoalSettings): Replay =>
  played.get(question)?.get(JSON.stringify(settings)) ?? 'waiting';

const claimsIn = (tallies: readonly ScenarioTally[]): Claim[] =>
  tallies.flatMap(({ scenario, questions }) =>
    questions.flatMap(({ question, claims }) =>
      scenario && question?.kind === 'goal'
        ? [...claims.values()].flatMap((settings) => (settings ? { scenario, question, settings } : []))
        : [],
    ),
  );

async function replay({ scenario, question, settings }: Claim, leaving: AbortSignal): Promise<void> {
  const job = new AbortController();
  const abort = (): void => job.abort();
  const timer = setTimeout(abort, LONGEST_REPLAY);
  leaving.addEventListener('abort', abort);
  const outcome = await solvesGoal(scenario, question, settings, (plan) => eventsOf(plan, job.signal)).then(
    (solved): Replay => (solved ? 'solved' : 'unsolved'),
    (): Replay => 'unplayed',
  );
  clearTimeout(timer);
  leaving.removeEventListener('abort', abort);
  if (leaving.aborted) return;
  played.set(
    question,
    (played.get(question) ?? new Map<string, Replay>()).set(JSON.stringify(settings), outcome),
  );
}

/** Plays each goal again with the settings that a student's file gives for it. */
export function useReplays(tallies: readonly ScenarioTally[]): Replays {
  const claims = useMemo(() => claimsIn(tallies), [tallies]);
  const [, setLatest] = useState<Claim | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    void (async () => {
      for (const claim of claims) {
        if (leaving.signal.aborted || replayOf(claim.question, claim.settings) !== 'waiting') continue;
        await replay(claim, leaving.signal);
        setLatest(claim);
      }
    })();
    return () => leaving.abort();
  }, [claims]);
  const done = claims.filter(({ question, settings }) => replayOf(question, settings) !== 'waiting').length;
  return useMemo(() => ({ of: replayOf, done, all: claims.length }), [done, claims]);
}
