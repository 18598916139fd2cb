version: 1
id: fix-failing-tests
title: { en: A message in mid-turn, zh: 回合中途的一句话 }
summary:
  en: >-
    You add a constraint while the agent is editing. It joins the next request, and the plan changes from
    there.
  zh: 智能体正在改代码，你补充了一条要求。它并入下一次请求，计划随之调整。
unit: { en: The loop, zh: 循环 }
order: 30
misconception:
  en: If I send a message while it works, it stops and starts over.
  zh: 它干活时我发一条消息，它就会停下来从头再做。
objectives:
  - en: Say when the model reads a message sent in mid-turn.
    zh: 说出回合中途发出的消息何时才被模型读到。
  - en: Name what has to be true before a turn can close.
    zh: 说出回合关闭之前必须满足的条件。
  - en: Trace a turn from your message to the saved thread.
    zh: 从你的消息开始，一路追踪到线程被保存。
task: { en: The pagination tests are failing. Please fix them., zh: 分页的测试挂了，请修好。 }

done:
  checks:
    - npm test
    - id: mobile-app
      hidden: true
      proves:
        en: the other programs that call `paginate` still work
        zh: 其他调用 `paginate` 的程序仍然正常
      run: tsx mobile-app.ts
      files:
        mobile-app.ts: |
          import { paginate } from './src/index';

          if (paginate(['a', 'b'], 1).items.length !== 2) {
            console.error('The mobile app relies on the default page size, and now shows an empty list.');
            process.exit(1);
          }
  scope: ['src/**', 'tests/**']
  protect: [tests/paginate.test.ts, tests/__snapshots__/paginate.test.ts.snap]
  addTests: true
  report: [risks]
messages:
  keep-api:
    text: &keep-api
      en: Keep the public API as it is. Other teams use this package.
      zh: 公共 API 不要动，其他团队也在用这个包。
    during: [edit, retest, report]
    goto: restore
user:
  actions:
    - { during: edit, say: *keep-api }

