import type { EventOf, TurnEvent } from '../core/events.ts';
import type { CheckResult } from '../core/policy/contract.ts';
import { callLabel, callStories } from './calls.ts';
import { packOfCheck, testsOf, type EvidencePack } from './evidence-pack.ts';
import { lastRunByCall, testRunsIn } from './warnings/test-runs.ts';
import type { TestVerdict } from './warnings/test-verdict.ts';

/** `setting` stands for the variables and files that it ran with. Two settings may disagree without any flakiness. */
type Observed = Omit<EvidencePack, 'stale' | 'flaky'> & { setting: string };

/** Every verification so far, oldest first. */
export function evidenceOf(past: readonly TurnEvent[]): EvidencePack[] {
  const standing = past.filter(({ rewound }) => !rewound);
  const stories = callStories(standing);
  const runs = lastRunByCall(testRunsIn(standing, stories));
  const own = [...stories.values()].flatMap((story): Observed[] => {
    const run = runs.get(story.call.id);
    if (!run || !story.recorded) return [];
    const { verdict, version } = run;
    const { seq, agent, result } = story.recorded;
    const ran = {
      command: callLabel(story.call),
      exitCode: result.exitCode,
      ...(agent !== undefined && { agent }),
      setting: settingOf(past, story.recorded),
      log: result.stdout + result.stderr,
    };
    return [
      { seq, source: 'model', hidden: false, verdict, version, ...ran, ...testsOf(story.testRuns.at(-1)) },
    ];
  });
  const checks = standing.flatMap((event) =>
    event.type === 'checks_finished'
      ? event.results.map((check) => ({
          ...packOfCheck(check, event.purpose, event.seq),
          ...(event.agent !== undefined && { agent: event.agent }),
          setting: settingOf(past, event, check),
        }))
      : [],
  );

  const packs = [...own, ...checks].toSorted((a, b) => a.seq - b.seq);
  const outcome = ({ setting, version, command }: Observed, verdict: TestVerdict): string =>
    [setting, version, command, verdict].join('\0');
  const outcomes = new Set(packs.map((pack) => outcome(pack, pack.verdict)));
  return packs.map((observed) => {
    const { setting: _, ...pack } = observed;
    const flaky = outcomes.has(outcome(observed, 'passed')) && outcomes.has(outcome(observed, 'failed'));
    return { ...pack, stale: pack.version !== past.at(-1)?.version, flaky };
  });
}

function settingOf(past: readonly TurnEvent[], { turn, parentCall }: TurnEvent, ran?: CheckResult): string {
  const start = past.find(
    (event): event is EventOf<'turn_started'> =>
      event.type === 'turn_started' && event.turn === turn && event.parentCall === parentCall,
  );
  const check = start?.contract.checks.find(({ id, hidden }) => id === ran?.id && hidden === ran.hidden);
  return JSON.stringify([
    ran?.hidden ?? false,
    { ...start?.settings.env, ...check?.env },
    check?.files ?? {},
  ]);
}
