import { describe, expect, it } from 'vitest';
import { addFile, call, DONE, play, sh } from '../../runs/testing/play.ts';
import { fixArguments, fixName } from './malformed-calls.ts';
import { STATUSES } from '../states.ts';

describe('streams', () => {
  it('run nothing until the reply is whole', async () => {
    const run = await play({ model: [sh('echo 你好', { stream: { chunks: 4 } }), DONE] });
    const pieces = run.all('stream_advanced');
    expect(pieces).toHaveLength(3);
    expect(pieces.at(-1)!.seq).toBeLessThan(run.all('call_parsed')[0]!.seq);
    expect(run.calls).toMatchObject([{ stdout: '你好\n' }]);
  });

  it('are retried five times, ever more slowly, and then end as a model error', async () => {
    const breaking = (breaks: number) => play({ model: [sh('echo x >> a', { stream: { breaks } }), DONE] });
    expect((await breaking(5)).files.a).toBe('x\n');
    const run = await breaking(6);
    expect(run.all('stream_broke').map(({ retryIn }) => retryIn)).toEqual([200, 400, 800, 1600, 3200, null]);
    expect([run.outcome, run.calls]).toEqual(['failed: model_error', []]);
  });
});

describe('repair', () => {
  const tools = [
    ...['shell', 'apply_patch', 'publish', 'delete_user', 'set_config'].map((name) => ({
      name,
      effect: 'write',
    })),
    ...['search_notes', 'read_a', 'read_b'].map((name) => ({ name, effect: 'read' })),
  ];
  it.each([
    ['Shell', 'shell'],
    ['shel', 'shell'],
    ['ApplyPatchTool', 'apply_patch'],
    ['apply-pacth', 'apply_patch'],
    ['search_note_s', 'search_notes'],
    ['unpublish', null],
    ['create_user', null],
    ['get_config', null],
    ['read_c', null],
    ['', null],
  ])('takes the name %j for %s', (written, meant) =>
    expect(fixName(written, tools)?.name ?? null).toBe(meant),
  );

  it.each(['{"cmd": "ls",}', "{'cmd': 'ls'}", '{cmd: "ls"}', '{"cmd": "ls"', '```json\n{"cmd": "ls"}\n```'])(
    'mends the punctuation of %j',
    (written) => expect(fixArguments(written)).toEqual({ values: { cmd: 'ls' }, corrected: true }),
  );

  it.each([
    '{"cmd": "rm -r build',
    '{"cmd":',
    '{"cmd": "ls",',
    '{"cmd": ls}',
    'ls',
    '["ls"]',
    '{"cmd": "echo "a" b"}',
  ])('guesses nothing from %j', (written) => expect(fixArguments(written)).toHaveProperty('problem'));

  it('drops a duplicate however it is spelt, and shows both', async () => {
    const run = await play({
      model: [{ calls: [sh('echo x >> a'), call('Shell', "{cmd: 'echo x >> a'}")] }, DONE],
    });
    expect(run.all('calls_requested')[0]!.calls[1]!.repairs.map(({ of }) => of)).toEqual([
      'name',
      'arguments',
    ]);
    expect(run.all('call_dropped')).toMatchObject([{ callId: 'call_2', duplicateOf: 'call_1' }]);
    expect([run.files.a, run.end.usage.toolCalls]).toEqual(['x\n', 1]);
  });
});

describe('results', () => {
  it('keep the order of parallel calls, whose time overlaps up to a patch', async () => {
    const calls = [sh('echo 1', { takes: '9s' }), sh('echo 2', { takes: '2s' }), addFile('n'), sh('cat n')];
    const run = await play({ model: [{ calls }, DONE] });
    expect(run.all('tool_started').map(({ startedAt }) => startedAt)).toEqual([3000, 3000, 12_000, 13_000]);
    expect(run.added[1]).toEqual([...calls.map(() => 'call'), ...calls.map(() => 'result')]);
  });

  it('read differently for each status', async () => {
    const lines = ['pwd', 'rm -f a', 'touch /a', 'touch late; sleep 999', 'ls'];
    const run = await play({
      settings: { rules: 'prefix_rule(pattern=["pwd"], decision="forbidden")' },
      budgets: { toolCalls: 7 },
      model: [{ calls: [sh('true'), sh('false'), call('nothing'), ...lines.map((line) => sh(line))] }],
    });
    expect(run.statuses).toEqual(STATUSES);
    expect(new Set(run.told.map((text) => text.split('\n')[0])).size).toBe(STATUSES.length);
    expect(run.files).toEqual({});
  });

  it('are cut in the middle for the model, and kept whole for the person', async () => {
    const run = await play({ settings: { outputLimit: 10 }, model: [sh('seq 500'), DONE] });
    expect(run.told[0]).toMatch(/Output:\n1\n[^]*tokens truncated[^]*500\n$/);
    expect(run.told[0]).not.toContain('250');
    expect(run.calls[0]!.stdout).toContain('250');
  });
});

describe("a scenario's own tool", () => {
  it.each([
    ['read', ['timeout', 'timeout'], 'ok', 3],
    ['read', ['timeout', 'timeout', 'timeout'], 'timeout', 3],
    ['read', ['error'], 'error', 1],
    ['write', ['timeout'], 'timeout', 1],
    ['external', [], 'denied', 0],
  ])('to %s, with the faults %j, is %s after %i attempts', async (effect, faults, status, attempts) => {
    const run = await play({ tools: { it: { run: 'true', effect, faults } }, model: [call('it')] });
    expect([run.statuses, run.all('tool_started').length]).toEqual([[status], attempts]);
  });

  it('gets its arguments as data, and may not write if it says that it reads', async () => {
    const tools = { echo: { args: ['text'], run: 'echo "$text"; touch a' } };
    const run = await play({ tools, model: [{ calls: [call('echo', { text: '$(pwd)' }), call('echo')] }] });
    expect(run.calls).toMatchObject([
      { stdout: '$(pwd)\n', status: 'sandbox_blocked' },
      { status: 'invalid' },
    ]);
  });

  it('serves the request that offered it, even once disconnected', async () => {
    const run = await play({
      tools: { look: { run: 'true' } },
      user: { actions: [{ during: 'both', disconnect: 'look' }] },
      model: [{ id: 'both', calls: [sh('ls'), call('look')] }, call('look')],
    });
    expect(run.statuses).toEqual(['ok', 'ok', 'invalid']);
  });
});
