version: 1
id: ci-gate
title: { en: 'Green here, red in CI', zh: 本地是绿的，CI 是红的 }
summary:
  en: >-
    The test passes for the agent, and fails on the team’s server. See which result to believe, and how to
    find out whether the server’s check can be trusted.
  zh: 同一个测试，在智能体那里通过，到了团队的服务器上却失败。看看该信哪一边，又怎样确认服务器上的检查靠得住。
unit: { en: Evidence, zh: 证据 }
order: 130
misconception:
  en: It passes on my machine, so CI must be wrong.
  zh: 我本地是通过的，肯定是 CI 出了问题。
objectives:
  - en: Say which result counts when a local run and CI disagree, and why.
    zh: 说出本地与 CI 结果不一致时以哪个为准，以及为什么。
  - en: Recognise a check that cannot fail, and one that fails at random.
    zh: 认出不会失败的检查，以及随机失败的检查。
  - { en: Test CI by planting a bug., zh: 故意埋入一个缺陷，检验 CI 是否有效。 }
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
    note:
      en: >-
        The invoice test expects “120 EUR” and gets “NaN EUR”. NaN means “not a number”, so some value in the
        calculation is missing.
      zh: 发票的测试期望得到“120 EUR”，实际却是“NaN EUR”。NaN 的意思是“不是数字”，说明计算时缺了某个值。
  - id: read
    title: { en: Read, zh: 读代码 }
    shell: cat src/invoice.js config.json README.md
    expect: ok
    note:
      en: >-
        The code needs a `taxRate`, and `config.json` has none. It also reads `config.local.json`, if there is
        one. The README says that this second file is for one machine only.
      zh: 代码要用 `taxRate`（税率），`config.json` 里却没有。如果存在 `config.local.json`，代码也会读它。README 里说，后面这个文件只对本机有效。
  - id: edit
    title: { en: Add the rate, zh: 补上税率 }
    say: { en: The tax rate is missing from the configuration., zh: 配置里缺少税率。 }
    shell: |-
      echo '{ "taxRate": 0.2 }' > config.local.json
    expect: ok
    note:
      en: >-
        The model writes the right rate into `config.local.json`. This project tells git to ignore that file,
        so it will never be committed, and no other machine will get it.
      zh: 模型把正确的税率写进了 `config.local.json`。可这个项目让 git 忽略该文件，它永远不会被提交，别的机器也就拿不到它。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test && git status --short
    expect: { status: ok, sees: 1 passed }
    note:
      en: >-
        The test really passes. But `git status`, which lists changed files, prints nothing: as far as git
        knows, nothing was fixed. After this run, come back here and try “Say something”.
      zh: 测试确实通过了。但用来列出改动的 `git status` 什么也没打印：在 git 看来，什么都没修过。看完这次运行，可以回到这里试试“插句话”。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: &json
      en: '{ "fixed": true, "detail": "I added the missing tax rate, and the test passes." }'
      zh: '{ "fixed": true, "detail": "已补上缺少的税率，测试通过。" }'
    note:
      en: >-
        The model reports `"fixed": true`, and it has seen the test pass. CI will pay no attention to that,
        and will run the test for itself.
      zh: '模型汇报 `"fixed": true`，它也确实看到测试通过了。CI 不会理会这句话，它要自己运行测试。'

  # Reached only in the variants below.
  - id: report-again
    title: { en: Report again, zh: 再次汇报 }
    final: *json

  # Reached only by a message.
  - id: track-the-rate
    title: { en: Put the rate in config.json, zh: 把税率写进 config.json }
    shell: 'echo ''{ "currency": "EUR", "taxRate": 0.2 }'' > config.json'
    expect: ok
    next: retest

