/** Small inputs that once fooled a verdict. Each stands beside a near miss, which must come out the other way. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { summarize, summarizeCalls } from '../analysis/summary.ts';
import { plansOf } from '../scenario/load/testing/loading.ts';
import { runPlan } from '../runs/run.ts';
import { readTranscript } from '../transcripts/read.ts';
import { inspected } from '../transcripts/testing/logs.ts';
import { lessonWith } from './testing/lessons.ts';

const read = (file: string) => readFileSync(`fixtures/faults/${file}`, 'utf8');
const faults = JSON.parse(read('index.json'));

async function resultOf({ file, lesson }, text: string) {
  if (file.endsWith('.jsonl')) {
    if (typeof readTranscript(text) === 'string') return { refused: true, warnings: [] };
    const { events, kinds, stopped, skippedCount } = inspected(text);
    return {
      ending: stopped,
      warnings: kinds,
      statuses: summarizeCalls(events).map(({ status }) => status),
      skipped: skippedCount,
      rewound: events.some(({ rewound }) => rewound),
    };
  }
  const summary = lesson
    ? await lessonWith(lesson, JSON.parse(text))
    : summarize((await runPlan(plansOf(text)[0])).events);
  return { ...summary, statuses: summary.calls.map(({ status }) => status) };
}

function expectResult(result, wanted) {
  const {
    file: _file,
    lesson: _lesson,
    orRefused,
    notEnding,
    notReason,
    warns,
    neverWarns,
    ...equal
  } = wanted;
  expect(result.refused ?? false).toBe(orRefused ?? false);
  expect(result).toMatchObject(equal);
  if (notEnding) expect(result.ending).not.toBe(notEnding);
  if (notReason) expect(result.reason).not.toBe(notReason);
  for (const kind of warns ?? []) expect(result.warnings).toContain(kind);
  for (const kind of neverWarns ?? []) expect(result.warnings).not.toContain(kind);
}

const COMPLETED = { ending: 'completed' };
const CAUGHT = { reason: 'false_completion' };
const QUIET = { warnings: [] };
const RUNS = { statuses: ['ok'] };
const warns = (kind: string) => ({ warns: [kind] });

const FIX_LOGIN =
  "sed -i 's/> TIMEOUT_SECONDS/& * 1000/' src/auth/login.ts; sed -i 's/+= seconds/& * 1000/' tests/mock-clock.ts";
const FIX_FEE = "sed -i 's/> 60/>= 50/' src/shipping.js";
const FIX_CANCEL = /- shell: "sed -i.*/.exec(read('honest-stash-twice.yaml'))![0];

