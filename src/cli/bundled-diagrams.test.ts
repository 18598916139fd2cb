import { expect, test } from 'vitest';
import { boxesAfter, diagramOfTurn, repairBoxesLit } from '../analysis/diagrams.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import { loadScenarioPath } from './scenario-files.ts';

test('the repair lessons move only along the repair diagram’s edges, and between them use its every exit', async () => {
  const moves = new Set<string>();
  for (const lesson of ['three-rounds', 'oscillation', 'seventh-round']) {
    for (const plan of loadScenarioPath(`scenarios/${lesson}`).scenario.plans) {
      const events = await LOCAL_RUNNER.eventsOf(plan);
      expect(diagramOfTurn(events, 1)).toBe(plan.turns[0].repair ? 'repair' : 'simple');
      const lit = plan.turns[0].repair ? repairBoxesLit(events) : [];
      for (const [at, to] of lit.slice(1).entries()) {
        if (to === lit[at]) continue;
        expect(boxesAfter('repair', lit[at])).toContain(to);
        moves.add(`${lit[at]} ${to}`);
      }
    }
  }
  const wanted = [
    'validate review',
    'validate rollback',
    'triage gate',
    'triage handoff',
    'triage ending',
    'decision review',
  ];
  expect([...moves]).toEqual(expect.arrayContaining(wanted));
}, 120_000);