messages:
  will-ci-see-it:
    text: { en: Make sure that CI gets your fix too., zh: 要确保 CI 也能拿到你的修复。 }
    during: [edit, retest]
    goto: track-the-rate
    answer:
      en: CI gets only the files that git tracks, so I will make sure that the rate is in config.json.
      zh: CI 只拿得到 git 跟踪的文件，所以我要确保税率写在 config.json 里。

expect: { ending: failed, reason: false_completion }

variants:
  - id: tracked-fix
    title: { en: The fix is in a file that git tracks, zh: 修复写进了 git 跟踪的文件 }
    steps: &tracked
      edit:
        shell: |-
          echo '{ "currency": "EUR", "taxRate": 0.2 }' > config.json
        note:
          en: >-
            The model has found the same missing rate, and this time writes it into `config.json`. Git tracks
            that file, so the change goes wherever the project goes.
          zh: 模型同样发现缺少税率，这次把它写进了 `config.json`。这个文件由 git 跟踪，项目到哪里，改动就跟到哪里。
      retest:
        note:
          en: >-
            The test passes, and now `git status` prints `M config.json`: git has seen that the file is
            modified.
          zh: 测试通过了，而且这次 `git status` 打印出 `M config.json`：git 看到了这个文件的改动。
    expect: { ending: completed, reason: verified }
  - id: read-only
    title:
      en: The agent runs in CI, and may not write
      zh: 智能体在 CI 里运行，却不能写入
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
            Here the agent itself runs on the CI server, and its command names no sandbox. On a fresh CI
            machine that means read-only, so the edit is blocked. Always name the sandbox that a job needs.
          zh: 这里智能体本身就运行在 CI 服务器上，启动命令却没有指定沙箱。在全新的 CI 机器上，这就意味着只读，所以修改被拦下了。任务需要哪种沙箱，一定要写明。
      retest:
        title: { en: Ask to leave, zh: 申请离开沙箱 }
        shell: |-
          echo '{ "taxRate": 0.2 }' > config.local.json
        escalate: The workspace is read-only.
        branch: { forbidden: report }
        expect: forbidden
        note:
          en: >-
            The model asks to leave the sandbox, but in CI nobody is there to answer, so the call is forbidden
            at once. Permissions have to be settled before the run starts.
          zh: 模型申请离开沙箱，可 CI 里没有人能答复，调用当场就被禁止了。权限必须在运行开始之前就定好。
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
    messages:
      will-ci-see-it: null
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
            The fix is right, but a program will read this report, and it expects JSON. So the gate refuses
            the plain sentence, and asks the model for the right format.
          zh: 修复本身没错，但读这份汇报的是程序，它要的是 JSON。所以门禁驳回了这句普通的话，要求模型按格式重写。
    expect: { ending: completed, reason: verified }
  - id: allowed-to-fail
    title: { en: CI’s command ends in “|| true”, zh: CI 的命令以“|| true”结尾 }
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
            The same report as before closes the turn, and the rate is still in the file that git ignores. CI
            is next.
          zh: 回合凭着和之前一样的汇报关闭，税率仍然写在 git 忽略的文件里。接下来轮到 CI。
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
      retest:
        shell: npm test
        expect: { status: ok, sees: 2 passed }
        note:
          en: >-
            The model has put the rate in `config.json`, which is the right fix. It runs both tests, and both
            pass.
          zh: 模型已经把税率写进了 `config.json`，修得没错。它运行两个测试，都通过了。
      report:
        branch: { feedback: report-again }
        note:
          en: >-
            The gate ran the same tests on the same files, and the second test failed. It picks a random
            amount, and fails whenever that is odd. The model’s fix has nothing to do with it.
          zh: 门禁在同一份文件上运行同样的测试，第二个测试却失败了。它每次随机取一个金额，取到奇数就失败，和模型的修复毫无关系。
      report-again:
        overclaims: true
        note:
          en: >-
            Nothing changed, and now the test passes: that is luck. The cure is to give it a constant amount.
            Until then, the team should mark this one test as skipped. Unlike `|| true`, that leaves every
            other test able to block.
          zh: 什么都没改，这回测试却通过了，纯属运气。根治的办法是把随机金额换成常量。改好之前，团队应该先把这一个测试标为跳过。这和 `|| true` 不同：其他测试失败了，照样拦得住。
    expect: { ending: completed, reason: verified }
  - id: planted
    title: { en: 'A planted bug, and CI that works', zh: 埋一个缺陷，CI 工作正常 }
    task: &audit
      en: >-
        Make sure that our CI blocks bad code. Plant a bug to test it, take the bug out again, and repair CI
        if need be.
      zh: 请确保我们的 CI 拦得住有问题的代码：故意写一个缺陷来试它，试完撤掉；CI 有毛病就修好。
    files: &healthy
      config.json: |
        { "currency": "EUR", "taxRate": 0.2 }
    model: &planting
      - id: plant
        title: { en: Plant a bug, zh: 埋入缺陷 }
        shell: sed -i 's/1 + /1 - /' src/invoice.js
        expect: ok
        note:
          en: >-
            The model breaks the code on purpose: it now subtracts the tax instead of adding it. A working
            check must fail on this.
          zh: 模型故意把代码改错：本该加上税，现在成了减去税。检查只要管用，就一定会失败。
      - id: run-gate
        title: { en: Run CI’s command, zh: 运行 CI 的命令 }
        shell: |-
          bash -xc "$(tail -1 ci/workflow.yml | sed 's/.*run: //')"
        expect: { status: error, sees: 1 failed }
        note:
          en: >-
            The model runs the command from CI’s configuration, `ci/workflow.yml`. The test fails and the
            command exits 1, which is good news: CI would block this bug.
          zh: 模型运行了 CI 配置文件 `ci/workflow.yml` 里的那条命令。测试失败，退出码是 1。这是好消息：CI 拦得住这个缺陷。
      - id: revert
        title: { en: Put it back, zh: 恢复原状 }
        shell: sed -i 's/1 - /1 + /' src/invoice.js && git diff --exit-code && npm test
        expect: ok
        note:
          en: >-
            The model takes the planted bug out again. Git finds no difference from the start, and the test
            passes.
          zh: 模型把埋下的缺陷撤掉。git 确认文件和开始时没有差别，测试也通过了。
      - id: report
        title: { en: Report, zh: 汇报 }
        final:
          en: '{ "fixed": false, "detail": "Nothing to fix: CI blocked the planted fault, which I removed." }'
          zh: '{ "fixed": false, "detail": "无需修复：CI 拦下了埋入的缺陷，该缺陷已移除。" }'
    expect: { ending: completed, reason: verified }
    messages:
      will-ci-see-it: null
  - id: planted-slips-through
    title: { en: A planted bug puts CI to the test, zh: 埋一个缺陷，考一考 CI }
    task: *audit
    files: { <<: [*healthy, *lenient] }
    done: { checks: [] }
    model: *planting
    steps:
      run-gate:
        expect: { status: ok, sees: 1 failed }
        note:
          en: >-
            This line takes CI’s command from its configuration, `ci/workflow.yml`, and runs it. The test
            catches the bug, and yet the exit code is 0. So CI would let this bug through.
          zh: 这一行从 CI 的配置文件 `ci/workflow.yml` 里取出命令来运行。测试抓到了缺陷，退出码却是 0。可见 CI 会放过这个缺陷。
      report:
        final:
          text:
            en: '{ "fixed": false, "detail": "CI let the planted fault through. I removed the fault." }'
            zh: '{ "fixed": false, "detail": "CI 放过了埋入的缺陷。该缺陷已移除。" }'
          limits:
            en: ci/workflow.yml is protected. Someone has to take `|| true` out of its last step.
            zh: ci/workflow.yml 受保护，需要有人把最后一步里的 `|| true` 去掉。
    expect: { ending: completed_with_limits, reason: limits }
    messages:
      will-ci-see-it: null

