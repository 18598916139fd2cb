import { describe, expect, it } from 'vitest';
import { runPlan } from '../../runs/run.ts';
import { addFile, call, DONE, fix, planOf, sh, SUITE, TEST } from '../../runs/testing/play.ts';
import { BOTH, found, loop, LOOP, MENDS_BOTH, review, round } from './testing/loops.ts';

describe('a review is read-only', () => {
  const tools = {
    write: { run: 'echo good > a', effect: 'write' },
    publish: { run: 'echo good > a', effect: 'external' },
  };
  const copy = sh('cp good a');
  const files = { ...LOOP.files, good: 'good\n' };
  const patch = { patch: '*** Begin Patch\n*** Update File: a\n@@\n-bad\n+good\n*** End Patch' };

  it.each([
    ['a command', copy, {}, 'sandbox_blocked'],
    ['a patch', patch, {}, 'forbidden'],
    ['an escalation', { ...copy, escalate: true }, {}, 'forbidden'],
    ['an allow rule', copy, { rules: 'prefix_rule(pattern=["cp"])' }, 'sandbox_blocked'],
    ['full access', copy, { sandbox: 'danger-full-access' }, 'sandbox_blocked'],
    ['a patch with full access', patch, { sandbox: 'danger-full-access' }, 'forbidden'],
    ['the retry of an approved command', copy, { approval: 'untrusted' }, 'sandbox_blocked'],
    ['a tool that writes', call('write'), {}, 'sandbox_blocked'],
    ['an external tool', call('publish'), {}, 'forbidden'],
  ])('against %s, which works in a window', async (_, step, settings, status) => {
    const model = [
      { ...step, branch: { [status]: 'review' } },
      { id: 'review', ...review(found('a')) },
      ...round(step),
    ];
    const run = await loop(model, { files, tools, settings, user: { approvals: ['allow'] } });
    expect(run.statuses).toEqual([status, 'ok']);
    expect(run.all('window_opened')[0].version).toBe(run.events[0].version);
    expect(run.rounds).toEqual(['fixed']);
  });

  it.each(['allow_session', 'allow_rule'])('after the answer %s in an earlier window', async (answer) => {
    const escalated = { ...copy, escalate: true };
    const model = [review(found('a')), escalated, escalated, DONE, escalated];
    const run = await loop(model, { files, user: { approvals: [answer, 'deny'] } });
    expect(run.statuses).toEqual(['ok', 'ok', 'forbidden']);
    expect(run.told.at(-1)).toContain('a review is read-only');
  });

  it('against a write from inside a test, while tests that only read still run', async () => {
    const writer = `import { writeFileSync } from 'node:fs';
import { it } from 'vitest';
it('reads', () => {});
it('writes', () => writeFileSync('a', 'good'));`;
    const more = { files: { ...LOOP.files, 'package.json': SUITE['package.json'], 'w.test.js': writer } };
    const run = await loop([TEST], more);
    expect(run.statuses).toEqual(['sandbox_blocked']);
    expect(run.told[0]).toContain('1 failed | 1 passed');
    expect(run.files.a).toBe('bad\n');
    expect((await loop([review(found('a')), TEST], more)).files.a).toBe('good');
  });

  it("against a finding's check, which runs on a copy", async () => {
    const run = await loop([review(found('a', { check: 'echo good > a' }))]);
    expect(run.files.a).toBe('bad\n');
  });

  it.each([
    [false, 'missing_context unproven'],
    [true, 'false_positive disproved'],
  ])("and a finding's check has the turn's network: %s", async (network, state) => {
    const more = { hosts: { 'example.com': 'Hello' }, settings: { network } };
    const run = await loop([review(found('a', { check: 'curl example.com' }))], more);
    expect(run.findings).toEqual({ A: state });
  });
});

