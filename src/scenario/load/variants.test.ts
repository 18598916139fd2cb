import { describe, expect, test } from 'vitest';
import { LEAST, plansOf, problemsOf } from './testing/loading.ts';

/** Variants written after it start on line 18. */
const BASE = `${LEAST}    branch: { feedback: look }
settings: { gate: false, sandbox: read-only, env: { A: a } }
budgets: { toolCalls: 5 }
files: { a.txt: a, b.txt: b }
hosts: { a.com: hello }
expect: { ending: failed }
turns:
  - { task: More, model: [{ id: again, shell: pwd, escalate: Why not, note: Kept }] }
variants:
`;
const variant = (changes: string) => plansOf(`${BASE}  - { id: v, ${changes} }`)[1]!;

describe('a variant', () => {
  test('replaces key by key, and null removes', () => {
    const plan = variant(
      'settings: { gate: null, env: { B: b } }, files: { ./a.txt: null, c.txt: c }, task: Other',
    );
    expect(plan.turns[0].settings).toStrictEqual({ sandbox: 'read-only', env: { B: 'b' } });
    expect(plan.turns[0]).toMatchObject({ task: 'Other', budgets: { toolCalls: 5 } });
    expect(plan.files).toEqual({ 'b.txt': 'b', 'c.txt': 'c' });
  });

  test('leaves the scenario itself alone, and inherits no expectation', () => {
    const [base, changed] = plansOf(`${BASE}  - { id: v, title: V, budgets: null, turns: null }`);
    expect(base).toEqual(plansOf(BASE)[0]);
    expect(changed).toMatchObject({ variant: 'v', title: 'V', expect: null });
    expect(changed!.turns.map(({ budgets }) => budgets)).toEqual([{}]);
  });

  test('reaches a step of a later turn, and another reply replaces the old one', () => {
    const [step] = variant('steps: { again: { patch: x } }').turns[1]!.model;
    expect(step).toMatchObject({
      note: 'Kept',
      reply: { calls: [{ tool: 'apply_patch', args: '{"patch":"x"}' }] },
    });
  });

  test('removes a step, or a key of one', () => {
    const { model } = variant('steps: { look: null, report: { branch: null } }').turns[0];
    expect(model.map(({ id, branch }) => [id, branch])).toEqual([['report', {}]]);
  });

  test('replaces the script', () => {
    expect(variant('model: [final: No]').turns[0].model.map(({ id }) => id)).toEqual(['step-1']);
  });

  test('removes a file of the workspace folder', () => {
    const readFolder = () => ({ 'c.txt': Buffer.from('c') });
    const plans = plansOf(`${BASE}  - { id: v, files: { c.txt: null } }\nworkspace: w`, { readFolder });
    expect(plans.map(({ files }) => 'c.txt' in files)).toEqual([true, false]);
  });

  test.each([
    ['steps: { lok: { say: x } }', '19:14: No step has the id `lok`. Did you mean `look`?'],
    ['steps: { look: { next: gone } }', '19:28: There is no step `gone`'],
    ['steps: { look: { shell: null } }', '19:14: This step needs one of'],
    ['steps: { look: null }', '18:5: The variant `v` breaks line 9: There is no step `look`'],
    ['budgets: { time: 5 }', '19:22: `budgets.time` is a bare number'],
    ['files: { a.tx: null }', '19:14: There is no file `a.tx` to remove'],
  ])('has its problems on its own lines: %s', (changes, problem) => {
    expect(problemsOf(`${BASE}  - id: v\n    ${changes}`)).toEqual([
      expect.stringContaining(`s.yaml:${problem}`),
    ]);
  });

  test('does not repeat a problem of the scenario', () => {
    expect(problemsOf(`${LEAST}    next: gone\nvariants: [{ id: a }, { id: b }]`)).toHaveLength(1);
  });
});

describe('overrides', () => {
  const text = `${BASE}  - { id: v, budgets: { toolCalls: 7, risk: 1 } }`;
  const selecting = (...overrides: string[]) => ({ selection: { variant: 'v', overrides } });

  test('come after the variant, and reach any key', () => {
    const plans = plansOf(
      text,
      selecting(
        'budgets.toolCalls=2',
        'budgets.time=90s',
        'settings.gate=null',
        'settings.network=[a.com]',
        'files.src/x.json={"a": 1}',
        'hosts.a.com=bye',
        'model.look.shell=echo a: b=c',
        'turns.0.task=Less',
      ),
    );
    expect(plans).toHaveLength(1);
    expect(plans[0]).toMatchObject({
      variant: 'v',
      files: { 'src/x.json': '{"a": 1}' },
      hosts: { 'a.com': { '/': { body: 'bye' } } },
    });
    const [first, second] = plans[0].turns;
    expect(first.budgets).toEqual({ toolCalls: 2, risk: 1, time: 90_000 });
    expect(first.settings).toEqual({ sandbox: 'read-only', env: { A: 'a' }, network: ['a.com'] });
    expect(first.model[0]!.reply).toMatchObject({ calls: [{ args: '{"cmd":"echo a: b=c"}' }] });
    expect(second!.task).toBe('Less');
  });

  test.each([
    ['budgets.time=90', 'is a bare number'],
    ['budgets.tolCalls=3', 'Did you mean `toolCalls`?'],
    ['model.lok.takes=1s', 'Did you mean `look`?'],
    ['budgets.toolCalls', 'Write a key, `=` and a value'],
    ['files.../a=x', 'climbs out of the workspace'],
    ['__proto__.polluted=1', 'cannot be set'],
  ])('%s is refused, by name', (override, words) => {
    const [problem] = problemsOf(text, selecting(override));
    expect(problem).toContain(`--set ${override}:1:1: `);
    expect(problem).toContain(words);
  });

  test('null for a key that is not written changes nothing', () => {
    expect(plansOf(text, selecting('budgets.time=null'))).toEqual(plansOf(text, selecting()));
  });
});