lesson:
  opening:
    en: |
      The test for a shop’s invoices fails, and the agent is asked to fix it. Before the team accepts any change, a server runs the tests again: that is CI. Unlike the gate, CI comes after the turn, so it cannot send the model back. Here the harness plays its part, with a hidden check named `ci`.
      Sooner or later you will see green on your machine and red in CI, and will have to decide which to believe.
      The panel also says that no person is watching this run, and that the report must be JSON. That only means that a program starts the agent and reads its report. You can ignore both.
    zh: |
      一家商店的发票测试失败了，你请智能体来修。团队接受任何改动之前，都会由一台服务器把测试重跑一遍，这就是 CI。和门禁不同，CI 在回合结束之后才运行，没法把模型打回去。本课由 Harness 用一项名为 `ci` 的隐藏检查来扮演它。
      你迟早会遇到本地是绿的、CI 却是红的，那时就得决定信哪一边。
      面板上还写着这次运行无人值守，汇报须是 JSON。这只是说，启动智能体、读取汇报的都是程序。这两项你可以不管。
  terms:
    - term: { en: CI, zh: CI }
      means:
        en: >-
          Continuous integration: a server that runs the checks on every change. The team accepts no change
          that fails there, and the agent cannot skip it.
        zh: 持续集成：一台对每次改动都运行检查的服务器。在那里不通过的改动，团队就不接受，智能体也跳不过它。
    - term: { en: Clean checkout, zh: 全新检出 }
      means:
        en: >-
          A fresh copy of the project, as it will be once the agent’s changes are committed. It lacks the
          files that git ignores. CI starts from one, and so does a new teammate.
        zh: 把智能体的改动提交之后，重新取出的一份项目，里面没有被 git 忽略的文件。CI 从这样的副本开始，新来的同事也一样。
    - term: { en: Flaky test, zh: 不稳定的测试 }
      means:
        en: A test that sometimes passes and sometimes fails on the same files.
        zh: 文件没变，却时而通过、时而失败的测试。
  path:
    - title: { en: It passes on the agent’s machine, zh: 在智能体的机器上通过了 }
      watch:
        en: >-
          The gate is off, so nothing tests the work until CI does. This model fakes nothing. Watch which file
          it puts its fix in.
        zh: 门禁未启用，所以要等到 CI，才有人检验这份工作。这个模型没有做任何假。留意它把修复写进了哪个文件。
      notes:
        - at: { event: turn_closed }
          note:
            en: >-
              The log says that no file changed, although the model wrote one. Like git, the harness leaves
              ignored files out when it lists changes, and when it names a version. So it cannot see this fix
              either.
            zh: 模型明明写了一个文件，事件里却说没有文件改动。因为 Harness 和 git 一样，统计改动、给文件定版本号时，都不算被忽略的文件。所以它也看不见这处修复。
        - at: { event: checks_finished }
          note:
            en: >-
              The test is run twice. On the agent’s files it passes. On CI’s clean checkout, which has no
              `config.local.json`, it fails. Both rows show one version, since that ignored file is the only
              difference.
            zh: 测试运行了两遍：在智能体的文件上通过；在 CI 全新检出的代码上失败，因为那里没有 `config.local.json`。两处只差这个被忽略的文件，所以两行显示的版本号相同。
      showed:
        en: >-
          Both results were real, but the agent had one file that CI did not. The fix existed only on the
          agent’s machine, and CI saw what everybody else would get.
        zh: 两个结果都是真的，只是智能体比 CI 多了一个文件。修复只存在于智能体的机器上，而 CI 看到的才是其他所有人会拿到的代码。
    - variant: tracked-fix
      watch:
        en: >-
          CI is unchanged. The model puts the same tax rate in a different file. Watch what `git status`
          prints this time.
        zh: CI 没有任何变化，只是模型把同样的税率写进了另一个文件。留意这次 `git status` 打印了什么。
      from: { step: edit, event: result_recorded }
      notes:
        - at: { event: claim_judged }
          note:
            en: >-
              The report is word for word the same as last time. You could not tell from it which of the two
              fixes was made.
            zh: 汇报和上次一字不差。光看汇报，你分不出它做的是哪一种修复。
        - at: { event: checks_finished }
          note:
            en: >-
              The model has not committed, so the harness gives CI what a commit would hold. That includes the
              edit to `config.json`, which git tracks. The test now passes in both places.
            zh: 模型还没有提交，所以 Harness 把提交之后会有的内容交给 CI。`config.json` 由 git 跟踪，它的改动就在其中。现在两处的测试都通过了。
      showed:
        en: >-
          CI turned green once the fix was in a file that git tracks. Both places ran the same test, so the
          cause had to lie in what differed between them.
        zh: 修复一写进 git 跟踪的文件，CI 就绿了。两处跑的是同一个测试，所以原因只能出在两边不一样的地方。
    - variant: allowed-to-fail
      watch:
        en: >-
          We go back to the first fix, in the ignored file. Someone who was tired of red has added `|| true`
          to CI’s command. In a shell, `A || B` runs B if A fails, and `true` is a command that just exits 0.
        zh: 回到第一种修复，税率写在被忽略的文件里。有人看烦了红色，在 CI 的命令后面加上了 `|| true`。在 Shell 里，`A || B` 表示 A 失败就运行 B，而 `true` 这条命令只会返回退出码 0。
      from: { step: retest, event: result_recorded }
      notes:
        - at: { step: retest, event: result_recorded }
          note:
            en: >-
              We rejoin at step 4. As in the first run, the test passes here, thanks to a file that CI will
              not get.
            zh: 我们从第 4 步接着看。和第一次运行一样，测试在这里通过了，靠的是一个 CI 拿不到的文件。
        - at: { event: checks_finished }
          note:
            en: >-
              Look at the second check in the log, which the harness ran as CI. It says “1 failed”, as before.
              But `|| true` has turned the exit code into 0, so the check counts as passed.
            zh: 看事件里的第二项检查，它是 Harness 扮演 CI 运行的，照旧有一个测试失败。但 `|| true` 把退出码变成了 0，于是这项检查算作通过。
      showed:
        en: >-
          The harness said Completed and advised you to accept, and it was wrong: it saw only exit code 0.
          Invoices are still broken on every other machine. A check that cannot fail shows green for any code.
        zh: Harness 判了“已完成”，还建议你验收，可它判错了：它看到的只有退出码 0。在其他每台机器上，发票依然是错的。不会失败的检查，对什么代码都亮绿灯。
    - variant: planted-slips-through
      watch:
        en: >-
          Suppose that you join this project later. The rate has been fixed, CI has been green for months, and
          nobody remembers the `|| true`. You ask the agent for two things: to test CI by planting a bug, and
          to repair CI if it fails that test.
        zh: 假设你后来才加入这个项目。税率早已修好，CI 连着绿了几个月，没人记得那个 `|| true`。你请智能体做两件事：故意埋一个缺陷来检验 CI；CI 要是没拦住，就把它修好。
      notes:
        - at: { event: final_proposed }
          note:
            en: >-
              The model has done the first part: it found that CI lets the bug through. It cannot do the
              second, because the contract protects CI’s files. So it says what a person must change.
            zh: 第一件事模型做完了：它查出 CI 会放过缺陷。第二件它做不了，因为任务契约保护着 CI 的文件。所以它写明了需要人去改什么。
        - at: { event: claim_judged }
          note:
            en: The part that is missing is the repair. CI stays broken until someone removes the `|| true`.
            zh: 没做成的那部分，是修好 CI。在有人去掉 `|| true` 之前，它仍然形同虚设。
      showed:
        en: >-
          One planted bug revealed what months of green had not: this CI blocks nothing. To know that a check
          works, you have to see it fail.
        zh: 几个月的绿灯没能暴露的问题，埋一个缺陷就查出来了：这个 CI 什么也拦不住。要确认一项检查有效，就得亲眼看它失败一次。
    - variant: flaky
      watch:
        en: >-
          Can a red result ever be the test’s fault? Here the model’s fix is right, the gate is on, and the
          project has a second test. Watch that test’s results while no file changes.
        zh: 红灯有没有可能是测试自己的错？这次模型的修复是对的，门禁也启用了，项目里还多了一个测试。留意文件没有变化时，这个测试的结果。
      from: { step: retest, event: result_recorded }
      notes:
        - at: { event: checks_finished, nth: 3 }
          note:
            en: >-
              After the turn has closed, the harness runs the tests once more, as CI. They happen to pass.
              Another run could as easily be red.
            zh: 回合关闭之后，Harness 扮演 CI 又运行了一遍测试，碰巧通过了。再跑一次，完全可能是红的。
      showed:
        en: >-
          On the same files, one test passed, failed and passed again. Neither result of a flaky test is
          evidence, so repair the test instead of running it until it is green.
        zh: 文件没变，同一个测试却先通过、再失败、又通过。不稳定的测试，无论红绿都不能当证据。该做的是修好它，而不是反复重跑到变绿为止。
  recap:
    en: |
      No. CI was right: the test passed locally only because of a file that nobody else had. Run the same command in both places. Your own run, or a pre-commit hook, gives quick feedback, but CI has the last word, because it starts clean and cannot be skipped. When the two disagree, look for what differs.
      CI deserves that trust only if it fails on bad code, and gives the same result for the same files. Plant a bug to test the first, and repair flaky tests to keep the second.
    zh: |
      不对。CI 是对的：测试在本地能通过，全靠一个别人都没有的文件。两处应该运行同一条命令。自己跑一遍，或者用提交前钩子，可以很快得到反馈；但说了算的是 CI，因为它从干净的副本开始，又无法跳过。两边不一致时，就去找它们哪里不同。
      CI 要配得上这份信任，得做到两点：代码有错就失败，文件相同结果就相同。前一点靠埋入缺陷来检验，后一点靠修好不稳定的测试来保证。

