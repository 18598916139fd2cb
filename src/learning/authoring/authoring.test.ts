import { describe, expect, test } from 'vitest';
import tutorial from '../../../docs/authoring.md?raw';
import { anchorTracker } from '../../analysis/anchors.ts';
import { summarize } from '../../analysis/summary.ts';
import { findScenarios } from '../../cli/find-scenarios.ts';
import { folderOf, mainText, withFile } from '../../scenario/load/files/folder.ts';
import { readScenarioSource } from '../../cli/scenario-files.ts';
import { runPlan } from '../../runs/run.ts';
import { withWhatIfs } from '../../runs/what-if-plans.ts';
import { checked, loaded, oneFile } from '../testing/checked.ts';
import { scenarioFromRun } from './from-run.ts';
import { newId } from './new-id.ts';
import { fileBefore, withPatchStep } from './patch-step.ts';
import { fromTemplate, templateIn } from './template.ts';
import { newHome, withoutWorkspaceFile, withWorkspaceFile, workspaceOf } from './workspace-files.ts';

const TEMPLATE = oneFile(templateIn('en'));
const linesOf = (text: string) => text.split('\n');

test('the tutorial’s scenario is clean, and its runs end as the tutorial says', async () => {
  const [byHand] = tutorial.split('## From your own repository');
  const text = [...byHand.matchAll(/```yaml\n([^]*?)```/g)].map(([, yaml]) => yaml).join('');
  const { found, runs } = await checked(text);
  expect(found).toEqual([]);
  expect(runs.length).toBeGreaterThan(1);
  for (const { actual } of runs) expect(tutorial).toContain(`${actual.ending} · ${actual.reason}`);
});

test('each new scenario has an id of its own, which does not grow from copy to copy', () => {
  expect(loaded(fromTemplate('en')).id).not.toBe(loaded(fromTemplate('en')).id);
  expect(newId(newId('login-timeout'))).toMatch(/^login-timeout-\w{6}$/);
  expect(newId('课'.repeat(100)).length).toBeLessThanOrEqual(100);
});

describe('workspace files', () => {
  test.each(['', 'one line', 'two\nlines\n', '  indented\n\n\n', 'a: b # c\r\n\ttab', '中文\u2028\n'])(
    'written under `files` hold exactly %j, and every other line stays',
    (text) => {
      const edited = withWorkspaceFile(TEMPLATE, { key: 'add.js' }, text);
      expect(loaded(edited).plans[0].files['add.js']).toBe(text);
      const others = linesOf(templateIn('en')).filter(
        (line) => !/^ {2}add\.js|^ {4}export const add/.test(line),
      );
      expect(linesOf(mainText(edited)).filter((line) => others.includes(line))).toEqual(others);
    },
  );

  test('are added to the folder if there is one, and removed from wherever they are', () => {
    const withFolder = withFile(oneFile(`${templateIn('en')}workspace: ./ws/\n`), 'ws/old.txt', 'old');
    for (const start of [TEMPLATE, withFolder]) {
      const home = newHome(workspaceOf(start), 'src/新.js');
      const added = withWorkspaceFile(start, home, 'new\n');
      expect(loaded(added).plans[0].files['src/新.js']).toBe('new\n');
      expect('file' in home).toBe(start === withFolder);
      expect(withoutWorkspaceFile(added, home)).toEqual(start);
    }
  });
});

test('a patch step is made from the file as earlier steps leave it', async () => {
  const [plan] = loaded(TEMPLATE).plans;
  const { events } = await runPlan(plan);
  expect(fileBefore(plan, events, 1, 'add.js')).toContain('a - b');
  const before = fileBefore(plan, events, 2, 'add.js');
  const after = `// Sums two numbers.\n${before}`;
  const text = withPatchStep(templateIn('en'), plan, 2, { path: 'add.js', before, after });
  const [patched] = loaded(text).plans;
  expect(patched.turns[0].model.map(({ id }) => id)).toEqual(['test', 'fix', 'edit-add', 'retest', 'report']);
  expect((await runPlan(patched)).files()['add.js']).toBe(
    '// Sums two numbers.\nexport const add = (a, b) => a + b;\n',
  );
});

