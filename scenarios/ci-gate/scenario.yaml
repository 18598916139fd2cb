version: 1
id: ci-gate
title: { en: 'Green here, red in CI', zh: 本地是绿的，CI 是红的 }
summary:
  en: >-
    Passing where the agent works is not passing. In CI the agent is one step and the gate is another,
    which starts from a clean checkout and ignores the agent’s report.
  zh: 在智能体那里通过，不等于真的通过。在 CI 里，智能体是一步，门禁是另一步：它从干净的检出开始，不理会智能体的汇报。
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
    - &ci { id: ci, hidden: true, run: ./ci/gate.sh, files: { config.local.json: null } }
  protect: ['tests/**', 'ci/**']

workspace: workspace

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
          en: A non-interactive run is read-only unless the job says otherwise.
          zh: 非交互运行默认只读，除非作业里另有设置。
      retest:
        title: { en: Ask to leave, zh: 申请出沙箱 }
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
          zh: 活干对了，但读这份汇报的是程序，它要的是 JSON。这条消息被退回给了模型。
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
    title: { en: A flaky test, zh: 时好时坏的测试 }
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
          zh: 同一个版本，模型跑通过了，门禁跑却失败了。这就是不稳定的检查：结果取决于一个随机数。
      report-again:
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
