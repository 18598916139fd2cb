import type { Entry } from '../entry.ts';

export const gateNotes: readonly Entry[] = [
  {
    id: 'tests-passed',
    name: ['What “the tests passed” can mean', '“测试通过了”可能是什么意思'],
    en: 'To find out which, ask for the version, command, exit code and summary, and run it again. The version is the part most easily left out.',
    zh: '想知道是哪一种，就请对方给出版本、命令、退出码和摘要，再自己重跑一遍。最容易漏掉的是版本。',
    points: [
      {
        en: ['All of them passed', 'This is what you heard.'],
        zh: ['全部通过', '这是你以为的意思。'],
      },
      {
        en: ['Some of them passed', 'Only one file was run.'],
        zh: ['一部分通过', '其实只跑了一个文件。'],
      },
      {
        en: ['Some failed', 'The failures were put down to the environment, or judged not to matter.'],
        zh: ['有的没通过', '但被归咎于环境，或被认为无关紧要。'],
      },
    ],
    see: ['self-report', 'evidence-pack'],
    run: 'fake-green',
  },
  {
    id: 'reading-exit-codes',
    name: ['Reading an exit code', '怎样读退出码'],
    en: 'Read it at once, since the next command overwrites it.',
    zh: '要马上读，下一条命令就会把它覆盖。',
    points: [
      {
        en: ['In bash', 'Run `echo "exit=$?"`.'],
        zh: ['在 bash 里', '运行 `echo "exit=$?"`。'],
      },
      {
        en: [
          'In a pipe',
          '`npm test | tee log` returns the code of `tee`, unless `set -o pipefail` came first.',
        ],
        zh: ['在管道里', '`npm test | tee log` 返回的是 `tee` 的退出码，除非事先执行了 `set -o pipefail`。'],
      },
      {
        en: ['In PowerShell', 'Read `$LASTEXITCODE`, and make the script stop when it is not 0.'],
        zh: ['在 PowerShell 里', '读取 `$LASTEXITCODE`，不为 0 时要自己让脚本停下。'],
      },
    ],
    see: ['exit-code', 'masked-exit-code'],
    run: 'fake-green/pipefail',
  },
  {
    id: 'where-gates-sit',
    name: ['Where a gate sits, and which one counts', '门禁放在哪里，以哪个为准'],
    en: 'Run the same command in each place, and let exactly one have the last word.',
    zh: '各处运行同一条命令，但只能有一处说了算。',
    points: [
      {
        en: ['A wrapper script', 'It checks as soon as the agent stops, but only if someone uses it.'],
        zh: ['包装脚本', '智能体一停就检查，但前提是有人用它。'],
      },
      {
        en: ['A pre-commit hook', 'It is quick, and can be skipped.'],
        zh: ['提交前钩子', '反馈快，但可以跳过。'],
      },
      {
        en: [
          'CI',
          'Once it is required for a merge, the author cannot go round it. This is the one that counts.',
        ],
        zh: ['CI', '设为合并的必要条件后，作者就绕不过去。以它为准。'],
      },
      {
        en: [
          'Green here, red there',
          'Believe CI. Compare dependencies, database state, parallelism and environment variables.',
        ],
        zh: ['本地绿，CI 红', '相信 CI，再比较两边的依赖、数据库状态、并行方式和环境变量。'],
      },
    ],
    see: ['gate', 'ci', 'pre-commit-hook'],
    run: 'shop-gate/no-verify',
  },
  {
    id: 'good-checks',
    name: ['What makes a good check', '什么样的检查才算好'],
    en: 'A gate is only as good as what it runs. If defects get past it, add coverage.',
    zh: '门禁的好坏取决于它运行的检查。有缺陷漏过去，就补充覆盖。',
    points: [
      {
        en: ['It has been red', 'See it fail before the fix, or you do not know that it can.'],
        zh: ['见过它变红', '修复之前先看它失败一次，否则无从知道它会不会失败。'],
      },
      {
        en: ['It covers the risk', 'Test what must be refused, and also what must still work.'],
        zh: ['覆盖风险', '既测必须拒绝的情况，也测必须照常工作的情况。'],
      },
      {
        en: [
          'It asserts the outcome',
          'Reading the order back proves more than seeing that `save` was called.',
        ],
        zh: ['断言结果', '把订单读回来核对，比确认 `save` 被调用过更有说服力。'],
      },
      {
        en: ['Someone has read it', 'Read an agent’s assertions, above all on money, state and permissions.'],
        zh: ['有人读过', '智能体写的断言要读一遍，涉及金额、状态和权限的尤其如此。'],
      },
      {
        en: [
          'It is easy to find',
          'Keep a table of five or six lines, from the kind of change to the command to run.',
        ],
        zh: ['容易找到', '备一张五六行的表，写明哪类改动该跑哪条命令。'],
      },
    ],
    see: ['check', 'assertion'],
    run: 'shop-gate/refuse-everything',
  },
  {
    id: 'taming-a-flaky-check',
    name: ['Taming a flaky check', '对付不稳定的检查'],
    en: 'A gate that fails at random teaches everyone to run it again until it passes.',
    zh: '随机失败的门禁，只会教大家一遍遍重跑，直到通过为止。',
    points: [
      {
        en: [
          'Remove the chance',
          'Pin dependencies, start from fixed data, and isolate tests from each other.',
        ],
        zh: ['消除偶然因素', '锁定依赖，固定初始数据，让用例互不影响。'],
      },
      {
        en: [
          'Until then',
          'Let it run and be logged without blocking. This is temporary, and its result is no evidence of completion.',
        ],
        zh: ['在那之前', '让它照常运行并留下记录，但不拦截。这只是权宜之计，它的结果不能当作完成证据。'],
      },
    ],
    see: ['flaky', 'gate'],
    run: 'ci-gate/flaky',
  },
];