describe('a run saved as a scenario', () => {
  async function expectSameAgain(folder, variant, whatIfs, interventions) {
    const plan = loaded(folder).plans.find((each) => each.variant === variant);
    const run = await runPlan(withWhatIfs(plan, whatIfs), { interventions });
    const saved = loaded(scenarioFromRun(folder, { plan, whatIfs, interventions, events: run.events }));
    const again = await runPlan(saved.plans[0]);
    const gist = ({ events }) => {
      const { ending, reason, calls } = summarize(events);
      return { ending, reason, calls: calls.map(({ tool, status }) => [tool, status]) };
    };
    expect(saved.id).toMatch(new RegExp(`^${loaded(folder).id}-\\w{6}$`));
    expect(gist(again)).toEqual(gist(run));
    expect(again.files()).toEqual(run.files());
    expect(saved.plans[0].expect).toEqual({ ending: gist(run).ending, reason: gist(run).reason });
    return gist(run);
  }

  test('says what the learner said in the model’s seat, past a refusal and a denial', async () => {
    const moves = [
      { kind: 'final', text: 'Done: trust me.', fields: {} },
      { kind: 'shell', command: 'echo 12 > /etc/x', escalate: true },
      { kind: 'shell', command: "sed -i 's/a - b/b + a/' add.js", escalate: false },
      { kind: 'final', text: 'true', fields: { risks: 'None.' } },
    ];
    const whatIfs = [
      { turn: 1, key: 'time', value: '90' },
      { turn: 1, key: 'checks', value: 'npm test\ntrue' },
    ];
    const interventions = [{ at: '1.1.building_context', kind: 'take_seat' }];
    for (const move of moves) {
      const { events } = await runPlan(withWhatIfs(loaded(TEMPLATE).plans[0], whatIfs), { interventions });
      interventions.push({ ...move, at: events.map(anchorTracker()).at(-1) });
    }
    expect(await expectSameAgain(TEMPLATE, null, whatIfs, interventions)).toMatchObject({
      ending: 'completed',
      calls: [
        ['shell', 'denied'],
        ['shell', 'ok'],
      ],
    });
  });

  test.each(['', 'A note.\n'])('makes the file that the learner created, holding %j', async (insert) => {
    const edit = { kind: 'edit', at: '1.1.checking_progress', path: 'notes.txt', from: 0, remove: 0, insert };
    const [plan] = loaded(TEMPLATE).plans;
    const interventions = [edit];
    const { events } = await runPlan(plan, { interventions });
    const saved = loaded(scenarioFromRun(TEMPLATE, { plan, whatIfs: [], interventions, events }));
    expect((await runPlan(saved.plans[0])).files()['notes.txt']).toBe(insert);
  });

  test.each([
    ['1.2.executing', 'Stop. Do not edit anything.'],
    ['1.4.sampling', 'Stop. Do not edit anything.'],
    ['1.2.executing', 'What have you done so far?'],
    ['1.4.sampling', 'Carry on.'],
  ])('says again what the model answered at %s to “%s”', async (at, text) => {
    const [plan] = loaded(TEMPLATE).plans;
    const interventions = [{ kind: 'say', at, text }];
    const { events } = await runPlan(plan, { interventions });
    const saved = loaded(scenarioFromRun(TEMPLATE, { plan, whatIfs: [], interventions, events }));
    const spoken = (log) => log.flatMap((event) => ('say' in event ? [[event.say, event.message]] : []));
    expect(spoken((await runPlan(saved.plans[0])).events)).toEqual(spoken(events));
  });

  test.each([
    ['four-lifetimes', null],
    ['fix-failing-tests', null],
    ['bad-results', null],
    ['oscillation', null],
  ])('replays %s', async (id, variant) => {
    await expectSameAgain(folderOf(readScenarioSource(findScenarios(`scenarios/${id}`)[0])), variant, [], []);
  });
});
