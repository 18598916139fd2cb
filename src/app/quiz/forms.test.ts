import { expect, test } from 'vitest';
import { viewAt } from '../../analysis/view.ts';
import { loadScenarioPath } from '../../cli/scenario-files.ts';
import { LOCAL_RUNNER } from '../../learning/checking/local-runner.ts';
import { loadWords } from '../words/languages.ts';
import { plain } from '../../language/rich.ts';
import { gateChecklist, handoffForm } from './forms.ts';

async function keyOf(form: 'gate' | 'handoff', lesson: string, variant: string | null) {
  const { plans } = loadScenarioPath(`scenarios/${lesson}`).scenario;
  const events = await LOCAL_RUNNER.eventsOf(plans.find((plan) => plan.variant === variant));
  const [view, w] = [viewAt(events, events.length - 1), await loadWords('en')];
  const facts = form === 'gate' ? gateChecklist(view, w) : handoffForm(view, events.at(-1), w);
  return Object.fromEntries(facts.map(([label, lines]) => [label, [lines].flat().map(plain)]));
}

test.each([
  ['oscillation', 'undecided', 'A decision between F-01 and F-02'],
  ['budgets', 'calls', 'A larger budget'],
  ['stuck-retry', 'service-down', 'Check whether the service is up'],
])('the handoff of %s › %s says what is needed', async (lesson, variant, needed) => {
  expect((await keyOf('handoff', lesson, variant))['Needed from you']).toEqual([
    expect.stringContaining(needed),
  ]);
});

test('a check blocks something only if it can fail', async () => {
  expect((await keyOf('gate', 'ci-gate', 'allowed-to-fail'))['What a failure blocks']).toEqual([
    'Nothing: the loop is open',
    expect.stringContaining('./ci/gate.sh || true blocks nothing'),
  ]);
  expect((await keyOf('gate', 'ci-gate', null))['What a failure blocks']).toEqual([
    expect.stringContaining('Acceptance of the work'),
  ]);
});
