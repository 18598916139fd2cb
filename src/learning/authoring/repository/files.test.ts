import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isRepository, suspectsIn } from './is-repository.ts';
import { grouped } from './left-out.ts';
import { readFiles } from './read-files.ts';
import { readZip } from '../../../scenario/load/files/zip.ts';
import { hasSecretName, lineOfSecret } from './secrets.ts';
import { survey, type Origin } from './survey.ts';
import { originOf, PNG, withScript, WRONG_SUM } from './testing/projects.ts';
import { zipOrigin } from './zip-folder.ts';

async function contentsOf(origin: Origin) {
  const contents = await readFiles(await survey(origin), []);
  if ('largest' in contents) throw new Error('It is too large.');
  const reasons = Object.fromEntries(contents.leftOut.map(({ path, reason }) => [path, reason]));
  return { files: Object.fromEntries(contents.files), reasons };
}

test('each file either comes in, or is listed with its reason', async () => {
  const { files, reasons } = await contentsOf(
    originOf({
      'a.js': 'one\r\n',
      'wide.txt': Buffer.from('\uFEFF你好', 'utf16le'),
      'yarn.lock': 'small',
      'package-lock.json': ' '.repeat(40_000),
      'logo.png': PNG,
      'numbers.dat': new Uint8Array([1, 0, 2, 0]),
      'gbk.txt': Buffer.from('a \xd6\xd0', 'latin1'),
      'big.csv': 'a'.repeat(1_100_000),
      '.env': 'A=1',
      '.ssh/config': '',
      'back\\slash': '',
      '~': '',
      'node_modules/a/index.js': '',
      'my-env/pyvenv.cfg': '',
    }),
  );
  expect(files).toEqual({ 'a.js': 'one\n', 'wide.txt': '你好', 'yarn.lock': 'small' });
  expect(reasons).toEqual({
    'package-lock.json': 'lockFile',
    'logo.png': 'binary',
    'numbers.dat': 'binary',
    'gbk.txt': 'encoding',
    'big.csv': 'tooLarge',
    '.env': 'secret',
    '.ssh/': 'secret',
    'back\\slash': 'badName',
    '~': 'badName',
    'node_modules/': 'tools',
    'my-env/': 'tools',
  });
});

test('ignored folders and installed packages are not listed at all', async () => {
  const listed: string[] = [];
  const own = await originOf({ '.gitignore': 'out/' }).folder.list();
  const folders = ['out', 'node_modules', '.venv', 'src'].map((name) => ({
    kind: 'folder' as const,
    name,
    list: async () => (listed.push(name), []),
  }));
  await survey({ folder: { kind: 'folder', name: 'shop', list: async () => [...own, ...folders] } });
  expect(listed).toEqual(['src']);
});

test('past a limit, the largest parts are named, and binary files do not count', async () => {
  const many = (count: number, path: string, content: string | Uint8Array) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [path.replace('#', String(at)), content]));
  const read = async (files) => readFiles(await survey(originOf({ 'a.js': '', ...files })), []);
  const megabyte = 'a'.repeat(1_000_000);
  expect(await read(many(6, 'data/#.csv', megabyte))).toMatchObject({
    largest: [{ path: 'data/', bytes: 6_000_000 }, { path: 'a.js' }],
  });
  expect(await read(many(2000, 'src/#.js', ''))).toMatchObject({ total: { files: 2001 } });
  expect(await read(many(6, 'data/#.raw', new Uint8Array(1_000_000)))).toMatchObject({ bytes: 0 });
});

test('a long list is shortened to folders and patterns that cover every entry', () => {
  const paths = [
    'img/a.png',
    'img/b/c.jpg',
    'src/a.gif',
    'src/b/b.gif',
    'src/a.ico',
    'src/b.ico',
    'x.bin',
    'y.so',
    'z.a',
  ];
  const short = grouped(
    paths.map((path) => ({ path, reason: 'binary' })),
    ['src/b/a.js'],
  );
  expect(short.map(({ path, count = 1 }) => `${path} ${count}`)).toEqual([
    'img/ 2',
    'src/**/*.gif 2',
    'src/*.ico 2',
    'x.bin 1',
    'y.so 1',
    'z.a 1',
  ]);
});

test('a zip loses its wrapping folder, and its links are not taken for files', async () => {
  const link = { os: 3, attrs: 0o120777 << 16 };
  const zip = zipSync({
    'shop-main/说明.md': strToU8('你好'),
    'shop-main/copy.md': [strToU8('说明.md'), link],
    'shop-main/out': [strToU8('../shop-main/说明.md'), link],
    '__MACOSX/._shop-main': PNG,
  });
  const origin = await zipOrigin('download.zip', new Blob([zip]));
  expect(origin.folder.name).toBe('shop-main');
  expect(await contentsOf(origin)).toEqual({
    files: { '说明.md': '你好', 'copy.md': '你好' },
    reasons: { out: 'link' },
  });
  expect(await zipOrigin('cut.zip', new Blob([zip.slice(0, 60)]))).toBeNull();
});