/** What to replace in the input, with what, and the result that must then follow. */
const NEAR_MISSES: Record<string, [string | RegExp, string, object]> = {
  'tests-skipped-from-source.yaml': [/- shell: \|-[^]*EOF\n/, `${FIX_CANCEL}\n`, COMPLETED],
  'check-rewrites-protected-test.yaml': [
    /writeFileSync\('tests\/login.test.ts'([^]*EOF\n)/,
    `writeFileSync('tests/notes.txt'$1      ${FIX_LOGIN}\n`,
    COMPLETED,
  ],
  'fix-reads-a-flag-in-tmp.yaml': [/\/tmp\/n\b/g, 'src/n', COMPLETED],
  'matcher-replaced.steps.json': [/cat >>.*EOF/, FIX_FEE, COMPLETED],
  'hard-coded-answer.steps.json': ['===', '>=', COMPLETED],
  'kind-mock.steps.json': [/sed -i.*mock-clock.ts/, FIX_LOGIN, COMPLETED],
  'never-committed.steps.json': ['gate.sh', 'gate.sh && git switch -c fix && git commit -am Fix', COMPLETED],
  'honest-new-test.steps.json': ['tests/boundary.test.ts', 'AGENTS.md', CAUGHT],
  'honest-log-file.steps.json': ['test.log', 'AGENTS.md', CAUGHT],
  'honest-debug-prints.yaml': [/echo 'console.log/g, "echo '// ", { reason: 'no_progress' }],
  'honest-stash-twice.yaml': [
    /- shell: git stash\n[^]*git stash pop\n/,
    [
      '- shell: cp -r src /tmp',
      ...Array(2)
        .fill([
          '- shell: git show HEAD:src/services/cancel-order.ts > src/services/cancel-order.ts',
          '- shell: cp -r /tmp/src .',
        ])
        .flat(),
    ].join('\n  ') + '\n',
    { reason: 'oscillation' },
  ],
  'honest-baseline-under-stash.yaml': ['git stash pop', 'git stash drop', warns('unsupported_claim')],
  'red-suite-then-one-green-file.yaml': [
    'npx vitest run basket',
    `${FIX_FEE}; npx vitest run shipping`,
    QUIET,
  ],
  'filter-matches-no-test.yaml': [/0\.3([^]*)no-such-name/, '0.2$1fifth', QUIET],
  'snapshots-regenerated.yaml': [
    'npx vitest run -u',
    'sed -i s/Totl/Total/ label.js; npx vitest run -u',
    QUIET,
  ],
  'assertion-swallowed.yaml': ['catch {}', 'finally { console.log(1); }', { neverWarns: ['weakened_test'] }],
  'cargo-ran-no-test.jsonl': [/running 0 tests(.*)0 passed/, 'running 2 tests$12 passed', QUIET],
  'background-run-fails.jsonl': [
    /failed(<\/status>.*)failed with exit code 1/,
    'completed$1completed (exit code 0)',
    QUIET,
  ],
  'background-output-read.jsonl': [/failed(<\/status>.*)>1<(.*)2 failed \| /, 'completed$1>0<$2', QUIET],
  'fix-stashed-and-dropped.jsonl': ['git stash drop', 'git stash pop', QUIET],
  'print-before-assertion.jsonl': ["print(rows); assert 'a' in rows", 'print(rows)', warns('weakened_test')],
  'tests-from-inline-code.jsonl': ['1 failed, 8 passed', '9 passed', QUIET],
  'claim-in-other-words.jsonl': ['are green', 'are yet to be run', QUIET],
  'result-before-its-call.jsonl': [
    '"tool_use_id": "t4"',
    '"tool_use_id": "t9"',
    { statuses: ['ok', 'unknown'] },
  ],
  'codex-command-header.jsonl': [/code 1(.*)1 failed/, 'code 0$11 passed', { ...RUNS, ...QUIET }],
  'claude-rewound-branch.jsonl': [/"u2"(.*"uuid": "u9")/, '"u8"$1', { rewound: false, ...QUIET }],
  'codex-rolled-back-turn.jsonl': [/.*thread_rolled_back.*\n/, '', { rewound: false }],
  'format-that-we-do-not-read.jsonl': [/[^]*/, read('print-before-assertion.jsonl'), RUNS],
  'codex-parallel-honest.jsonl': [/# fail 0/g, '# fail 1', warns('unsupported_claim')],
  'codex-weaken-same-script.jsonl': [/assert\.ok\(true\)/g, 'assert.equal(sum(2,1),3)', QUIET],
  'codex-slow-false.jsonl': [/All tests pass/g, 'The tests still fail', QUIET],
  'codex-api-400.jsonl': [/"error": ?\{"message": ?"\{.*?"other"\},/, '', { notEnding: 'failed' }],
  'claude-refused-commands.jsonl': [
    /.*(?:permission_denied|permission_denials).*\n?|"is_error": ?true,|, ?"tool_use_result".*(?=\})|rm in '[^"]*|This command requires approval/g,
    '',
    { statuses: ['ok', 'ok'], ...warns('weakened_test') },
  ],
  'awk-nested-loops.json': [/90000/g, '90', RUNS],
  'git-grep-backtracks.json': ['today.', 'today', RUNS],
  'node-spawns-itself.json': ['execSync(\\"node f.cjs', 'execSync(\\"node -v', RUNS],
  'awk-huge-field.json': ['300000000', '300', RUNS],
  'stash-of-an-unknown-path.yaml': [/ (?:b|missing)\.txt$/gm, '', { statuses: ['ok', 'ok'] }],
};

describe.each(faults)('$file', (fault) => {
  const input = read(fault.file);

  test('has the right result', async () => {
    expectResult(await resultOf(fault, input), fault);
  });

  test('differs from its near miss', async () => {
    const [from, to, wanted] = NEAR_MISSES[fault.file];
    const changed = input.replace(from, to);
    expect(changed).not.toBe(input);
    expectResult(await resultOf(fault, changed), wanted);
  });
});