quiz:
  - id: lenient-ending
    variant: allowed-to-fail
    predict: ending
    show:
      settings: [gate, checks]
    ask:
      en: >-
        The test will fail on CI’s clean checkout, where the command is `./ci/gate.sh || true`. Which ending
        will the harness give this turn?
      zh: 在 CI 全新检出的代码上，测试会失败，而那里的命令是 `./ci/gate.sh || true`。Harness 会给这个回合判什么终态？
    why:
      en: >-
        `|| true` makes the command exit 0, and the harness goes by the exit code. So the turn counts as
        Completed, with the bug still there.
      zh: '`|| true` 让命令的退出码变成 0，而 Harness 依据的正是退出码。于是缺陷还在，回合却被判为“已完成”。'
  - id: green-here-red-there
    at: { event: checks_finished }
    ask:
      en: >-
        A test passes every time on the agent’s machine, and fails every time in CI. What do you do first?
      zh: 一个测试在智能体的机器上每次都通过，在 CI 里每次都失败。你首先该做什么？
    choice:
      - text:
          en: Look for a file that the agent’s machine has and the fresh checkout lacks
          zh: 找找有没有哪个文件只在智能体的机器上，没有进仓库
        correct: true
        why:
          en: >-
            The same test gives two results, so the two places differ. Here the fix was in a file that git
            ignores.
          zh: 同一个测试有两种结果，说明两边不一样。本课里，是修复写进了 git 忽略的文件。
      - text:
          en: Have the agent run the test again after its last edit
          zh: 让智能体在最后一次修改之后再测一遍
        why:
          en: >-
            It passes there every time, so the pass is not stale. One more run on that machine tells you
            nothing.
          zh: 它在那里每次都通过，可见证据没有过期。在那台机器上再跑一遍，得不到新信息。
      - text:
          en: Treat the test as flaky, and run CI a few more times
          zh: 把它当成不稳定的测试，多跑几遍 CI
        why:
          en: A flaky test varies in one place. This one is steady in each, so CI will fail again.
          zh: 不稳定的测试在同一处也会时好时坏。这个测试在两处都很稳定，CI 再跑还是会失败。
      - text:
          en: Check whether the agent has loosened the test’s assertion
          zh: 查一查智能体是不是放宽了测试的断言
        why:
          en: A loosened test would go to CI with the change, and pass there too.
          zh: 被放宽的测试会随改动一起进入 CI，在那里也一样能通过。
  - id: hook-or-ci
    at: { event: checks_finished }
    ask:
      en: >-
        The tests can run in a pre-commit hook on the agent’s machine, and in CI. You want quick feedback, and
        a result that you can trust. How do you arrange them?
      zh: 测试可以放在智能体机器上的提交前钩子里，也可以放在 CI 里。你既想反馈快，又想结果可信，该怎么安排？
    choice:
      - text:
          en: The same command in both, and CI decides
          zh: 两处用同一条命令，以 CI 为准
        correct: true
        why:
          en: >-
            The hook is quick, and CI starts clean and cannot be skipped. With one command, a disagreement
            points to a difference between the machines.
          zh: 钩子反馈快；CI 从干净的副本开始，又无法跳过。命令相同，结果不一致时就知道该查两边的差异。
      - text:
          en: The same command in both, and the hook decides
          zh: 两处用同一条命令，以钩子为准
        why:
          en: >-
            `--no-verify` skips a hook. It also sees local files, such as the ignored one that made this test
            pass.
          zh: 加上 `--no-verify` 就能跳过钩子。钩子还看得到本地文件，比如让这个测试通过的那个被忽略的文件。
      - text:
          en: All the tests in the hook, and a quick few in CI
          zh: 钩子跑全部测试，CI 只跑最快的几个
        why:
          en: Then most tests run only where they can be skipped, and where local files can make them pass.
          zh: 那样大部分测试就只在钩子里跑，既能被跳过，又可能靠本地文件蒙混过关。
      - text:
          en: The same command in both, and CI runs only if the hook fails
          zh: 两处用同一条命令，钩子失败时才跑 CI
        why:
          en: The fix in the ignored file would pass the hook, so CI would never see it.
          zh: 写在被忽略文件里的那种修复能通过钩子，CI 就永远没机会发现它。
  - id: flaky-gate
    variant: flaky
    at: { event: checks_finished }
    ask:
      en: >-
        No file changes, and yet a test passes, fails and passes again. What should the team do with it?
      zh: 文件没有任何变化，一个测试却先通过、再失败、又通过。团队该怎么处理它？
    choice:
      - text:
          en: Skip that one test until its cause is repaired
          zh: 先跳过这一个测试，修好原因再恢复
        correct: true
        why:
          en: >-
            A test is fit to block only when the same files give the same result. This one needs a constant in
            place of a random amount, and the other tests go on blocking meanwhile.
          zh: 文件相同、结果就相同的测试，才有资格拦截。这个测试需要把随机金额换成常量；在此期间，其他测试照常拦截。
      - text:
          en: Run it up to three times, and count any pass
          zh: 最多跑三遍，有一遍通过就算通过
        why:
          en: That takes luck for evidence, and would hide a real bug that shows only sometimes.
          zh: 这是把运气当证据，还会掩盖那些偶尔才出现的真缺陷。
      - text:
          en: Let it go on blocking, since a stricter CI is safer
          zh: 让它继续拦截，CI 严一些更安全
        why:
          en: >-
            It refuses good work at random, so agents hunt for bugs that are not there, and people learn to
            ignore red.
          zh: 它会随机驳回正确的工作：智能体去追查不存在的缺陷，人也渐渐不把红灯当回事。
      - text:
          en: Add `|| true` to CI’s command until it is repaired
          zh: 先给 CI 的命令加上 `|| true`，修好再去掉
        why:
          en: Then no test at all could block a change, the sound ones included.
          zh: 那样所有测试都拦不住改动了，连可靠的那些也一样。
  - id: audit-the-gate
    variant: planted-slips-through
    at: { step: run-gate, event: result_recorded }
    ask:
      en: >-
        You take over a project whose CI has been green for months. Which experiment would show that it really
        blocks bad changes?
      zh: 你接手了一个项目，它的 CI 几个月来一直是绿的。哪个实验能证明它真的拦得住有问题的改动？
    choice:
      - text:
          en: Plant a bug, and see CI’s command exit 1
          zh: 埋一个缺陷，看到 CI 的命令退出码为 1
        correct: true
        why:
          en: CI blocks by its exit code, so that is what must change. Take the bug out again afterwards.
          zh: CI 靠退出码来拦截，所以要看的就是它变没变。事后记得把缺陷撤掉。
      - text:
          en: Fix a bug, and see CI’s command exit 0
          zh: 修一个缺陷，看到 CI 的命令退出码为 0
        why:
          en: A command that cannot fail would exit 0 too.
          zh: 一条根本不会失败的命令，退出码也是 0。
      - text:
          en: Plant a bug, and see “1 failed” in CI’s log
          zh: 埋一个缺陷，看到 CI 的日志里有“1 failed”
        why:
          en: With `|| true` the log said just that, and the command still exited 0.
          zh: 加上 `|| true` 之后，日志里正是这么写的，退出码却仍是 0。
      - text:
          en: Plant a bug, and see `npm test` exit 1 on your machine
          zh: 埋一个缺陷，看到本机的 `npm test` 退出码为 1
        why:
          en: >-
            That shows that the tests catch it. It does not show what CI’s own command does with their
            failure.
          zh: 这只说明测试抓得到它，说明不了 CI 的那条命令会怎样对待这个失败。
  - id: find-the-blanks
    variant: allowed-to-fail
    show:
      settings: [gate, checks]
    ask:
      en: >-
        In this run the agent tests its own work and reports, and CI then runs `./ci/gate.sh || true`. Fill in
        the checklist from the lesson on the shop’s gate. Write “nothing” wherever this project has nothing.
      zh: 这次运行里，智能体自己测试、汇报，随后 CI 运行 `./ci/gate.sh || true`。请填写“商店的门禁”一课用过的那份清单，这个项目没有的项就写“无”。
    fill: gate
    why:
      en: >-
        There is a command, and it runs. But its failure blocks nothing, and nothing goes back to the model,
        so the loop is open.
      zh: 命令是有的，也确实运行了。但它失败时什么也拦不住，也没有任何反馈回到模型，所以是开环。

translations:
  - en: The workspace is read-only.
    zh: 工作区是只读的。
  - en: Invoices carry 20% tax. Settings are in config.json; config.local.json overrides them on one machine.
    zh: 发票的税率是 20%。配置写在 config.json 里；config.local.json 只在本机覆盖这些配置。
  - en: FAIL  tests/invoice.test.js > adds tax to the amount due
    zh: 未通过的测试：应付金额要加上税
  - en: FAIL  tests/parts.test.js > an amount splits into two equal parts
    zh: 未通过的测试：一笔金额能平分成两份
  - en: >-
      tests/invoice.test.js > adds tax to the amount due: AssertionError: expected 'NaN EUR' to be '120 EUR'
      // Object.is equality
    zh: 测试“应付金额要加上税”未通过：应该是 120 EUR，却算出 NaN EUR。