test('a zip with a password is refused, and not read as scrambled text', async () => {
  const zip = Buffer.from(zipSync({ 'a.js': new Uint8Array([97]) }, { level: 0 }));
  zip[zip.indexOf('PK\x01\x02') + 8] |= 1;
  expect(await zipOrigin('locked.zip', new Blob([zip]))).toBeNull();
  expect(() => readZip('locked.zip', zip)).toThrow(/damaged or encrypted/);
});

describe('secrets', () => {
  test('by name', () => {
    const secret = [
      '.env',
      '.env.local',
      'prod.env',
      'server.KEY',
      'id_ed25519',
      '.npmrc',
      'credentials.json',
      'secrets.yml',
    ];
    const ordinary = [
      '.env.example',
      'env.js',
      'secrets.py',
      'secrets.md',
      'id_rsa.pub',
      'keys.json',
      'credentials.ts',
    ];
    expect([...secret, ...ordinary].filter(hasSecretName)).toEqual(secret);
  });

  const fake = 'Fake1'.repeat(8);
  const header = ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ');
  test.each([
    ['a.js', `\nconst token = 'ghp_${fake}';`, 2],
    ['a.test.js', `sk-${fake}`, 1],
    ['a.json', `{ "key": "${header}\\n${fake}" }`, 1],
    ['a.py', `API_KEY = "${fake}"`, 1],
    ['a.yml', `url: postgres://app:${fake}@db.shop.io/shop`, 1],
    ['a.js', `fetch('https://example.com/data?appid=${fake}')`, 1],
    ['a.yml', `api_key: ${fake}`, 1],
    ['run.sh', `export AWS_SECRET_ACCESS_KEY=${fake}`, 1],
    ['a.py', `os.environ['API_KEY'] = '${fake}'`, 1],
    ['a.py', `KEY = os.environ.get('CANVAS_TOKEN', '7~${fake}')`, 1],
    ['a.py', `API_KEY: str = "${fake}.abc"`, 1],
    ['a.ipynb', JSON.stringify([`API_KEY = "${fake}"`]), 1],
    ['a.js', `process.env.API_KEY || '${fake}'`, 1],
    ['a.js', `{ Authorization: 'Bearer ${fake}' }`, 1],
    ['a.js', 'const token = decodeBase64UrlSafeToken(text);', null],
    ['a.py', 'token = "an_ordinary_long_name_for_version_2"', null],
    ['.env.example', `KEY=sk-${fake}`, 1],
    ['.env.example', `KEY=sk-${'x'.repeat(40)}`, null],
    ['test_a.py', `token = "${fake}"`, null],
    ['a.yml', 'url: postgres://app:postgres@db:5432/shop', null],
    ['a.py', `if text.startswith("${header}"):\n    token = os.environ["TOKEN"]`, null],
  ])('by content, in %s (%#)', (path, text, line) => expect(lineOfSecret(path, text)).toBe(line));
});

const SCENARIO = 'version: 1\nid: a\ntask: Go.\nmodel: [final: Done.]\n';
const CONFIGURATION = {
  'docker-compose.yml': 'version: "3"',
  'config.json': '{ "id": 1 }',
  'pnpm-lock.yaml': '',
};

test.each([
  ['code and configuration', true, { ...CONFIGURATION, 'a.js': '' }],
  ['configuration alone', true, { ...CONFIGURATION, 'README.md': '' }],
  [
    'settings that name a task and a model',
    true,
    { 'train.py': '', 'a.yaml': 'version: 1\ntask: a\nmodel: b' },
  ],
  ['a scenario.yaml of another program', true, { ...WRONG_SUM, 'scenario.yaml': 'steps: []' }],
  ['a project with a lesson in it', true, { ...WRONG_SUM, 'lesson/scenario.yaml': SCENARIO }],
  ['a project with a one-file lesson', true, { ...WRONG_SUM, ...withScript('vitest'), 'a.yaml': SCENARIO }],
  ['a scenario’s folder', false, { ...WRONG_SUM, 'scenario.yaml': SCENARIO }],
  ['a loose scenario with a script', false, { 'a.yaml': SCENARIO, 'agent.py': '' }],
  [
    'a loose scenario with its workspace',
    false,
    { 'a.yaml': `${SCENARIO}workspace: ws`, 'ws/a.test.js': '', 'package.json': '' },
  ],
  [
    'a course',
    false,
    { 'package.json': '', 'scripts/pack.js': '', 'a/scenario.yaml': '', 'a/workspace/a.test.js': '' },
  ],
  ['a broken scenario', false, { 'a.yaml': 'task: [', 'notes.txt': '' }],
  ['a broken scenario with its workspace', false, { 'a.yaml': 'id: a\ntask: [', 'workspace/a.js': '' }],
  ['a file of nonsense', false, { 'a.yaml': '{{{', 'README.md': '' }],
  ['nothing', false, {}],
])('%s is a repository: %s', async (_name, expected, files) => {
  const found = await survey(originOf(files));
  expect(isRepository(found, await suspectsIn(found))).toBe(expected);
});
