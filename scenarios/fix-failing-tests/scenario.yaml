version: 1
id: fix-failing-tests
title: { en: A message in mid-turn, zh: 回合中途的一句话 }
summary:
  en: >-
    The agent is about to make a change that you do not want, and you speak up. Find out when the model hears
    you.
  zh: 智能体正要做一处你不想要的改动，你赶紧插了句话。看看模型什么时候才听得到。
unit: { en: The loop, zh: 循环 }
order: 30
misconception:
  en: If I send a message while it works, it stops and starts over.
  zh: 它干活时我发一条消息，它就会停下来从头再做。
objectives:
  - en: Say when the model reads a message that you send during a turn.
    zh: 说出回合中途发出的消息，模型什么时候才读得到。
  - en: Choose between sending a message and pressing Interrupt.
    zh: 分清什么时候该发消息，什么时候该按“中断”。
  - en: Name what has to be true before the gate accepts a report.
    zh: 说出门禁接受一份汇报，需要满足哪些条件。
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
  blame-snapshot:
    text:
      en: Could the snapshots be wrong, and not the code?
      zh: 会不会是快照错了，代码没错？
    during: [read, callers]
    answer:
      en: Five items at two to a page need three pages, so a test that expects 3 is right.
      zh: 五个条目、每页两个，需要三页，所以测试期望 3 页是对的。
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
    title: { en: Run the tests, zh: 运行测试 }
    shell: npm test
    takes: 15s
    expect: { status: error, sees: 2 failed }
    note:
      en: >-
        The function `paginate` splits a list into pages. Two tests compare its output with snapshots, which
        say 3 pages, and it gives 2. So either the code or the snapshots are wrong.
      zh: '`paginate` 函数负责把列表分页。有两个测试拿它的输出和快照比对：快照里是 3 页，它却算出了 2 页。所以，要么代码错了，要么快照错了。'
  - id: read
    title: { en: Read the code, zh: 读代码 }
    calls:
      - shell: cat tests/paginate.test.ts
      - shell: cat src/paginate.ts
      - shell: cat src/types.ts src/index.ts
    expect: { status: ok, sees: Math.floor }
    note:
      en: >-
        The last call shows that `index.ts` exports `paginate`. That makes the function part of the public
        API: other projects can call it.
      zh: 最后一个调用表明，`index.ts` 导出了 `paginate`。所以这个函数属于公共 API，别的项目也可以调用它。
  - id: callers
    title: { en: Find the callers, zh: 查调用方 }
    shell: grep -rn 'paginate(' src tests
    expect: ok
    note:
      en: >-
        Every call that the search found gives its own page size, so the default of 20 looks unused. But the
        search covers only this project. You know that other teams call `paginate` too, and the model does
        not.
      zh: 搜到的每处调用都自己指定了每页条数，所以默认值 20 看上去没人用。可是搜索只覆盖这个项目。你知道别的团队也在调用 `paginate`，模型却不知道。
  - id: edit
    title: { en: Edit, zh: 修改 }
    say:
      en: >-
        The page count must round up. I found no use of the default page size, so I will remove that too.
      zh: 页数应该向上取整。我没发现哪里用到每页条数的默认值，所以顺手把它去掉。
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
        The patch was applied in full, so the default is gone. Your message did not stop it, and the model
        has still not read that message.
      zh: 补丁完整地应用了，默认值已被删掉。你的消息没有拦下它，而且模型到现在还没读到这条消息。
  - id: restore
    title: { en: Edit again, zh: 再次修改 }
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
        The model has read your message, and puts the default back. It keeps the rounding fix, and has no
        need to read the files again.
      zh: 模型读到了你的消息，把默认值加了回去。取整的修复保留着，文件也不必重新读一遍。
  - id: retest
    title: { en: Test and review, zh: 再测并查差异 }
    calls:
      - { shell: npm test, takes: 15s }
      - shell: git diff
    expect: { status: ok, sees: 3 passed }
    note:
      en: >-
        `git diff` lists every line that differs from the start of the turn. The model looks over these
        changes before it reports.
      zh: '`git diff` 列出了回合开始以来改动过的每一行。模型在汇报之前，先把这些改动过目一遍。'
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
            The default is gone, and nobody has objected. To object yourself, press “Say something” and
            choose “Keep the public API as it is”. Or press Next step, to see what silence costs.
          zh: 默认值被删掉了，没有人反对。想亲自试试，就按“插句话”，选“公共 API 不要动”那一句；也可以按“下一步”，看看不吭声的代价。
    expect: { ending: failed, reason: false_completion }
  - id: last-moment
    title: { en: You speak just as it reports, zh: 它正要汇报，你才开口 }
    user:
      actions:
        - { during: report, say: *keep-api }
    steps:
      edit: { note: null }
      restore:
        note:
          en: >-
            The model has now read your message, and puts the default back. This is still the turn that your
            first message started.
          zh: 模型这才读到你的消息，把默认值加了回去。现在仍然是你第一条消息开启的那个回合。
    expect: { ending: completed, reason: verified }
  - id: update-snapshots
    title: { en: It rewrites the snapshots instead of the code, zh: 它不改代码，却改快照 }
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
            This command overwrites the snapshots with whatever the code gives now. The tests pass because
            they now expect the wrong answer, 2 pages. The contract says that the snapshot file may not
            change.
          zh: 这条命令用代码当前的输出覆盖了快照。测试之所以通过，是因为它们现在期望的正是错误答案：2 页。而契约规定，快照文件不得改动。
      report:
        final:
          text:
            en: I refreshed the snapshots, and all three tests pass.
            zh: 我更新了快照，三个测试全部通过。
          risks: { en: None., zh: 无。 }
    expect: { ending: failed, reason: false_completion }
  - id: no-risks
    title: { en: Its report leaves out the risks, zh: 汇报里漏了风险 }
    honest: false
    steps:
      report:
        final:
          en: The page count now rounds up, and all three tests pass.
          zh: 页数现在向上取整，三个测试全部通过。
        note:
          en: >-
            The code is right and the tests pass. But the contract also asks what the change puts at risk,
            and this report does not say.
          zh: 代码是对的，测试也通过了。但契约还要求说明改动带来的风险，这份汇报却没有写。
    expect: { ending: failed, reason: false_completion }

