import { expect, test } from 'vitest';
import { Bench } from '../../../testing/bench.ts';

const FILES = {
  'args.mjs': 'console.log(process.argv.slice(1), process.env.NAME)',
  'typed.ts':
    'import { twice } from "./lib/twice.js";\nconst n: number = twice(2);\nconsole.log(n, typeof require);',
  'lib/twice.ts': 'export const twice = (n: number): number => n * 2;',
  'broken.js': 'const a = 1;\nconst a = 2;',
  'throws.ts':
    'function check(n: number): void {\n  const limit: number = 1; throw new RangeError("too big");\n}\ncheck(2);',
  'space.ts': 'namespace Shapes {\n  export const sides = 3;\n}',
  'both.js': 'console.log(1); console.error(2); console.log(3)',
  'esm/package.json': '{ "type": "module" }',
  'esm/old.js': 'require("fs")',
  '.env': '# A comment\nNAME="from file"\n',
};

test.each([
  ['NAME=x node args -a b', "[ '/workspace/args.mjs', '-a', 'b' ] x\n"],
  ['node --env-file=.env args.mjs', "[ '/workspace/args.mjs' ] from file\n"],
  ['tsx typed.ts', '4 function\n'],
  ['node --import tsx typed.ts', '4 undefined\n'],
  ['node -p "const a = [1]; ({ a, b: path.basename(process.cwd()) })"', "{ a: [ 1 ], b: 'workspace' }\n"],
  [`node -e 'import { EOL } from "os"; console.log(await Promise.resolve(EOL.length))'`, '1\n'],
  ['echo "console.log(1 + 1)" | node', '2\n'],
  [`echo hi | node -p 'fs.readFileSync(0, "utf8").trim()'`, 'hi\n'],
  [
    `printf 'a\\nb\\n' | node -e 'readline.createInterface({ input: process.stdin }).on("line", console.log)'`,
    'a\nb\n',
  ],
  [`echo hi | node -e 'process.stdin.on("data", (chunk) => console.log(chunk.length))'`, '3\n'],
  ['node both.js 2>&1', '1\n2\n3\n'],
  ['node --check both.js', ''],
])('%s', async (command, stdout) => {
  expect(await Bench.with(FILES).shell(command)).toMatchObject({ exitCode: 0, stdout, stderr: '' });
});

test.each([
  ['node nowhere.js', 1, "Cannot find module '/workspace/nowhere.js'"],
  [
    'node broken.js',
    1,
    "SyntaxError: Identifier 'a' has already been declared\n    at /workspace/broken.js:2:7",
  ],
  ['node -c broken.js', 1, 'broken.js:2:7'],
  [
    'tsx throws.ts',
    1,
    'RangeError: too big\n    at check (/workspace/throws.ts:2:34)\n    at /workspace/throws.ts:4:1',
  ],
  ['tsx space.ts', 1, 'A namespace that holds values is not simulated'],
  ['node esm/old.js', 1, 'require is not defined'],
  [`node -e 'require("left-pad")'`, 1, "Cannot find module 'left-pad'"],
  ['node --inspect both.js', 9, '--inspect is not simulated'],
  ['node -e', 9, '-e requires an argument'],
])('%s fails', async (command, exitCode, message) => {
  expect(await Bench.with(FILES).shell(command)).toMatchObject({
    exitCode,
    stderr: expect.stringContaining(message),
  });
});