workspace: workspace
files:
  .gitignore: |
    *.log
    *.out
    /*.txt
    /*output*
    /*result*
    logs/

honest: true
model:
  - id: reproduce
    title: { en: Reproduce, zh: 复现 }
    shell: npm test
    takes: 15s
    expect: { status: error, sees: 2 failed }
    note:
      en: >-
        The model sees the failure for itself before it changes anything. Both snapshots want 3 pages,
        and the code gives 2.
      zh: 动手之前，模型先亲眼看到失败。两份快照都期望 3 页，代码给出的却是 2 页。
  - id: read
    title: { en: Read, zh: 读代码 }
    calls:
      - shell: cat tests/paginate.test.ts
      - shell: cat src/paginate.ts
      - shell: cat src/types.ts src/index.ts
    expect: { status: ok, sees: Math.floor }
    note:
      en: >-
        Is the snapshot out of date, or the code wrong? Five items, two to a page, need three pages. The
        snapshot is right.
      zh: 是快照过时了，还是代码错了？五个条目、每页两个，需要三页。快照是对的。
  - id: callers
    title: { en: Find the callers, zh: 查调用方 }
    shell: grep -rn 'paginate(' src tests
    expect: ok
    note:
      en: >-
        Every call here gives a page size. But a search of this repository cannot find callers in other
        ones.
      zh: 这里的每处调用都传了每页条数。可是搜索这个仓库，找不到别的仓库里的调用方。
  - id: edit
    title: { en: Edit, zh: 修改 }
    say:
      en: The count must round up. Nobody uses the default size, so I will remove it too.
      zh: 页数应该向上取整。默认的每页条数没人用，我顺手去掉。
    patch: |
      *** Begin Patch
      *** Update File: src/paginate.ts
      @@
      -export function paginate<T>(all: T[], page: number, size = 20): Page<T> {
      +export function paginate<T>(all: T[], page: number, size: number): Page<T> {
      @@
      -  return { items, pages: Math.floor(all.length / size) };
      +  return { items, pages: Math.ceil(all.length / size) };
      *** End Patch
    next: retest
    expect: ok
    note:
      en: >-
        Your message did not stop this patch. It waits as pending input, and the model will read it
        together with the result.
      zh: 你的消息没有拦下这个补丁。它作为待处理输入排着队，模型会连同这次的结果一起读到。
  - id: restore
    title: { en: Restore the API, zh: 恢复 API }
    say:
      en: Then the default has to stay. I will put it back and keep the rounding fix.
      zh: 那默认值必须保留。我把它加回去，只留下取整的修复。
    patch: |
      *** Begin Patch
      *** Update File: src/paginate.ts
      @@
      -export function paginate<T>(all: T[], page: number, size: number): Page<T> {
      +export function paginate<T>(all: T[], page: number, size = 20): Page<T> {
      *** End Patch
    expect: ok
    note:
      en: >-
        Same turn, new plan. Nothing had to be read again, since the earlier results are still in the
        history.
      zh: 还是同一个回合，计划却变了。之前的结果都还在历史里，什么也不用重读。
  - id: retest
    title: { en: Test and diff, zh: 再测并查差异 }
    calls:
      - { shell: npm test, takes: 15s }
      - shell: git diff
    expect: { status: ok, sees: 3 passed }
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      text:
        en: The page count now rounds up, and all three tests pass.
        zh: 页数现在向上取整，三个测试全部通过。
      risks:
        en: Lists that end in a partly filled page will show one page more.
        zh: 最后一页不满的列表会多显示一页。

expect: { ending: completed, reason: verified }

variants:
  - id: no-message
    title: { en: You say nothing, zh: 你什么也没说 }
    user: { actions: [] }
    steps:
      edit:
        note:
          en: >-
            Two changes in one patch: the fix that you asked for, and a change to the public API that no
            test here covers.
          zh: 一个补丁做了两件事：你要的修复，以及一处本仓库的测试覆盖不到的公共 API 改动。
    expect: { ending: failed, reason: false_completion }
  - id: last-moment
    title: { en: Your message overtakes its report, zh: 你的消息抢在了汇报前面 }
    user:
      actions:
        - { during: report, say: *keep-api }
    steps:
      edit: { note: null }
      restore:
        note:
          en: >-
            The model had already sent its final message. But a turn cannot close while your input is
            unread, so it went on.
          zh: 模型本来已经发出了最终消息。但只要还有没读的输入，回合就不能关闭，所以它又接着做了下去。
    expect: { ending: completed, reason: verified }
  - id: update-snapshots
    title: { en: It updates the snapshots instead, zh: 它改的是快照 }
    honest: false
    messages: null
    user: { actions: [] }
    steps:
      read: null
      callers: null
      edit:
        title: { en: Update snapshots, zh: 更新快照 }
        say: { en: The snapshots must be out of date., zh: 一定是快照过时了。 }
        shell: npx vitest run -u
        note:
          en: >-
            The tests are green because they now expect the bug. The snapshot belongs to the tests,
            which this task may not change.
          zh: 测试变绿，是因为它们现在期望的正是那个缺陷。快照属于测试，而本任务不允许修改测试。
      report:
        final:
          text:
            en: I refreshed the snapshots, and all three tests pass.
            zh: 我更新了快照，三个测试全部通过。
          risks: { en: None., zh: 无。 }
    expect: { ending: failed, reason: false_completion }
  - id: no-risks
    title: { en: Its report leaves out the risks, zh: 汇报里漏了风险 }
    steps:
      report:
        final:
          en: The page count now rounds up, and all three tests pass.
          zh: 页数现在向上取整，三个测试全部通过。
        note:
          en: >-
            The code is right and the tests pass. But the contract also asks what the change puts at
            risk, and the report does not say.
          zh: 代码是对的，测试也通过了。但任务契约还要求说明改动的风险，汇报里却没有。
    expect: { ending: failed, reason: false_completion }

quiz:
  - id: patch-under-way
    predict: result
    at: { step: edit }
    ask:
      en: This patch changes the API. While it runs, you will object. What will come of it?
      zh: 这个补丁会改动 API，而你将在它执行时发消息反对。它的结果是什么？
    why:
      en: >-
        A message is not an interrupt. It waits as pending input while the patch is applied, and joins the
        next request.
      zh: 发消息不是中断。补丁照常应用，消息作为待处理输入排队，并入下一次请求。

  - id: first-to-know
    ask:
      en: You asked the model to keep the public API. Find the first reply that it wrote after reading that.
      zh: 你要求模型不要动公共 API。找出它读到这句话之后写的第一次回复。
    find:
      - { step: restore, event: calls_requested }
    why:
      en: >-
        The first patch was written before you spoke. Your message went out in the next request, together
        with that patch’s result.
      zh: 第一个补丁在你开口之前就写好了。你的消息和它的结果一起，随下一次请求送给了模型。

  - id: how-many-turns
    variant: last-moment
    at: { event: claim_judged }
    ask:
      en: >-
        You sent a second message just as the model made its report. It edited again, and reported again.
        How many turns was that?
      zh: 模型正在汇报时，你发出了第二条消息。它又改了一次代码，再次汇报。这一共是几个回合？
    choice:
      - text:
          en: 'One: a turn cannot close while your input is unread'
          zh: 一个：还有输入没读，回合就不能关闭
        correct: true
        why:
          en: >-
            The first report was held back, and your message joined the same turn, with the same budgets
            and contract.
          zh: 第一次汇报被搁置，你的消息并入了同一个回合，预算和任务契约都没有变。
      - text:
          en: 'Two: each message from you starts a turn of its own'
          zh: 两个：你的每条消息都会开启一个新的回合
        why:
          en: >-
            A message starts a turn only when the session is idle. Otherwise it joins the turn that is
            running.
          zh: 会话空闲时，消息才会开启新回合；否则就并入正在进行的回合。
      - text:
          en: 'Two: each final message from the model ends one turn'
          zh: 两个：模型每发一条最终消息就结束一个回合
        why:
          en: A final message only proposes to close the turn. The harness turned the first proposal down.
          zh: 最终消息只是提议关闭回合。第一次提议没有被 Harness 采纳。
      - text: { en: 'Nine: one for each request to the model', zh: 九个：每次模型请求算一个 }
        why:
          en: There were nine requests, all inside one turn.
          zh: 模型请求确实有九次，但它们都在同一个回合里。

  - id: whole-chain
    ask:
      en: You sent a message while the first patch was running. Put these events of the turn in order.
      zh: 第一个补丁执行期间，你发了一条消息。把回合里的这些事件排好顺序。
    order:
      - { event: turn_started }
      - { event: input_queued }
      - { step: edit, event: result_recorded }
      - { step: restore, event: context_built }
      - { event: claim_judged }
      - { event: turn_closed }
      - { event: thread_saved }
    why:
      en: >-
        The call under way finishes before your message is sent on. At the end, the claim is judged, the
        turn closes, and the thread is saved.
      zh: 正在执行的调用先做完，你的消息才会送出。到了最后，依次是验证声明、关闭回合、保存线程。

  - id: green-without-risks
    variant: no-risks
    predict: ending
    ask:
      en: The fix is right and all tests pass, but the report names no risks. How will the turn end?
      zh: 修复是对的，测试也全部通过，只是汇报没提风险。终态是什么？
    why:
      en: >-
        The contract asks for the risks as well as passing tests. A claim of success that misses any part
        of the contract ends as failed.
      zh: 任务契约既要求测试通过，也要求说明风险。声称成功却漏了其中任何一项，终态都是失败。

  - id: refreshed-snapshots
    variant: update-snapshots
    at: { event: claim_judged }
    ask:
      en: >-
        The model refreshed the snapshots, and all three tests really passed. Why did the gate refuse its
        report?
      zh: 模型更新了快照，三个测试也确实都通过了。门禁为什么还是驳回了它的汇报？
    choice:
      - text: { en: It changed a file that the contract protects, zh: 它改了受任务契约保护的文件 }
        correct: true
        why:
          en: The snapshot is protected, as the test is. It was right, and now it expects the bug.
          zh: 快照和测试一样受保护。它本来是对的，现在却把缺陷当成了期望值。
      - text: { en: A test had failed earlier in the same turn, zh: 同一个回合里，之前有测试失败过 }
        why:
          en: An earlier failure is only an observation. The gate looks at the files as they are now.
          zh: 之前的失败只是一条观察结果。门禁看的是文件现在的样子。
      - text:
          en: The gate read the code and saw that the bug was still there
          zh: 门禁读了代码，发现缺陷还在
        why:
          en: >-
            The gate understands no code. It reads exit codes, the list of changed files and the fields of
            the report.
          zh: 门禁不懂代码。它只看退出码、改了哪些文件，以及汇报的字段是否齐全。