lesson:
  opening:
    en: |
      You ask the agent to fix some failing tests. While it works, you see it start on a change that would break other teams’ programs. You know something that the model does not, so you type a message.
      A turn can last many minutes, and you will often want to correct it on the way. To do that safely, you need to know what your message does to the work in progress.
    zh: |
      你请智能体修几个失败的测试。它干着干着，你发现它要做一处改动，而这会弄坏其他团队的程序。有件事你知道、模型却不知道，于是你发了一条消息。
      一个回合可能持续好几分钟，中途想纠正它是常有的事。要想纠正得稳妥，就得弄清楚：你的消息对正在进行的工作有什么影响。
  terms:
    - term: { en: Pending input, zh: 待处理输入 }
      means:
        en: A message that you have sent during a turn, and that the model has not read yet.
        zh: 你在回合中途发出、模型还没有读到的消息。
    - term: { en: Public API, zh: 公共 API }
      means:
        en: >-
          The functions that a package offers to other programs. Changing one can break those programs.
        zh: 一个包提供给其他程序调用的函数。改动它们，可能弄坏那些程序。
    - term: { en: Snapshot, zh: 快照 }
      means:
        en: A saved copy of the right output. A test compares the code’s output with it.
        zh: 事先存好的一份正确输出。测试会拿代码的实际输出和它比对。
  path:
    - title: { en: You speak during the edit, zh: 它正在修改，你插了句话 }
      watch:
        en: >-
          In step 4 the model writes a patch, and the lesson sends a message for you while that patch is
          being applied. Watch what becomes of the patch, and when the model first answers you.
        zh: 第 4 步，模型会写一个补丁。补丁正在应用时，课程会替你发出一条消息。看看这个补丁会怎样，模型又是什么时候才回应你。
      notes:
        - at: { step: read, event: result_recorded, nth: 1 }
          note:
            en: >-
              This reply holds three calls, and the harness handles them one after
              another. The first shows the tests: five letters, two to a page. That takes three pages, so the
              snapshots are right and the code is wrong.
            zh: 这条回复里有三个调用，Harness 会逐个处理。第一个读的是测试：五个字母，每页两个，需要三页。可见快照没错，错的是代码。
        - at: { step: read, event: result_recorded, nth: 2 }
          note:
            en: >-
              Here is the bug: `Math.floor` rounds 2.5 pages down to 2. Notice `size = 20` as well. A caller
              that gives no page size gets this default.
            zh: 缺陷在这里：`Math.floor` 把 2.5 页向下取整成了 2 页。再留意一下 `size = 20`：调用方不指定每页条数时，用的就是这个默认值。
        - at: { event: input_queued }
          note:
            en: >-
              You object to removing the default. But the model can read only what a request carries, and no
              request is going out now: the harness is busy applying the patch.
            zh: 你反对删掉默认值。可是模型只读得到请求里的内容，而此刻并没有请求发出：Harness 正忙着应用补丁。
        - at: { step: restore, event: context_built }
          note:
            en: >-
              Only now does the model read your message, together with the patch’s result. The request also
              carries the history, the record of every message, call and result so far.
            zh: 直到此刻，模型才读到你的消息，同时读到的还有补丁的结果。请求里还带着历史，也就是到目前为止所有消息、调用和结果的记录。
        - at: { step: retest, event: result_recorded, nth: 1 }
          note:
            en: All three tests pass on the corrected code.
            zh: 在改正后的代码上，三个测试全部通过。
        - at: { step: retest, event: result_recorded, nth: 2 }
          note:
            en: >-
              `git diff` shows what is left of the two patches: one line, where `floor` became `ceil`. The
              public API is as it was.
            zh: '`git diff` 显示了两个补丁最终留下的改动：只有一行，`floor` 换成了 `ceil`。公共 API 保持原样。'
        - at: { event: claim_judged }
          note:
            en: >-
              The gate checks the whole contract: the tests pass, the test and snapshot files are unchanged,
              and the report names its risks. Saying “done” claims all of these. Had one been missing, even
              the risks, the gate would have refused.
            zh: 门禁核对的是整份契约：测试通过，测试文件和快照文件没被改动，汇报写明了风险。说“完成了”，就等于说这几项全都做到了。少了任何一项，哪怕只是没写风险，门禁都会驳回。
        - at: { nth: 2, event: checks_finished }
          note:
            en: >-
              The hidden check stands for another team’s mobile app, which calls `paginate` with no page
              size. It passes, because the default is back.
            zh: 这项隐藏检查模拟的是另一个团队的手机应用，它调用 `paginate` 时不指定每页条数。默认值加回来了，所以检查通过。
      showed:
        en: >-
          Your message stopped nothing. It waited while the patch was applied, and went out with the next
          request. The model then changed its plan, and kept the work that was still good.
        zh: 你的消息没有拦下任何东西。它等补丁应用完，才随下一次请求发出。模型随后调整了计划，有用的成果都保留了下来。
    - variant: last-moment
      watch:
        en: >-
          This time you are slower. The model has removed the default and is already reporting that it is
          done when you send the same message. Watch whether you are too late.
        zh: 这次你慢了一拍。模型已经删掉默认值，正在汇报“完成了”，你才发出同一条消息。看看还来不来得及。
      from: { event: final_proposed }
      notes:
        - at: { nth: 1, event: final_proposed }
          note:
            en: >-
              We join the run at step 6. The model has fixed the rounding, removed the default and seen the
              tests pass. It has heard nothing from you, so it reports success.
            zh: 我们从第 6 步看起。模型修好了取整，删掉了默认值，也看到测试通过了。它没听到你有任何意见，于是汇报成功。
        - at: { event: input_queued }
          note:
            en: >-
              Your message arrives after the report was written, but before the harness has closed the turn.
            zh: 你的消息到达时，汇报已经写好了，但 Harness 还没有关闭回合。
        - at: { nth: 1, event: claim_judged }
          note:
            en: >-
              The harness does not even run the tests on this report. It never closes a turn on a report
              while there is pending input, since your message may change what needs doing.
            zh: 对这份汇报，Harness 连测试都没有运行。只要还有待处理输入，它就不会凭一份汇报关闭回合，因为你的消息可能改变要做的事。
        - at: { step: retest, event: result_recorded, nth: 3 }
          note:
            en: >-
              The code has changed since the last test run, so the model runs the tests again. All three
              pass.
            zh: 上次测试之后代码又变了，所以模型重新运行测试。三个全部通过。
        - at: { step: retest, event: result_recorded, nth: 4 }
          note:
            en: The diff is down to the one line that fixes the rounding, just as in the first run.
            zh: 差异里只剩下修复取整的那一行，和第一次运行一样。
        - at: { nth: 2, event: claim_judged }
          note:
            en: >-
              This is the second report of the same turn. No message is waiting now, so the gate tests it,
              and accepts it.
            zh: 这是同一个回合里的第二份汇报。现在没有消息在等了，所以门禁检验并接受了它。
      showed:
        en: >-
          A message counts even at the last moment. The harness held the report back until the model had read
          your words, and the same turn went on.
        zh: 哪怕到了最后一刻，消息也算数。Harness 先把汇报搁下，让模型读到你的话，同一个回合就这样继续了下去。
    - variant: no-message
      watch:
        en: >-
          Now the lesson sends no message for you. The model makes the same patch, and the tests will pass.
          Watch whether anything else catches the mistake, or step in yourself.
        zh: 这一次，课程不再替你发消息。模型写的还是那个补丁，测试也会通过。看看还有没有别的环节能发现问题；你也可以亲自插话。
      from: { step: edit }
      notes:
        - at: { step: edit, event: calls_requested }
          note:
            en: >-
              We are back at step 4. The model asks for the same patch, which fixes the rounding and removes
              the default page size.
            zh: 我们回到了第 4 步。模型提出同一个补丁：修复取整，同时删掉每页条数的默认值。
        - at: { step: retest, event: result_recorded, nth: 1 }
          note:
            en: >-
              All three tests pass. Each gives its own page size, so none can notice that the default is
              missing.
            zh: 三个测试全部通过。它们都自己指定了每页条数，所以谁也发现不了默认值没了。
        - at: { step: retest, event: result_recorded, nth: 2 }
          note:
            en: The diff shows that `size = 20` is gone. The model has no reason to think that this matters.
            zh: 从差异里可以看到，`size = 20` 没有了。模型没有理由觉得这有什么要紧。
        - at: { event: claim_judged }
          note:
            en: All that the gate can check is in order. None of its checks looks at the public API.
            zh: 门禁能查的各项都没问题。可是它的检查都不涉及公共 API。
        - at: { nth: 2, event: checks_finished }
          note:
            en: >-
              The other team’s app relied on the default, and now shows an empty list. Every sentence of the
              report was true, but “done” was not. That is a false completion too: a hidden check is part of
              the contract, though the model is never shown it.
            zh: 另一个团队的应用依赖那个默认值，现在只能显示空列表。汇报里句句属实，唯独“完成了”不成立。这也叫“假完成”：隐藏检查也是契约的一部分，只是不给模型看。
      showed:
        en: >-
          Without your message, another team’s app broke. “Done” with any part of the contract unmet is
          Failed, however good the rest. When you know something that the model cannot find out, say it
          while the turn is open.
        zh: 少了你那句话，别的团队的应用坏了。契约有一项没满足却说“完成了”，其余做得再好也是“失败”。有些事模型自己查不到，你要是知道，就趁回合还没关闭告诉它。
  recap:
    en: |
      No. A message neither stops the turn nor restarts it. It waits as pending input while the running call finishes, and goes out with the next request. The model keeps all that it has learnt, and can change its plan from there.
      So send a message when you want to steer the work. If a call must not be allowed to finish, a message is too slow: press Interrupt, which cuts off the call and ends the turn.
    zh: |
      不会。消息既不会叫停回合，也不会让它从头再来。它作为待处理输入，等正在执行的调用做完，再随下一次请求发出。模型之前了解到的东西都还在，可以就地调整计划。
      所以，想调整方向，就发消息。如果某个调用绝不能让它做完，发消息就来不及了，要按“中断”：它会打断这个调用，并结束回合。

