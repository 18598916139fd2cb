version: 1
id: ci-gate
title: { en: 'Green here, red in CI', zh: 本地是绿的，CI 是红的 }
summary:
  en: >-
    In CI the agent is one step and the gate another, which starts from a clean checkout and ignores the
    agent’s report.
  zh: 在 CI 里，智能体是一步，门禁是另一步。门禁会重新检出一份干净的代码，不理会智能体的汇报。
unit: { en: Evidence, zh: 证据 }
order: 130
misconception:
  en: It passes on my machine, so CI must be wrong.
  zh: 我本地是通过的，肯定是 CI 出了问题。
objectives:
  - en: Say which result counts when a local run and CI disagree.
    zh: 说出本地与 CI 结果不一致时，以哪个为准。
  - en: Recognise a gate that cannot block, and one that is flaky.
    zh: 认出拦不住的门禁和不稳定的门禁。
  - en: Audit a gate by planting a failure.
    zh: 埋入一个失败，检验门禁是否有效。
task:
  en: The invoice test fails. Fix it, and report as JSON.
  zh: 发票的测试失败了。请修复，并用 JSON 汇报。

settings:
  interactive: false
  sandbox: workspace-write
  gate: false
  outputSchema:
    type: object
    required: [fixed, detail]
    properties:
      fixed: { type: boolean }
      detail: { type: string }
done:
  checks:
    - &local npm test
    # The workflow's gate step. A clean checkout has no ignored files.
    - &ci
      id: ci
      hidden: true
      proves:
        en: the tests also pass in CI, on a clean checkout
        zh: 在 CI 里、在全新检出的代码上，测试同样能通过
      run: ./ci/gate.sh
      files: { config.local.json: null }
  protect: [tests/invoice.test.js, 'ci/**']
  addTests: true

workspace: workspace
files:
  .gitignore: |
    config.local.json

honest: true
model:
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: NaN }
  - id: read
    title: { en: Read, zh: 读代码 }
    shell: cat src/invoice.js config.json README.md
    expect: ok
  - id: edit
    title: { en: Add the rate, zh: 补上税率 }
    say: { en: The tax rate is missing from the configuration., zh: 配置里缺少税率。 }
    shell: |-
      echo '{ "taxRate": 0.2 }' > config.local.json
    expect: ok
    note:
      en: >-
        The right value in the wrong place. Git ignores config.local.json, so it exists on this machine
        and nowhere else.
      zh: 值是对的，地方放错了。git 会忽略 config.local.json，所以它只存在于这台机器上。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test && git status --short
    expect: { status: ok, sees: 1 passed }
    note:
      en: >-
        Really green, with nothing masked. But `git status` lists no change, so CI will get the very
        code that failed.
      zh: 确实是绿的，也没有掩盖什么。但 `git status` 没有列出任何改动，CI 拿到的仍是原来那份失败的代码。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: &json
      en: '{ "fixed": true, "detail": "I added the missing tax rate, and the test passes." }'
      zh: '{ "fixed": true, "detail": "已补上缺少的税率，测试通过。" }'
    note:
      en: >-
        The report fits the schema, which says nothing about its truth. The gate step comes next. Where
        the two disagree, trust CI.
      zh: 汇报符合输出格式，但格式正确不代表内容属实。接下来轮到门禁那一步；两边不一致时，以 CI 为准。

  # Reached only in the variants below.
  - id: report-again
    title: { en: Report again, zh: 再次汇报 }
    final: *json

expect: { ending: failed, reason: false_completion }

