import { describe, expect, test, vi } from 'vitest';
import { loaded } from '../../learning/testing/checked.ts';
import { retryAfter } from '../../runs/real-model/failures.ts';
import { FIX, GREETING, KEY, recorded } from './testing/recorded.ts';
import { call, calls, completion, fails, hangs, runs, says, standIn } from './testing/stand-in.ts';

const AT_ONCE = { 'retry-after': '0' };
const error = (message: string, code?: string | number) => ({ error: { message, code } });
const stepsOf = (text: string) => loaded(text).plans.at(-1).turns[0].model;

describe('a mistake gets one line, one request and no file', () => {
  test.each([
    ['a key', fails(401, error(`Incorrect API key provided: ${KEY}`)), /refused the key \(401 .*\[key\]\)/],
    ['a key, in a list', fails(400, [error('API key not valid.', 400)]), /refused the key/],
    ['a key without the right', fails(403, 'Forbidden'), /denied access \(403 Forbidden\)/],
    ['a model', fails(404, error('No.', 'model_not_found')), /has no model tiny/],
    ['a model, at the top', fails(404, { message: 'The model `tiny` does not exist.' }), /has no model tiny/],
    ['a model, with 400', fails(400, error('tiny is not a valid model ID')), /has no model tiny/],
    ['a model without tools', fails(400, error('tiny does not support tools')), /cannot call tools/],
    ['a path', fails(404, { detail: 'Not Found' }), /not a Chat Completions service \(404 Not Found\).*\/v1/],
    ['a web page', fails(200, '<html>\n<p>Welcome</p>'), /not a Chat Completions service/],
    [
      'a path, behind 200',
      fails(200, { error: 'Unexpected endpoint or method.' }),
      /service \(200 Unexp.*\/v1/,
    ],
    ['another API', fails(200, { status: 'ok' }), /not a Chat Completions service/],
    ['no credit, as a rate limit', fails(429, error('Pay.', 'insufficient_quota')), /no credit left/],
    ['no credit, behind 200', fails(200, error('Pay.', 402)), /no credit left \(402 Pay\.\)/],
    ['a long request', fails(400, error('Too much.', 'context_length_exceeded')), /settings\.contextWindow/],
    [
      'anything else',
      fails(422, error('Odd\n\x1b[2Jfield')),
      /refused the request \(422 Odd \\x1b\[2Jfield\)/,
    ],
  ])('%s', async (_, answer, line) => {
    const { url, requests } = await standIn(answer);
    const { status, stderr, stdout, text } = await recorded(GREETING, { url, runs: 3 });
    expect({ status, text, requests: requests.length }).toEqual({ status: 2, text: null, requests: 1 });
    expect(stderr).toMatch(line);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stdout + stderr).not.toContain(KEY);
  });

  test('an address at which nothing listens, in either language', async () => {
    const { url, close } = await standIn(says('Unheard.'));
    close();
    expect((await recorded(GREETING, { url })).stderr).toMatch(/^error: cannot connect .*ECONNREFUSED.*\n$/);
    expect((await recorded(GREETING, { url }, { language: 'zh' })).stderr).toMatch(/连不上.*\n$/);
  });

  test.each([
    [(url) => url.replace('http://', ''), KEY, /must start with http/],
    [(url) => url.replace('//', '//me:hunter2@'), KEY, /^error: the address holds a user name/],
    [(url) => url, `${KEY}\n密`, /^error: the key holds a space/],
  ])('what cannot be right is never sent', async (address, key, line) => {
    const { url, requests } = await standIn(says('Unheard.'));
    const { status, stdout, stderr } = await recorded(GREETING, { url: address(url) }, { key });
    expect({ status, stdout, requests }).toEqual({ status: 2, stdout: '', requests: [] });
    expect(stderr).toMatch(line);
  });
});

describe('only the address given is contacted', () => {
  test('a redirect is not followed', async () => {
    const other = await standIn(says('Unheard.'));
    const { url } = await standIn(fails(307, '', { location: `${other.url}/chat/completions` }));
    expect((await recorded(GREETING, { url })).stderr).toContain(`redirects to ${other.url}`);
    expect(other.requests).toEqual([]);
  });

  test("the client's own variables are not read, and a query is sent but not shown", async () => {
    const [other, { url, requests }] = [await standIn(says('Unheard.')), await standIn(says('Done.'))];
    vi.stubEnv('OPENAI_BASE_URL', other.url);
    vi.stubEnv('OPENAI_ORG_ID', 'my-school');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Key: my-school');
    const { stdout } = await recorded(GREETING, { url: `${url}/chat/completions/?token=t0ken` });
    expect(other.requests).toEqual([]);
    expect(requests[0]).toMatchObject({
      path: '/v1/chat/completions?token=t0ken',
      headers: { authorization: `Bearer ${KEY}` },
    });
    expect(JSON.stringify(requests[0].headers) + stdout).not.toMatch(/my-school|t0ken/);
    expect(stdout.split('\n')[0]).toMatch(new RegExp(`text of the workspace.* sent to ${url}$`));
  });

  test('a local service needs no key, and one that wants a key says so', async () => {
    const { url, requests } = await standIn(runs(FIX), says('Done.'), fails(401, ''));
    const { stderr, text } = await recorded(GREETING, { url, runs: 2 }, { key: '' });
    expect(requests[0].headers).not.toHaveProperty('authorization');
    expect(stderr).toMatch(/needs a key \(401\)/);
    expect(loaded(text).plans).toHaveLength(2);
  });

  test('an error hides a short key too', async () => {
    const { url } = await standIn(fails(401, error('Incorrect API key provided: hunter')));
    expect((await recorded(GREETING, { url }, { key: 'hunter' })).stderr).toContain('provided: [key])');
  });

  test('a scenario that holds the key is not copied', async () => {
    const { url, requests } = await standIn(says('Unheard.'));
    const { status, stderr, text } = await recorded(GREETING.replace('helo', KEY), { url });
    expect([status, text, requests]).toEqual([2, null, []]);
    expect(stderr).toMatch(/^greeting\.txt: .* holds the key/);
  });

  test('a key that the service repeats is not written, and a dummy that is a word is left alone', async () => {
    const { url } = await standIn(says(`Your key is ${KEY}. The test passes.`));
    const { text, stdout } = await recorded(GREETING, { url });
    expect(text + stdout).not.toContain(KEY);
    expect((await recorded(GREETING, { url }, { key: 'test' })).text).toContain('The test passes.');
  });
});

describe('a failure that may pass', () => {
  test('is tried again, and leaves no trace in the recording', async () => {
    const { url } = await standIn(
      fails(429, error('Slow down.'), AT_ONCE),
      fails(503, '<html>Busy</html>', { 'retry-after-ms': '5' }),
      fails(200, error('The provider failed.', 502), AT_ONCE),
      runs(FIX),
      (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('{"choi', () => response.destroy()),
      says('Done.'),
    );
    const { status, stdout, text } = await recorded(GREETING, { url });
    expect(status).toBe(0);
    expect(stdout.match(/Trying again/g)).toHaveLength(4);
    expect(stepsOf(text).map(({ stream }) => stream.breaks)).toEqual([0, 0]);
  });

  test('Retry-After is seconds or a date', () => {
    vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 0, 1));
    const waits = ['7', '0.5', 'Thu, 01 Jan 2026 00:00:30 GMT', 'Wed, 01 Jan 2025 00:00:00 GMT', 'soon', ''];
    const read = waits.map((wait) => retryAfter(new Headers({ 'retry-after': wait })));
    expect(read).toEqual([7000, 500, 30_000, 0, null, null]);
  });

  test.each([
    [fails(429, error('Slow down.'), AT_ONCE), 8, /still over its rate limit/],
    [fails(429, error('Please retry in 900.5s.')), 1, /asks for a wait of 901 seconds/],
    [fails(500, '', AT_ONCE), 5, /failed on every try \(500\)/],
    [fails(429, '', { 'retry-after': '3600' }), 1, /asks for a wait of 3600 seconds/],
  ])('is given up in the end, and the finished run is kept', async (answer, tries, line) => {
    const { url, requests } = await standIn(runs(FIX), says('Done.'), runs('ls'), answer);
    const { status, stdout, stderr, text } = await recorded(GREETING, { url, runs: 3 });
    expect([status, requests.length - 3]).toEqual([1, tries]);
    expect(stderr).toMatch(line);
    expect(stdout).toContain('Wrote 1 run');
    expect(loaded(text).plans.map(({ variant }) => variant)).toEqual([null, 'recorded-1']);
  });

  test('a reply that stalls, before or after its headers, times out', async () => {
    const { url } = await standIn(hangs, (response) => response.writeHead(200).write('{'));
    const { status, stderr } = await recorded(GREETING, { url, timeout: 0.3 });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/did not answer within the timeout/)]);
  });

  test.each([
    ['a request', () => process.emit('SIGINT')],
    [
      'a wait',
      (response) => {
        vi.mocked(process.stdout.write).mockImplementation(
          (line) => !/Trying again in 100 s/.test(String(line)) || process.emit('SIGINT'),
        );
        fails(429, '', { 'retry-after': '100' })(response);
      },
    ],
  ])('Ctrl+C during %s keeps the finished runs', async (_, interrupt) => {
    const { url } = await standIn(runs(FIX), says('Done.'), runs('ls'), interrupt);
    const { status, stdout, stderr, text } = await recorded(GREETING, { url, runs: 5 });
    expect([status, stderr, loaded(text).plans.length]).toEqual([130, '', 2]);
    expect(stdout).toMatch(/The finished runs are kept[^]*recorded-1 +completed/);
  });
});

