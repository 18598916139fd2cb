import { describe, expect, test } from 'vitest';
import { inspectCommand } from './inspect.ts';

describe('parts', () => {
  test('literal words split at every plain operator, without their quotes', () => {
    expect(inspectCommand(`ls -l && echo "no" | cat; a\\ b 'c d' || true\ngit log HEAD~1`).parts).toEqual([
      ['ls', '-l'],
      ['echo', 'no'],
      ['cat'],
      ['a b', 'c d'],
      ['true'],
      ['git', 'log', 'HEAD~1'],
    ]);
  });

  test.each([
    'echo no > log',
    'echo no 2>&1',
    'ls $(echo no)',
    'echo "$HOME"',
    'X=1 echo no',
    '(echo no)',
    'if true; then echo no; fi',
    'rm *.ts',
    'echo {a,b}',
    'ls ~',
    'sleep 1 &',
    '! true',
    'cat <<E\nx\nE',
    'echo "unterminated',
    'echo a; fi',
  ])('%s does not split', (command) => {
    expect(inspectCommand(command).parts).toBeNull();
  });
});

describe('commands', () => {
  test.each([
    'rm -f x > log',
    'echo $(rm -f x)',
    'echo "`rm -f x`"',
    'Y=$(rm -f x)',
    'for i in 1; do (rm -f x); done',
    'f() { rm -f x; }',
    'cat <(rm -f x)',
    'cat <<E\n$(rm -f x)\nE',
    `bash -lc 'ls && rm -f x'`,
    `env A=1 /bin/sh -c "eval 'rm -f x'"`,
    `trap 'rm -f x' EXIT`,
  ])('finds the removal in %s', (command) => {
    expect(inspectCommand(command).commands).toContainEqual(['rm', '-f', 'x']);
  });

  test('quoted text is not a command', () => {
    expect(inspectCommand(`echo '$(rm -f x)' $HOME/*.ts`).commands).toEqual([
      ['echo', '$(rm -f x)', '$HOME/*.ts'],
    ]);
  });
});