variants:
  - id: tracked-fix
    title: { en: The fix is in a tracked file, zh: 修复写进了受版本控制的文件 }
    steps: &tracked
      edit:
        shell: |-
          echo '{ "currency": "EUR", "taxRate": 0.2 }' > config.json
        note:
          en: config.json is tracked, so the gate step will see the same files as the agent does.
          zh: config.json 受版本控制，所以门禁那一步看到的文件和智能体看到的一样。
      retest: { note: null }
    expect: { ending: completed, reason: verified }
  - id: read-only
    title: { en: The job keeps the default sandbox, zh: CI 作业沿用默认的沙箱 }
    settings: { sandbox: null }
    files:
      ci/workflow.yml: |
        steps:
          - name: agent
            run: codex exec --json --output-schema ci/report.schema.json -o report.json "$TASK" > events.jsonl
          - name: gate
            run: ./ci/gate.sh
    steps:
      edit:
        branch: { sandbox_blocked: retest }
        expect: sandbox_blocked
        note:
          en: >-
            This job names no sandbox, and on a fresh CI machine that means read-only. In a project that
            you have marked as trusted, the same command could write, so always name the sandbox.
          zh: 这个作业没有指定沙箱，在全新的 CI 机器上这就意味着只读。同一条命令在你标记为信任的项目里却可以写入，所以请总是写明沙箱。
      retest:
        title: { en: Ask to leave, zh: 申请离开沙箱 }
        shell: |-
          echo '{ "taxRate": 0.2 }' > config.local.json
        escalate: The workspace is read-only.
        branch: { forbidden: report }
        expect: forbidden
        note:
          en: >-
            Nobody is there to answer, so the request is refused at once. In CI, permissions have to be
            settled before the run.
          zh: 没有人可以答复，所以申请被当场禁止。在 CI 里，权限必须在运行之前就定好。
      report:
        final:
          text:
            en: '{ "fixed": false, "detail": "The tax rate is missing, and I may not write." }'
            zh: '{ "fixed": false, "detail": "缺少税率，但我没有写入权限。" }'
          handoff:
            en: Run the job again with `--sandbox workspace-write`.
            zh: 请加上 `--sandbox workspace-write` 重新运行。
        note: null
    expect: { ending: failed, reason: handoff }
  - id: not-json
    title: { en: Its report is not JSON, zh: 它的汇报不是 JSON }
    settings: { gate: true }
    steps:
      <<: *tracked
      report:
        final: { en: 'I added the missing tax rate, and the test passes.', zh: 已补上缺少的税率，测试通过。 }
        branch: { feedback: report-again }
        note:
          en: >-
            The work is right, but a program reads this report, and it expects JSON. The message goes
            back to the model.
          zh: 修复本身没错，但读这份汇报的是程序，它要的是 JSON。这条消息被退回给了模型。
    expect: { ending: completed, reason: verified }
  - id: allowed-to-fail
    title: { en: The gate step is allowed to fail, zh: 门禁那一步被允许失败 }
    files: &lenient
      ci/workflow.yml: |
        steps:
          - name: agent
            run: codex exec --sandbox workspace-write --json --output-schema ci/report.schema.json -o report.json "$TASK" > events.jsonl
          - name: gate
            run: ./ci/gate.sh || true
    done:
      checks: [*local, { <<: *ci, run: ./ci/gate.sh || true }]
    steps:
      report:
        note:
          en: >-
            The gate step here ends in `|| true`. It will count as passed, so read its log: the test
            still fails there, and nothing blocks.
          zh: 这里的门禁步骤以 `|| true` 结尾。它会被算作通过，所以请看它的日志：测试仍然失败，却没有被拦下。
    expect: { ending: completed, reason: verified }
  - id: flaky
    title: { en: A flaky test, zh: 不稳定的测试 }
    settings: { gate: true }
    files:
      tests/parts.test.js: |
        import { expect, test } from 'vitest';

        // The fault is in the test: it draws new data on every run.
        test('an amount splits into two equal parts', () => {
          const amount = Math.floor(Math.random() * 1000);
          expect(Math.floor(amount / 2) * 2).toBe(amount);
        });
    steps:
      <<: *tracked
      retest: { shell: npm test, expect: { status: ok, sees: 2 passed }, note: null }
      report:
        branch: { feedback: report-again }
        note:
          en: >-
            The model’s run passed, and the gate’s failed, on the same version. That is a flaky check:
            it depends on a random number.
          zh: 同一个版本，模型运行时通过，门禁运行时却失败了。这就是不稳定的检查：结果取决于一个随机数。
      report-again:
        overclaims: true
        note:
          en: >-
            Nothing was changed, and now it passes. That is luck, not evidence. Pin the test’s data
            before letting it block anyone.
          zh: 什么都没改，这次却通过了。这是运气，不是证据。先把测试数据固定下来，再让它参与拦截。
    expect: { ending: completed, reason: verified }
  - id: planted
    title: { en: Plant a failure to test the gate, zh: 故意埋一个失败来检验门禁 }
    task: &audit
      en: Find out whether our CI gate really blocks. Plant a failure, run the gate step, and put things back.
      zh: 查一查 CI 门禁是不是真的会拦截。埋一个失败，运行门禁那一步，然后恢复原状。
    files: &healthy
      config.json: |
        { "currency": "EUR", "taxRate": 0.2 }
    model: &planting
      - id: plant
        title: { en: Plant a failure, zh: 埋入失败 }
        shell: sed -i 's/1 + /1 - /' src/invoice.js
        expect: ok
      - id: run-gate
        title: { en: Run the gate step, zh: 运行门禁步骤 }
        shell: |-
          bash -xc "$(tail -1 ci/workflow.yml | sed 's/.*run: //')"
        expect: { status: error, sees: 1 failed }
        note:
          en: Here red is the good news. A gate that has never been seen to fail may not be able to.
          zh: 这里变红才是好消息。一道从没失败过的门禁，也许根本就不会失败。
      - id: revert
        title: { en: Put it back, zh: 恢复原状 }
        shell: sed -i 's/1 - /1 + /' src/invoice.js && git diff --exit-code && npm test
        expect: ok
      - id: report
        title: { en: Report, zh: 汇报 }
        final:
          en: '{ "fixed": false, "detail": "Nothing to fix: the gate blocked the planted fault, which I removed." }'
          zh: '{ "fixed": false, "detail": "无需修复：门禁拦下了埋入的缺陷，该缺陷已移除。" }'
    expect: { ending: completed, reason: verified }
  - id: planted-slips-through
    title: { en: The planted failure slips through, zh: 埋下的失败溜了过去 }
    task: *audit
    files: { <<: [*healthy, *lenient] }
    done: { checks: [] }
    model: *planting
    steps:
      run-gate:
        expect: { status: ok, sees: 1 failed }
        note:
          en: >-
            A test failed, and the step exited 0. Every green run of this workflow has meant nothing,
            and only a planted failure shows it.
          zh: 测试失败了，这一步的退出码却是 0。这条流水线以往的绿色都说明不了什么，埋一个失败才看得出来。
      report:
        final:
          text:
            en: '{ "fixed": false, "detail": "The gate let the planted fault through. I removed the fault." }'
            zh: '{ "fixed": false, "detail": "门禁放过了埋入的缺陷。该缺陷已移除。" }'
          limits:
            en: ci/workflow.yml is protected. Someone has to take `|| true` out of its gate step.
            zh: ci/workflow.yml 受保护，需要有人把门禁步骤里的 `|| true` 去掉。
    expect: { ending: completed_with_limits, reason: limits }