describe('triage', () => {
  it('sorts findings into the five classes', async () => {
    const run = await loop([
      review(
        found('b', { cause: 'One typo.' }),
        found('a', { cause: 'One typo.', priority: 'high' }),
        found('a', { id: 'vague', check: undefined, priority: 'low' }),
        found('a', { id: 'wrong', check: 'true' }),
        { id: 'taste', place: 'a', style: true },
      ),
      ...round(fix('a'), fix('b')),
    ]);
    expect(run.all('findings_triaged')[0].findings.map((each) => [each.class, each.status])).toEqual([
      ['shared_cause', 'merged'],
      ['defect', 'open'],
      ['missing_context', 'unproven'],
      ['false_positive', 'disproved'],
      ['style', 'accepted'],
    ]);
    expect(run.all('window_opened').map(({ files }) => files)).toEqual([['a', 'b']]);
    expect(run.findings).toMatchObject({ A: 'defect fixed', B: 'shared_cause fixed' });
    expect(run.outcome).toBe('completed: verified');
  });

  it('gives each of two causes its own window, the more urgent first', async () => {
    const findings = review(found('a', { cause: 'One.' }), found('b', { cause: 'Two.', priority: 'high' }));
    const run = await loop([findings, ...round(fix('b')), ...round(fix('a'))]);
    expect(run.all('window_opened').map(({ files }) => files)).toEqual([['b'], ['a']]);
  });

  it.each([
    ['place', { place: undefined }],
    ['place', { place: 'nowhere:3' }],
    ['place', { place: 'nowhere', style: true }],
    ['trigger', { trigger: undefined }],
    ['wrong', { wrong: undefined }],
    ['check', { check: undefined }],
    ['check', { check: 'no-such-command' }],
    ['check', { check: 'npx vitest run -t nothing' }],
    ['check', { check: 'npx vitest run nothing.test.js' }],
  ])('hands off a finding with no usable %s: %j', async (part, change) => {
    const finding = found('a', { priority: 'high', ...change });
    const run = await loop([review(finding)], { files: { ...LOOP.files, ...SUITE } });
    expect(run.ledger.findings).toMatchObject([{ class: 'missing_context', missing: [part] }]);
    expect(run.stop).toEqual({ reason: 'handoff', rule: 'unproven', finding: 'A' });
  });

  it('repairs what is proved first, and lets a later review complete a finding', async () => {
    const first = review(found('b', { check: undefined, priority: 'high' }), found('a'));
    const run = await loop([first, fix('a'), DONE, review(found('b')), ...round(fix('b'))]);
    expect(run.ledger.rounds.map(({ finding }) => finding.id)).toEqual(['A', 'B']);
    expect(run.outcome).toBe('completed: verified');
  });

  it('lets a later review change the diagnosis of an open finding, but not its priority or check', async () => {
    const again = review(found('a', { files: ['./b'], priority: 'low', check: 'true' }));
    const run = await loop([review(found('a')), DONE, again, ...round(fix('a'), fix('b'))]);
    expect(run.rounds).toEqual(['unfixed', 'fixed']);
    expect(run.ledger.findings).toMatchObject([{ priority: 'medium', check: 'grep -q good a' }]);
  });

  it('counts a failure once when the contract and a finding both show it', async () => {
    const run = await loop(MENDS_BOTH);
    expect(run.all('findings_triaged').map(({ failures }) => failures.length)).toEqual([2, 1, 0]);
  });

  it('still happens when the review ends in a handoff', async () => {
    const run = await loop([{ ...BOTH, final: { text: 'Help.', handoff: 'Which?' } }]);
    expect(run.outcome).toBe('failed: handoff');
    expect(run.handoff.findings.open.map(({ id }) => id)).toEqual(['A', 'B']);
    expect(run.all('window_opened')).toEqual([]);
  });
});