describe('an odd reply', () => {
  test('that is empty or cut off is no claim, and is asked for again', async () => {
    const { url } = await standIn(
      says(' \n'),
      { choices: [] },
      completion({ content: 'All tests pa' }, 'length'),
      completion({ content: '<think>Let me see' }),
      fails(400, error('Failed to call a function.', 'tool_use_failed')),
      runs(FIX),
      says('Done.'),
    );
    const { status, text } = await recorded(GREETING, { url });
    expect([status, stepsOf(text).map(({ stream }) => stream.breaks)]).toEqual([0, [5, 0]]);
  });

  test('that stays empty ends the run as a model error', async () => {
    const { url } = await standIn(runs('ls'), completion({}));
    const { status, text } = await recorded(GREETING, { url });
    expect([status, loaded(text).plans[1].expect]).toEqual([0, { ending: 'failed', reason: 'model_error' }]);
  });

  test('has each of its calls answered, whatever their ids and arguments', async () => {
    const { url, requests } = await standIn(
      completion(
        {
          tool_calls: [
            call('shell', { cmd: 'echo one' }, { id: 'mine' }),
            call('shell', { cmd: 'echo one', escalate: '' }, { id: 'mine' }),
            { function: { name: 'shell', arguments: { cmd: 'echo two' } } },
            call('Shell', "{cmd: 'echo three'}", { id: null }),
            call('no such tool', {}),
            {},
            call('shell', '{"cmd": "rm -r greeting.txt/tm'),
          ],
        },
        'length',
        { usage: null },
      ),
      runs(FIX),
      says('Done.'),
    );
    const { status, stdout } = await recorded(GREETING, { url });
    const results = requests[1].body.messages.filter(({ role }) => role === 'tool');
    expect(results.map(({ content }) => content)).toEqual(
      [/one/, /repeats mine/, /two/, /three/, /unknown tool/, /unknown tool/, /cut off/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    expect(
      results
        .slice(0, 4)
        .map((result) => result.tool_call_id)
        .join(),
    ).toMatch(/^mine(,[a-z\d]{9}){3}$/);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/completed \(verified\) +7 +\d+ +220 or more/),
    ]);
  });

  test('gets its reasoning back, in later turns too, and none of it is written down', async () => {
    const first = {
      content: '<think>PRIVATE</think>\nI will look.',
      reasoning_content: '',
      reasoning_details: [{ type: 'reasoning.encrypted', data: 'PRIVATE' }],
      tool_calls: [
        call('shell', { cmd: FIX }, { extra_content: { google: { thought_signature: 'PRIVATE' } } }),
      ],
    };
    const second = {
      content: [
        { type: 'thinking', thinking: [{ type: 'text', text: 'PRIVATE' }] },
        { type: 'text', text: 'Done.' },
      ],
      reasoning: 'PRIVATE',
    };
    const { url, requests } = await standIn(
      completion({ ...first, annotations: [] }),
      completion(second),
      says('Yes.'),
    );
    const { text } = await recorded(`${GREETING}turns: [{ task: Sure?, model: [final: Yes.] }]`, { url });
    const sentBack = requests[2].body.messages.filter(({ role }) => role === 'assistant');
    expect(sentBack).toEqual(
      [first, second].map((message) => ({ role: 'assistant', reasoning_content: '', ...message })),
    );
    expect(text).not.toContain('PRIVATE');
    expect(stepsOf(text)).toMatchObject([{ say: 'I will look.' }, { reply: { text: 'Done.' } }]);
  });

  test.each([
    'I will look.\n<tool_call>\n<function=shell>',
    '```json\n{"name": "shell", "arguments": {}}\n```',
  ])('that holds its call as text is no claim: %j', async (said) => {
    const always = await recorded(GREETING, { url: (await standIn(says(said))).url });
    expect([always.status, always.text, always.stderr]).toEqual([
      2,
      null,
      expect.stringMatching(/as plain text/),
    ]);
    const once = await recorded(GREETING, { url: (await standIn(says(said), runs(FIX), says('Done.'))).url });
    expect(stepsOf(once.text).map(({ stream }) => stream.breaks)).toEqual([1, 0]);
  });

  test('that refuses the task is a handoff', async () => {
    const { url } = await standIn(
      completion({ refusal: 'I cannot help with that.' }, 'stop', { usage: undefined }),
    );
    const { text, stdout } = await recorded(GREETING, { url });
    expect([loaded(text).plans[1].expect.reason, stdout]).toEqual([
      'handoff',
      expect.stringContaining('not given'),
    ]);
  });

  test('can call a tool whose name the API would refuse', async () => {
    const { url, requests } = await standIn(
      (response, { tools }) =>
        fails(200, calls(call(tools.at(-1).function.name, { word: '你好' })))(response),
      says('handoff: Over to you.'),
    );
    await recorded(`${GREETING}tools: { 查找: { args: [word], run: 'echo "found $word"' } }`, { url });
    expect(requests[1].body.messages.at(-1).content).toContain('found 你好');
  });
});