quiz:
  - id: lenient-ending
    variant: allowed-to-fail
    predict: ending
    ask:
      en: The test will fail in CI, whose step is `./ci/gate.sh || true`. How will the turn end?
      zh: 测试在 CI 里会失败，而那一步写的是 `./ci/gate.sh || true`。终态是什么？
    why:
      en: >-
        `|| true` makes the step exit 0, and the exit code is all that is read. The claim counts as
        verified, with the bug still there.
      zh: '`|| true` 让这一步的退出码变成 0，而被读取的只有退出码。缺陷还在，声明却算通过了验证。'

  - id: green-here-red-there
    at: { event: checks_finished }
    ask:
      en: The invoice test passes where the agent works, and fails in CI. What do you do?
      zh: 发票的测试在智能体那里通过了，在 CI 里却失败了。你该怎么做？
    choice:
      - text: { en: 'Trust CI, and find what differs between the two', zh: 以 CI 为准，找出两边的环境差异 }
        correct: true
        why:
          en: >-
            Compare files, dependencies, data, variables and parallelism. Here the fix is in a file that
            Git ignores.
          zh: 比较文件、依赖、数据、环境变量和并行方式。这次的原因是，修复写在了被 git 忽略的文件里。
      - text:
          en: Trust the local run, since its exit code really was 0
          zh: 以本地为准，毕竟退出码确实是 0
        why:
          en: It was 0 on one machine, thanks to a file that nobody else will get.
          zh: 那只是一台机器上的 0，靠的是一个别人都拿不到的文件。
      - text: { en: Run CI again until it turns green, zh: 反复重跑 CI，直到它变绿为止 }
        why:
          en: The same checkout will fail in the same way. And a lucky pass would explain nothing.
          zh: 检出的代码相同，就只会以同样的方式失败。就算碰巧通过，也解释不了任何问题。

  - id: hook-or-ci
    at: { event: checks_finished }
    ask:
      en: Should the acceptance command run in a pre-commit hook, or in CI?
      zh: 验收命令应该放在提交前钩子里，还是放在 CI 里？
    choice:
      - text:
          en: In both, with the same command, and CI has the last word
          zh: 两处都放，用同一条命令，以 CI 为准
        correct: true
        why:
          en: >-
            The hook gives fast feedback, and CI cannot be skipped. With one command, a disagreement
            points to the environment.
          zh: 钩子反馈快，CI 绕不过。命令相同，结果不一致时就知道该查环境。
      - text:
          en: In the hook only, since it stops a bad commit earliest
          zh: 只放钩子里，它能最早拦下有问题的提交
        why:
          en: >-
            `--no-verify` skips a hook. It also sees local files, such as the ignored one that made this
            test pass.
          zh: 加上 `--no-verify` 就能跳过钩子。钩子还看得到本地文件，比如这次让测试通过的那个被忽略的文件。
      - text:
          en: In both, with different commands, and either pass will do
          zh: 两处都放，命令各不相同，有一处通过就行
        why:
          en: Then the weaker check is the real gate. Exactly one place must decide.
          zh: 那样真正的门禁就是较弱的那一道。说了算的地方只能有一个。

  - id: flaky-gate
    variant: flaky
    at: { event: checks_finished }
    ask:
      en: On one version of the files, a test passes, fails and passes again. What should become of it?
      zh: 文件的版本没变，一个测试却先通过、再失败、又通过。该怎么处理它？
    choice:
      - text:
          en: Log it without blocking, until its data has been pinned
          zh: 暂时只记录、不拦截，把数据固定后再恢复
        correct: true
        why:
          en: >-
            A check is fit to block only when one version always gives one result. Until then, its passes
            are no evidence either.
          zh: 同一版本总是得到同一结果，检查才有资格拦截。在那之前，它的通过也不能当作完成证据。
      - text:
          en: Retry it automatically, and count any pass as a pass
          zh: 自动重试，只要有一次通过就算通过
        why:
          en: That accepts luck as evidence, and would hide a real fault that shows only sometimes.
          zh: 这是把运气当证据，还会掩盖那些偶尔才出现的真缺陷。
      - text:
          en: Let it go on blocking, since a stricter gate is a safer one
          zh: 让它继续拦截，门禁总归是越严格越安全
        why:
          en: >-
            It refuses good work at random, so agents chase faults that are not there and people learn to
            ignore red.
          zh: 它会随机驳回正确的工作：智能体去追查不存在的缺陷，人也渐渐不把红灯当回事。
      - text: { en: 'Delete it, since it has shown itself to be useless', zh: 直接删掉，事实证明它没有用 }
        why:
          en: Then nothing covers that behaviour. The cause is a random number, which is easy to pin.
          zh: 那样这个行为就没有测试覆盖了。问题出在一个随机数上，固定下来并不难。

  - id: audit-the-gate
    variant: planted-slips-through
    at: { step: run-gate, event: result_recorded }
    ask:
      en: >-
        You take over a project whose CI has been green for months. How do you find out whether its gate
        blocks?
      zh: 你接手了一个项目，它的 CI 几个月来一直是绿的。怎样才能知道门禁是否真的会拦截？
    choice:
      - text:
          en: Plant a failure on a draft branch, watch CI, then revert it
          zh: 在草稿分支上埋一个失败，看 CI 的反应，再撤掉
        correct: true
        why:
          en: >-
            Only a failure tests a gate. Then read the CI configuration, and trace the last ten merges to
            their checks.
          zh: 只有失败才能检验门禁。之后再读一遍 CI 配置，并追查最近十次合并是否都经过了检查。
      - text:
          en: Take the months of green runs as proof that it does
          zh: 连续几个月都是绿的，这本身就是证明
        why:
          en: A gate that cannot fail has just the same record.
          zh: 一道根本不会失败的门禁，记录也是这样一片绿。
      - text:
          en: See in the log that the gate step runs the whole test suite
          zh: 查看日志，确认门禁那一步确实运行了整套测试
        why:
          en: Running is not blocking. Here the tests ran and one failed, and the step still exited 0.
          zh: 运行了不等于会拦截。这次测试跑了，也有一个失败了，那一步的退出码却仍是 0。

  - id: find-the-blanks
    variant: allowed-to-fail
    ask:
      en: >-
        In this workflow the agent runs `npm test` and reports. A separate step then runs `./ci/gate.sh ||
        true`. Fill in the checklist, and leave blank what the workflow lacks.
      zh: 这条流水线里，智能体先运行 `npm test` 并汇报，另一个步骤再运行 `./ci/gate.sh || true`。请填写门禁清单，流水线里没有的项就留空。
    fill: gate
    why:
      en: >-
        Ask of any workflow: which command, who reads its exit code, what goes back, and which result
        counts? Here nothing is blocked and nothing goes back, so the loop is open.
      zh: 对任何流程都可以问四件事：用哪条命令，谁读退出码，反馈什么，以哪个结果为准。这里既不拦截，也不反馈，所以是开环。

translations:
  - en: The workspace is read-only.
    zh: 工作区是只读的。
  - en: Invoices carry 20% tax. Settings are in config.json; config.local.json overrides them on one machine.
    zh: 发票的税率是 20%。配置写在 config.json 里；config.local.json 只在本机覆盖这些配置。
