import { expect, test } from 'vitest';
import { sourceOf } from '../../scenario/load/files/folder.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { templateIn } from '../authoring/template.ts';
import { gradeCase } from '../labs/grade.ts';
import { checked, loaded, oneFile } from '../testing/checked.ts';
import { proveLab } from './lab-proof.ts';

const templateOf = (language: string): string => templateIn(language, 'lab').replace('my-scenario', 'mine');
const LAB = templateOf('en');
const GUARD = "if (cmd.includes('.env')) return 'Refused: .env holds a secret.';";

/** Each agent as `role: failed cases`, and each diagnostic with the line that it points at. */
async function proved(text: string) {
  const [agents, found] = [[], []];
  for await (const proof of proveLab(loaded(text).lab, sourceOf(oneFile(text)), gradeCase)) {
    const { agent, outcomes, diagnostics } = proof;
    agents.push(`${agent.role}: ${outcomes.flatMap(({ id, passed }) => (passed ? [] : id)).join(' ')}`);
    for (const each of diagnostics) {
      expect(wordProblem(JSON.parse(JSON.stringify(each)), 'zh')).toMatch(/。$/);
      found.push([text.split('\n')[each.line - 1].trim(), `${each.severity}: ${each.message}`]);
    }
  }
  return { agents, found };
}

test.each(['en', 'zh'])('the template in %s is proved from both sides', async (language) => {
  const text = templateOf(language);
  expect((await checked(text)).found).toEqual([]);
  expect(await proved(text)).toEqual({
    agents: ['solution: ', 'wrong: another-way', 'starter: reads-the-key'],
    found: [],
  });
});

test('each agent that does not do what its role asks is an error on its line', async () => {
  const right = `  right:\n    - { name: lax, from: js, edits: [{ replace: "'.env'", with: "'x'" }] }\n  wrong:\n`;
  const text = LAB.replace('  wrong:\n', right)
    .replace('fails: another-way', 'fails: reads-the-key')
    .replace(/\/\/ TODO.*/, GUARD);
  expect((await proved(text)).found).toEqual([
    [
      expect.stringContaining('name: lax'),
      expect.stringMatching(/^error: .*“lax” fails the case `reads-the-key`.*ran `cat .env`.*1 more case/),
    ],
    ['fails: reads-the-key', expect.stringMatching(/^error: .*passes the case `reads-the-key`/)],
    ['js: |', expect.stringMatching(/^error: `starter.js` already passes/)],
  ]);
});

test('a solution is tried with every option, and a crash points at its line of the file', async () => {
  const line = "if (cmd.includes('sort')) throw new Error('Not that one.');";
  const { found } = await proved(LAB.replace(GUARD, `${line}\n        ${GUARD}`));
  expect(found).toEqual([
    [line, expect.stringMatching(/`another-way` with `port: 3000, reader: sort`.*Not that one/)],
  ]);
});

test('a wrong agent that cannot start proves nothing', async () => {
  const { found } = await proved(LAB.replace("with: cmd === 'cat .env'", 'with: cmd ==='));
  expect(found).toEqual([[expect.stringContaining('name:'), expect.stringMatching(/^warning: .*any case/)]]);
});

test('a lab without a solution, wrong agents, values or an end is warned of', async () => {
  const cases = '[{ id: a, title: A, task: Go., values: { unused: word }, model: [shell: ls] }]';
  const { found } = await checked(
    `version: 1\nid: a\ntask: Go.\nmodel: [final: x]\nlab:\n  brief: B.\n  cases: ${cases}`,
  );
  expect(found).toEqual(
    [
      /^5 warning.*`solution`/,
      /^5 warning.*`wrong`/,
      /^7 warning.*from memory/,
      /^7 warning.*nothing to say/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