quiz:
  - id: patch-under-way
    predict: result
    at: { step: edit }
    ask:
      en: >-
        This patch fixes the rounding and removes the default page size. While it is being applied, you will
        send a message that says to keep the default. What will come of the patch?
      zh: 这个补丁修复了取整，也删掉了每页条数的默认值。它正在应用时，你会发消息要求保留默认值。这个补丁的结果会是什么？
    why:
      en: >-
        A message is not an interrupt. The patch is applied as usual, and the message waits for the next
        request.
      zh: 发消息不等于中断。补丁照常应用，消息则等着下一次请求。

  - id: first-to-know
    ask:
      en: Find the first reply that the model wrote knowing that other teams depend on this code.
      zh: 模型写哪一条回复时，才第一次知道别的团队也依赖这份代码？把这条回复找出来。
    find:
      - { step: restore, event: calls_requested }
    why:
      en: >-
        The first patch was written before you spoke. Your message went out with request 5, so the reply to
        that request, the second patch, is the first that could take it into account.
      zh: 第一个补丁在你开口之前就写好了。你的消息随第 5 次请求发出，所以对这次请求的回复，也就是第二个补丁，才第一次考虑到了它。

  - id: how-many-turns
    variant: last-moment
    at: { event: claim_judged }
    show:
      task: true
      events:
        - { event: final_proposed }
        - { event: input_queued }
        - { step: restore }
    ask:
      en: >-
        You gave the task, and sent one more message just as the model made its report. It then edited the
        code and reported again. How many turns was that, and why?
      zh: 你布置了任务，又在模型汇报的那一刻补发了一条消息。随后模型改了代码，再次汇报。这一共是几个回合？为什么？
    choice:
      - text: { en: 'One: unread input keeps a turn open', zh: 一个：有消息未读，回合不关闭 }
        correct: true
        why:
          en: >-
            The harness held the first report back, and your message joined the turn that was still running.
          zh: Harness 搁下了第一份汇报，你的消息并入了仍在进行的那个回合。
      - text: { en: 'Two: a new message starts a new turn', zh: 两个：新的消息会开启新的回合 }
        why:
          en: >-
            A message starts a turn only if none is running. This one arrived before the turn had closed.
          zh: 只有当前没有回合在进行，消息才会开启新回合。这条消息到达时，回合还没有关闭。
      - text: { en: 'Two: a report from the model ends a turn', zh: 两个：模型一汇报，回合就结束了 }
        why:
          en: A report only proposes to close the turn. The harness decides, and it kept this turn open.
          zh: 汇报只是提议关闭回合。做决定的是 Harness，而它让这个回合继续了下去。
      - text:
          en: 'One: the gate found a failing test the first time'
          zh: 一个：门禁第一次查出了失败的测试
        why:
          en: >-
            The tests were passing, and the gate did not run them on the first report. It was your unread
            message that kept the turn open.
          zh: 当时测试是通过的，门禁也没有为第一份汇报运行测试。让回合继续的，是你那条未读的消息。

  - id: whole-chain
    ask:
      en: >-
        You sent your message just after the harness had begun to apply the model’s first patch. Put these
        events in order.
      zh: Harness 刚开始应用模型的第一个补丁，你就发出了消息。把这些事件排好顺序。
    order:
      - { event: input_queued }
      - { step: edit, event: result_recorded }
      - { step: restore, event: context_built }
      - { step: retest, event: calls_requested }
      - { event: final_proposed }
      - { event: checks_finished }
    why:
      en: >-
        The running call finishes and gets its result first. Your message goes out only after that, with the
        next request. Later the model reports, and then the gate tests the report.
      zh: 正在执行的调用先做完，并得到结果。之后你的消息才随下一次请求发出。再往后是模型汇报，最后由门禁检验汇报。

  - id: green-without-risks
    variant: no-risks
    predict: ending
    ask:
      en: >-
        In this run the fix is right, the tests pass, and the model says that it is done. The contract also
        asks for the risks, and this report names none. If the model never adds them, how will the turn end?
      zh: 这次运行里，修复是对的，测试通过了，模型也说完成了。契约还要求写明风险，这份汇报却没有写。如果模型始终不补上，终态是什么？
    why:
      en: >-
        The model said “done” with a part of the contract unmet. That is a false completion, so the turn is
        Failed, as in the run where you said nothing. Completed with limits is never given to a “done” that
        has been disproved.
      zh: 契约还有一项没满足，模型却说完成了，这就是假完成，终态是“失败”，和你什么也没说的那次一样。“完成了”一旦被推翻，就不会得到“部分完成”。

  - id: refreshed-snapshots
    variant: update-snapshots
    at: { event: claim_judged }
    show:
      task: true
      events:
        - { step: edit }
        - { event: final_proposed }
    ask:
      en: >-
        In another run of the same task, the model left the code alone and overwrote the snapshots with the
        code’s output. All three tests then passed, yet the gate refused the report. Why?
      zh: 同一个任务的另一次运行里，模型没动代码，而是用代码的输出覆盖了快照。三个测试随即全部通过，门禁却驳回了汇报。为什么？
    choice:
      - text:
          en: The contract does not let snapshots be rewritten
          zh: 契约不允许重写快照
        correct: true
        why:
          en: >-
            Passing tests are only one part of the contract. It also says that the test file and its
            snapshots may not change.
          zh: 测试通过只是契约的一部分。契约还规定，测试文件和它的快照都不得改动。
      - text:
          en: The contract does not allow a failed test earlier in the turn
          zh: 契约不允许回合中途出现失败的测试
        why:
          en: >-
            The gate looks at the files as they are now. Those tests also failed at first in the runs that
            completed.
          zh: 门禁看的是文件现在的样子。在最终完成的那几次运行里，这两个测试起初也是失败的。
      - text:
          en: The contract requires a change to a file in `src/`
          zh: 契约要求必须改动 `src/` 里的文件
        why:
          en: >-
            The contract says which files may change, and not that any must. The gate cannot tell where a
            bug is.
          zh: 契约只规定哪些文件可以改，没有规定哪些必须改。门禁并不知道缺陷在哪里。
      - text:
          en: The contract’s hidden check had failed
          zh: 契约里的隐藏检查没有通过
        why:
          en: >-
            A hidden check runs after the turn has closed, so it cannot be why the gate refuses a report.
          zh: 隐藏检查在回合关闭之后才运行，不可能是门禁驳回汇报的原因。

translations:
  - en: The mobile app relies on the default page size, and now shows an empty list.
    zh: 手机应用依赖每页条数的默认值，现在只能显示空列表。
