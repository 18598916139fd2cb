import { describe, expect, it } from 'vitest';
import { modelViewOf } from '../analysis/model-view.ts';
import { DONE, fix, play, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { PROJECT_DOC_LIMIT, readAgentsChain } from './context/agents-md.ts';

const again = (more: object = {}) => ({ task: 'Again.', model: [DONE], ...more });

describe('a running turn', () => {
  it('cannot close while input is unread', async () => {
    const run = await play({
      model: [{ id: 'end', ...DONE }],
      user: { actions: [{ during: 'end', say: 'Wait.' }] },
    });
    expect(run.all('claim_judged').map(({ outcome }) => outcome)).toEqual(['overtaken', 'accepted']);
  });

  it('keeps its settings, and leaves a change to the next', async () => {
    const run = await play({
      model: [fix('a', { id: 'first' }), fix('b'), DONE],
      user: { actions: [{ during: 'first', settings: { sandbox: 'read-only' } }] },
      turns: [again({ model: [fix('c')] })],
    });
    expect(run.statuses).toEqual(['ok', 'ok', 'sandbox_blocked']);
  });

  it('reuses its connection until the account changes', async () => {
    const run = await play({
      model: [sh('ls'), sh('pwd', { id: 'b' }), DONE],
      user: { actions: [{ during: 'b', account: 'work' }] },
    });
    expect(run.all('context_built').map(({ connection }) => connection)).toEqual([1, 1, 2]);
  });

  it('passes on what it was interrupted before reading, in the order said', async () => {
    const at = '1.0.queued';
    const interventions = [
      { at, kind: 'say', text: 'Wait.' },
      { at, kind: 'interrupt' },
    ] as const;
    const run = await play({ model: [DONE], turns: [again()] }, { interventions });
    const heard = modelViewOf(run.events).items.filter(({ kind }) => kind === 'user');
    expect(heard.map(({ text }) => text)).toEqual(['Fix it.', 'Wait.', 'Again.']);
  });
});

describe('what a learner did in one turn', () => {
  it('does not interrupt the next', async () => {
    const interventions = [{ at: '1.1.finalizing.thread_saved', kind: 'interrupt' }] as const;
    expect((await play({ model: [DONE], turns: [again()] }, { interventions })).reason).toBe('unverified');
  });

  it('does not approve a call of the next', async () => {
    const at = '1.1.awaiting_approval';
    const interventions = [
      { at, kind: 'answer', answer: 'allow' },
      { at, kind: 'interrupt' },
    ] as const;
    const run = await play(
      { model: [sh('rm -f a')], turns: [again({ model: [sh('rm -f b')] })] },
      { interventions },
    );
    expect(run.statuses).toEqual(['aborted', 'denied']);
  });
});

describe('the context', () => {
  const furnished = {
    ...TWO_FAULTS,
    files: { ...TWO_FAULTS.files, 'AGENTS.md': 'Be brief.' },
    task: 'Use $release.',
    skills: { release: 'Tag it.', unused: 'Never read.' },
    memory: ['Likes tabs.'],
  };

  it('carries everything at first, and later only what changed', async () => {
    const run = await play({
      ...furnished,
      model: [DONE],
      turns: [again(), again({ settings: { sandbox: 'read-only' } })],
    });
    expect(run.added).toEqual([
      [
        'instructions',
        'tools',
        'permissions',
        'environment',
        'agents_md',
        'memory',
        'contract',
        'user',
        'skill',
      ],
      ['message', 'user'],
      ['message', 'permissions', 'user'],
    ]);
    const requests = run.all('context_built');
    expect(requests.map(({ cachedTokens }) => cachedTokens)).toEqual([
      0,
      requests[0]!.tokens,
      requests[1]!.tokens,
    ]);
  });

  it('loses what was read, and part of its cached prefix, to compaction', async () => {
    const model = [
      sh('echo $((6 * 7))nd'),
      sh('seq 400'),
      { ...DONE, when: [{ misses: '42nd', goto: 'forgot' }] },
      { id: 'forgot', ...DONE },
    ];
    expect((await play({ model })).steps).not.toContain('forgot');
    const run = await play({ model, settings: { contextWindow: 300 } });
    const [, before, after] = run.all('context_built');
    expect(run.steps).toContain('forgot');
    expect(after!.added.map(({ kind }) => kind)).toEqual(['summary', 'call', 'result']);
    expect(after!.cachedTokens).toBeLessThan(before!.tokens);
  });

  it('reads AGENTS.md from the root down, until the limit', () => {
    const files = {
      '/home/agent/.agents/AGENTS.md': 'mine',
      'AGENTS.md': 'replaced',
      'AGENTS.override.md': 'x'.repeat(PROJECT_DOC_LIMIT - 4),
      'a/AGENTS.md': '你好',
      'a/b/AGENTS.md': 'lost',
      'other/AGENTS.md': 'elsewhere',
    };
    const { docs, text } = readAgentsChain(files, '/workspace/a/b');
    expect(docs.map(({ keptBytes }) => keptBytes)).toEqual([4, PROJECT_DOC_LIMIT - 4, 3, 0]);
    expect(text).toMatch(/mine[^]*你$/);
  });
});

describe('finalizing', () => {
  it('totals the diff, and loses neither answer nor work to a clean-up', async () => {
    const run = await play({
      ...TWO_FAULTS,
      settings: { cleanup: ['exit 3', 'rm a'] },
      model: [fix('a'), fix('b'), DONE],
    });
    expect(run.all('turn_closed')).toMatchObject([{ changed: ['a', 'b'], lines: { added: 2, removed: 2 } }]);
    expect(run.all('cleanup_finished')).toMatchObject([{ exitCode: 3 }, { kept: false }]);
    expect([run.reason, run.files.a]).toEqual(['verified', 'good\n']);
  });

  it.each([
    ['{"count": 2}', 'unverified'],
    ['{"count": "two"}', 'false_completion'],
    ['Two.', 'false_completion'],
  ])('holds %s to the output schema', async (final, reason) => {
    const outputSchema = { type: 'object', required: ['count'], properties: { count: { type: 'number' } } };
    expect((await play({ settings: { interactive: false, outputSchema }, model: [{ final }] })).reason).toBe(
      reason,
    );
  });
});
