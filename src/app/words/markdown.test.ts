import { expect, test } from 'vitest';
import { markdownOf } from './markdown.ts';
import { code } from '../../language/rich.ts';

test('text cannot become markup, or close its own fence', () => {
  const markdown = markdownOf('Record', [
    {
      facts: [
        ['Said', '<b>[x](y)</b>\n# no'],
        ['Ran', [code('echo `a`'), code('ls')]],
        ['Empty', []],
      ],
      log: '```\nout',
    },
  ]);
  expect(markdown).toBe(
    [
      '# Record',
      '',
      String.raw`- **Said**: \<b\>\[x\](y)\</b\> \# no`,
      '- **Ran**:',
      '  - `` echo `a` ``',
      '  - `ls`',
      '',
      '````text\n```\nout\n````\n',
    ].join('\n'),
  );
});