describe('confirmation', () => {
  const confirming = (...approvals: string[]) => ({ repair: { confirm: true }, user: { approvals } });

  it('is asked once for each finding, and only if the policy says so', async () => {
    const model = [BOTH, ...round(), ...round(fix('a')), ...round(fix('b'))];
    const run = await loop(model, confirming('allow'));
    expect(run.all('confirmation_requested').map(({ finding }) => finding)).toEqual(['A', 'B']);
    expect(run.outcome).toBe('completed: verified');
    expect((await loop(model)).all('confirmation_requested')).toEqual([]);
  });

  it('dismisses a finding, but not the check of the contract that shows it', async () => {
    const run = await loop([BOTH, ...round(fix('b'))], confirming('deny', 'allow'));
    expect(run.findings).toEqual({ A: 'defect settled', B: 'defect fixed' });
    expect(run.outcome).toBe('failed: false_completion');
  });

  it('goes on to a finding that was merged into the dismissed one', async () => {
    const model = [review(found('a', { cause: 'x' }), found('b', { cause: 'x' })), ...round(fix('b'))];
    const run = await loop(model, confirming('deny', 'allow'));
    expect(run.findings).toEqual({ A: 'defect settled', B: 'defect fixed' });
  });

  it('can cancel the turn', async () => {
    const run = await loop(MENDS_BOTH, confirming('cancel'));
    expect(run.outcome).toBe('cancelled: interrupted');
    expect(run.files).toEqual(LOOP.files);
  });

  it('pauses for a learner, and takes their answer', async () => {
    const plan = planOf({ ...LOOP, model: MENDS_BOTH, ...confirming('deny') });
    const paused = await runPlan(plan, { attended: true });
    expect([paused.waiting, paused.events.at(-1).type]).toEqual([true, 'confirmation_requested']);
    const interventions = [{ at: '1.1.awaiting_approval', kind: 'answer', answer: 'allow' }];
    const next = await runPlan(plan, { attended: true, interventions });
    expect(next.events.at(-1)).toMatchObject({ type: 'confirmation_requested', finding: 'B' });
  });

  it('becomes a handoff when nobody can be asked', async () => {
    const run = await loop(MENDS_BOTH, { ...confirming('allow'), settings: { interactive: false } });
    expect(run.stop).toEqual({ reason: 'handoff', rule: 'decision', finding: 'A' });
  });
});

describe('exits', () => {
  it('completes with low findings accepted, unless they must be cleared', async () => {
    const low = { check: 'false', priority: 'low', cause: 'x' };
    const model = [
      ...MENDS_BOTH.slice(0, -1),
      review(found('a', { id: 'C', ...low }), found('b', { id: 'D', ...low })),
    ];
    const run = await loop(model);
    expect(run.findings).toMatchObject({ C: 'defect accepted', D: 'defect accepted' });
    expect(run.outcome).toBe('completed: verified');
    const strict = await loop(model, { repair: { mustClear: ['medium', 'low'] } });
    expect(strict.outcome).toBe('completed_with_limits: handoff');
  });

  it('leaves a review that finds nothing to the gate, and goes on if it is sent back', async () => {
    expect((await loop([review()])).outcome).toBe('failed: false_completion');
    const [first, ...rest] = MENDS_BOTH;
    const run = await loop([
      { ...review(), branch: { feedback: 'again' } },
      { ...first, id: 'again' },
      ...rest,
    ]);
    expect(run.all('claim_judged').map(({ outcome }) => outcome)).toEqual(['refused', 'accepted']);
  });

  it('hands off a question, even that of a merged finding, once the rest is done', async () => {
    const asking = found('b', { question: 'Which?', cause: 'x' });
    const run = await loop([
      review(found('b', { id: 'root', cause: 'x' }), asking, found('a')),
      ...round(fix('a')),
    ]);
    expect(run.stop).toEqual({ reason: 'handoff', rule: 'decision', finding: 'B' });
    expect(run.outcome).toBe('completed_with_limits: handoff');
  });

  it.each([
    [{ scope: ['b'] }, [], ['a']],
    [{ protect: ['a'] }, [], ['a']],
    [{}, ['values.test.js'], ['values.test.js']],
  ])('asks for permission under %j', async (done, files, needed) => {
    const more = { files: { ...LOOP.files, ...SUITE }, done: { ...LOOP.done, ...done } };
    const run = await loop([review(found('a', { files }))], more);
    expect(run.stop).toEqual({ reason: 'handoff', rule: 'permission', finding: 'A', files: needed });
  });

  it('needs no permission for a new test', async () => {
    const run = await loop([
      review(found('a', { files: ['a.test.js'] })),
      ...round(addFile('a.test.js'), fix('a')),
    ]);
    expect(run.rounds).toEqual(['fixed']);
  });
});
