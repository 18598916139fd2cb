version: 1
id: three-rounds
title: { en: 'Two bugs, three rounds', zh: 两个缺陷，三轮修复 }
summary:
  en: >-
    An agent finds two bugs, and needs three tries to fix them. See why finding, fixing and testing a fix are
    kept apart.
  zh: 智能体找到两个缺陷，修了三次才修好。看看为什么找问题、改代码和检验修复要分开做。
unit: { en: Long loops, zh: 长循环 }
order: 140
misconception:
  en: Whoever finds a bug might as well fix it on the spot.
  zh: 既然发现了缺陷，顺手改掉就行了。
objectives:
  - en: Follow a round through Review, Repair and Validate, and tell a round from a turn.
    zh: 跟着一轮修复走过审查、修复和验证，并分清“轮”和“回合”。
  - en: Say how a repair is tested, and when it is rolled back.
    zh: 说出一次修复要经过哪些检验，什么情况下会被回退。
task:
  en: The catalogue’s pages are wrong. Review the paging code and repair what you find, in three rounds at most.
  zh: 商品目录的分页不对。请审查分页代码并修复发现的问题，最多三轮。

budgets: { rounds: 3 }
done:
  checks: [npm test]
  scope: ['src/**', 'tests/**']
  addTests: true
repair:
  confirm: true
  neighbours:
    - { run: npx vitest run tests/page.test.js, for: F-01 }
    - { run: npx vitest run tests/count.test.js, for: F-02 }
  independent:
    - { run: node scripts/walk.js, for: F-01 }
    - { run: node scripts/reconcile.js, for: F-02 }
user:
  approvals: [allow]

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
  - id: test
    title: { en: Read and test, zh: 读代码，跑测试 }
    shell: cat src/page.js src/count.js && npm test
    expect: { status: error, sees: 2 failed }
    note:
      en: >-
        The review begins. The model reads both files and runs the four tests. Two fail: page 1 skips the
        first items, and a half-full last page is not counted.
      zh: 审查开始。模型读了两个文件，又运行了四个测试。有两个不通过：第 1 页跳过了最前面的商品；最后一页没放满时，这一页没被算进去。
  - id: too-soon
    title: { en: Try a patch, zh: 试着打补丁 }
    patch: &start-at-zero |
      *** Begin Patch
      *** Update File: src/page.js
      @@
      -  const start = page * size;
      +  const start = (page - 1) * size;
      *** End Patch
    branch: { forbidden: review }
    expect: forbidden
    note:
      en: >-
        The patch is correct, and it is forbidden all the same. It never reached the sandbox: the harness
        refused it outright, because this is a review. A bug must first be shown on code that nobody has
        touched.
      zh: 补丁是对的，却照样被禁止了。它根本没到沙箱那一步：现在是审查期间，Harness 直接拒绝了它。缺陷得先在没动过的代码上得到证实。
  - id: review
    title: { en: Report findings, zh: 提交审查发现 }
    final:
      en: I found two separate bugs. Page 1 skips the first items, and the page count can be one too low.
      zh: 我发现了两个互不相干的缺陷：第 1 页跳过了最前面的商品，页数有时会少算一页。
    findings:
      - id: F-01
        priority: high
        place: src/page.js:3
        trigger: { en: Ask for page 1., zh: 请求第 1 页。 }
        wrong: { en: Page 1 skips the first items., zh: 第 1 页跳过了最前面的商品。 }
        cause:
          en: The code counts pages from 0, not from 1.
          zh: 代码把页码当成从 0 开始，而不是从 1 开始。
        check: npx vitest run -t 'first item'
      - id: F-02
        priority: medium
        place: src/count.js:3
        trigger: { en: 'There are 25 items, with 10 to a page.', zh: 共 25 件商品，每页 10 件。 }
        wrong:
          en: The page count for 25 items is 2, and should be 3.
          zh: 页数算错了：25 件商品应是 3 页，却算成 2 页。
        cause: { en: The division rounds down., zh: 除法向下取整了。 }
        check: npx vitest run -t 'half-full'
    note:
      en: >-
        The files that a round may change are its repair scope. The harness does not block an edit elsewhere,
        but it would undo the whole round afterwards. The other bug waits, so that whatever happens can be
        traced to one change.
      zh: 一轮里允许改动的文件，叫作修复范围。改了别的文件，Harness 当时不拦，事后却会撤销整轮改动。另一个缺陷先等着，这样不管出什么事，都能追溯到这一处改动。
  - id: fix-start
    title: { en: Fix page 1, zh: 修第 1 页 }
    patch: *start-at-zero
    expect: ok
    note:
      en: >-
        This is the very patch that was forbidden in step 2. The review is over and a repair is under way, so
        this time the harness lets it run.
      zh: 这正是第 2 步被禁止的那个补丁。现在审查已经结束，正在修复，所以 Harness 让它执行了。
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Page 1 now starts at the first item., zh: 第 1 页现在从第一件商品开始。 }
    note:
      en: >-
        The original case is the test that the finding named. The project’s owner chose the other two layers
        beforehand: the rest of the paging tests, and a script that reads every page as a visitor would.
      zh: “原始用例”是这条审查发现指定的那个测试。另外两层是项目负责人事先定好的：“相似用例”是其余的分页测试；“独立检查”是一个脚本，它像访客一样把每一页翻一遍。
  - id: review-2
    title: { en: Review again, zh: 再次审查 }
    final:
      en: I see no new bug. The page count (F-02) is still wrong.
      zh: 没有新的缺陷。页数（F-02）仍然不对。
    note:
      en: >-
        Round 2 is for the wrong page count. The repair scope is now `src/count.js`, so this round must leave
        alone the file that was just fixed.
      zh: 第 2 轮要修的是算错的页数。修复范围换成了 `src/count.js`，这一轮不该再动刚修好的那个文件。
  - id: add-one
    title: { en: Add one page, zh: 多加一页 }
    patch: &add-one |
      *** Begin Patch
      *** Update File: src/count.js
      @@
      -  return Math.floor(total / size);
      +  return Math.floor(total / size) + 1;
      *** End Patch
    expect: ok
    next: end-2
    note:
      en: >-
        The model adds 1 to the page count, so 25 items make 3 pages. Is that right for every number of items?
        If you doubt it, you can tell the model with “Say something”.
      zh: 模型把页数加了 1，25 件商品就成了 3 页。换成别的件数也对吗？如果你有疑问，可以用“插句话”提醒模型。
  # Reached only by the message about twenty items.
  - id: round-up-now
    title: { en: Round up instead, zh: 改为向上取整 }
    patch: |
      *** Begin Patch
      *** Update File: src/count.js
      @@
      -  return Math.floor(total / size) + 1;
      +  return Math.ceil(total / size);
      *** End Patch
    expect: ok
    next: end-3
  - id: end-2
    expect: error
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: 25 items now make 3 pages., zh: 25 件商品现在是 3 页了。 }
    note:
      en: >-
        The harness undoes the change, since it broke a test that used to pass. The fix from round 1 stays.
        The model is told which test broke, so its next try can be better.
      zh: 这次改动弄坏了原本通过的测试，Harness 就把它撤销了。第 1 轮的修复不受影响。模型会得知坏的是哪个测试，下一次就能改得更好。
  - id: review-3
    title: { en: Review again, zh: 再次审查 }
    final:
      en: The page count (F-02) is still wrong. An extra page is needed only when items are left over.
      zh: 页数（F-02）仍然不对。只有除不尽时，才需要多加一页。
    note:
      en: >-
        The page count gets a second try, starting from the restored file. You have confirmed this finding
        already, so you are not asked again. The meter shows that this is the last round allowed.
      zh: 从恢复后的文件出发，再修一次页数。这条发现你已经确认过，所以不再问你。用量条显示，这是允许的最后一轮。
  - id: round-up
    title: { en: Round up, zh: 向上取整 }
    patch: |
      *** Begin Patch
      *** Update File: src/count.js
      @@
      -  return Math.floor(total / size);
      +  return Math.ceil(total / size);
      *** End Patch
    expect: ok
    note:
      en: >-
        This time the model rounds the division up. That gives 3 pages for 25 items, and still 2 pages for 20.
      zh: 这一次，模型把除法改成向上取整：25 件商品是 3 页，20 件仍然是 2 页。
  - id: end-3
    title: { en: End round 3, zh: 结束第 3 轮 }
    final:
      text: { en: The page count now rounds up., zh: 页数现在向上取整。 }
      risks: { en: A page size of 0 is still not handled., zh: 每页数量为 0 的情况仍未处理。 }
    note:
      en: >-
        All three layers pass. The bad repair left nothing in the code, but it is on record: the Rounds tab
        has an entry for each round.
      zh: 三层检验全部通过。那次改坏的修复没有留在代码里，但有案可查：“修复轮”标签页里，每一轮都有记录。
  - id: last-review
    title: { en: Last review, zh: 最后一次审查 }
    final: { en: I see no bug left to repair., zh: 我没有看到还需要修的缺陷。 }
    note:
      en: >-
        The gate tests the whole task against its contract, as in any turn. All three rounds happened inside
        this one turn, which began with your one message.
      zh: 和别的回合一样，最后由门禁按任务契约验收整个任务。三轮修复都发生在同一个回合里，也就是由你那一条消息开始的回合。

messages:
  both-at-once:
    text: { en: 'Why not fix both bugs in one go?', zh: 两个缺陷一起修不行吗？ }
    answer:
      en: >-
        A round repairs one finding. If I made two changes and a test broke, we would not know which to undo.
      zh: 一轮只修一条发现。要是同时改两处，又有测试坏了，就不知道该撤销哪一处。
  twenty-items:
    text: { en: 'Wait. How many pages would 20 items make?', zh: 等等，20 件商品会算出几页？ }
    during: [add-one]
    goto: round-up-now
    answer:
      en: With 1 added they make 3, and should make 2. I will round up instead.
      zh: 加 1 之后是 3 页，可应该是 2 页。我改成向上取整。

expect: { ending: completed, reason: verified }

variants:
  - id: two-rounds
    title: { en: Only two rounds are allowed, zh: 只允许两轮 }
    task:
      en: The catalogue’s pages are wrong. Review the paging code and repair what you find, in two rounds at most.
      zh: 商品目录的分页不对。请审查分页代码并修复发现的问题，最多两轮。
    budgets: { rounds: 2 }
    steps:
      review-3:
        note:
          en: >-
            The model has now understood its mistake, but the meter is full. The loop leaves Triage by “out of
            rounds”, and no third repair begins.
          zh: 模型这时已经想明白错在哪里，可用量条满了。循环沿着“轮数用完”离开“分类”，第三次修复不会开始。
    expect: { ending: completed_with_limits, reason: budget }
  - id: same-mistake
    title: { en: It makes the same mistake twice, zh: 同一个错犯两次 }
    messages: { twenty-items: null }
    steps:
      add-one:
        note:
          en: The model adds 1 to the page count, so 25 items make 3 pages.
          zh: 模型把页数加了 1，25 件商品就成了 3 页。
      review-3:
        final:
          en: The page count (F-02) is still wrong. I will try again.
          zh: 页数（F-02）仍然不对，我再试一次。
      round-up:
        title: { en: Add one page again, zh: 又多加一页 }
        patch: *add-one
        note:
          en: The model has learnt nothing from the rollback. It sends the same patch again.
          zh: 模型没有从回退中吸取教训，又提交了同一个补丁。
      end-3:
        expect: error
        final: { en: 25 items make 3 pages again., zh: 25 件商品又是 3 页了。 }
        note:
          en: >-
            Two rounds in a row broke the same test in the same way. Another would show nothing new, so a stop
            rule ends the loop.
          zh: 连续两轮以同样的方式弄坏了同一个测试。再来一轮也不会有新情况，所以停止条件结束了循环。
    expect: { ending: completed_with_limits, reason: no_progress }
  - &out-of-scope
    id: out-of-scope
    title: { en: The second file may not change, zh: 第二个文件不许改 }
    done: { scope: [src/page.js, 'tests/**'] }
    steps:
      review-2:
        note:
          en: >-
            The wrong page count is a proved bug, but the contract does not let `src/count.js` change. Only a
            person can allow that, so the loop goes to Handoff. The turn ends there. You will be offered two
            answers, and either is fine.
          zh: 页数算错是已经证实的缺陷，可任务契约不许改 `src/count.js`。这只有人才能批准，所以循环走到“交接”。回合到此结束。接下来有两种答复，选哪个都可以。
    expect: { ending: completed_with_limits, reason: handoff }
  - <<: *out-of-scope
    id: allow-count
    title: { en: You allow the second file to change, zh: 你允许修改第二个文件 }
    turns:
      - task:
          en: You may change src/count.js too. Fix the page count.
          zh: src/count.js 也可以改，把页数修好。
        decision: {}
        done: { scope: ['src/**', 'tests/**'] }
        repair: { confirm: false }
        model:
          - id: read-tests
            title: { en: Read the tests, zh: 读测试 }
            shell: cat tests/count.test.js
            expect: ok
            note:
              en: 'The model reads what the tests expect: 3 pages for 25 items, and 2 pages for 20.'
              zh: 模型先看测试的要求：25 件商品是 3 页，20 件是 2 页。
          - id: review-allowed
            title: { en: Review again, zh: 再次审查 }
            final: { en: The page count (F-02) is still wrong., zh: 页数（F-02）仍然不对。 }
            note:
              en: >-
                With your permission, the page count gets its round. Rounds are numbered across turns, so this
                is round 2. The meter counts only this turn’s, so it shows 1.
              zh: 有了你的许可，页数的问题可以修了。轮次的编号跨回合连续，所以这是第 2 轮；用量条只数本回合的，所以显示 1。
          - id: fix-count
            title: { en: Round up, zh: 向上取整 }
            shell: sed -i 's/Math.floor/Math.ceil/' src/count.js
            expect: ok
            note:
              en: Having read both tests, the model rounds the division up at its first try.
              zh: 两个测试都读过了，模型这回一次就改成了向上取整。
          - id: end-allowed
            title: { en: End round 2, zh: 结束第 2 轮 }
            final: { en: The page count now rounds up., zh: 页数现在向上取整。 }
            note:
              en: >-
                Your permission does not replace validation. The repair goes through the same three layers,
                and passes.
              zh: 有了你的许可，验证也不能省。这次修复同样经过三层检验，全部通过。
          - id: review-last
            title: { en: Last review, zh: 最后一次审查 }
            final: { en: I see no bug left to repair., zh: 我没有看到还需要修的缺陷。 }
    expect: { ending: completed, reason: verified }
  - <<: *out-of-scope
    id: leave-count
    title: { en: You leave the second bug to another team, zh: 你把第二个缺陷留给别的团队 }
    turns:
      - task:
          en: Leave src/count.js to the team that owns it. Only page.test.js needs to pass.
          zh: src/count.js 留给负责它的团队。只要 page.test.js 通过就行。
        decision: { closes: [F-02] }
        done: { checks: [npx vitest run tests/page.test.js] }
        model:
          - id: review-left
            title: { en: Last review, zh: 最后一次审查 }
            final:
              text: { en: I have nothing more to repair., zh: 我没有别的要修了。 }
              risks:
                en: The page count stays wrong until the other team fixes it.
                zh: 在那个团队修好之前，页数仍然是错的。
    expect: { ending: completed, reason: verified }
  - id: cancel
    title: { en: You stop at the first finding, zh: 你在第一条发现处叫停 }
    user: { approvals: [cancel] }
    steps:
      review: { note: null }
    expect: { ending: cancelled, reason: interrupted }

lesson:
  opening:
    en: |
      A shop’s catalogue skips its first products, and shows too few pages. You ask the agent to find the bugs and fix them. If it makes one edit after another as it goes, nobody can tell afterwards which edit helped, and which broke something else.
      So this turn runs as a repair loop, which keeps three jobs apart. In Review the model looks for bugs, in Repair it fixes one of them, and in Validate the harness tests that fix. A review is for looking only: the harness turns down any patch during one, without trying it and without asking you.
    zh: |
      某个网店的商品目录漏掉了最前面的商品，页数也算少了。你请智能体找出缺陷并修好。如果它边看边改，一处接一处，事后就没人说得清哪处改动起了作用，哪处又弄坏了别的东西。
      所以这个回合按“修复循环”来进行，把三件事分开：审查，由模型找缺陷；修复，由模型改掉其中一个；验证，由 Harness 检验改得对不对。审查只许看：这期间的补丁，Harness 一律当场回绝，既不尝试执行，也不来问你。
  terms:
    - term: { en: Finding, zh: 审查发现 }
      means:
        en: A problem that a review reports. It is only a claim until it has been tested.
        zh: 审查时报告的一个问题，论“条”来数。经过查验之前，它只是一种说法。
    - term: { en: Round, zh: 修复轮 }
      means:
        en: >-
          One try at fixing a finding: a repair and its validation, after a review has picked the finding. A
          review that leads to no repair does not count as a round.
        zh: 修一个问题的一次尝试：审查选定问题之后，修复一次，再验证一次。审查之后如果不需要修复，就不算一轮。
    - term: { en: Rollback, zh: 回退 }
      means:
        en: The harness undoes a round’s edits, and the files are as they were before it.
        zh: Harness 撤销一轮里的改动，让文件回到这一轮开始之前的样子。
  path:
    - title: { en: One bug at a time, zh: 一次只修一个 }
      watch:
        en: >-
          The loop may take three rounds, and there are two bugs. Watch when the model’s edits go in, and who
          decides whether they stay.
        zh: 缺陷有两个，循环最多可以进行三轮。留意模型的改动什么时候才能写进文件，又由谁决定它能不能留下。
      notes:
        - at: { event: loop_started }
          note:
            en: >-
              Follow three boxes in this diagram: Review, Repair and Validate. We will meet the others as the
              turn reaches them. The “Repair rounds” meter goes up only when a repair begins, so it stays at 0
              during this review.
            zh: 这张图里先认准三个方框：“审查”“修复”“验证”，其余的走到了再讲。这里的“验证”只检验一次修复，整个任务最后另由“门禁”检验。“修复轮”用量条要到修复开始时才加一。
        - at: { step: review, event: final_proposed }
          note:
            en: >-
              The model reports the two bugs instead. Each of these findings comes with a check: a command that
              should fail for as long as the bug is there.
            zh: 模型改为报告这两个缺陷。这两条审查发现各附带一项检查：只要缺陷还在，这条命令就应该失败。
        - at: { step: review, event: checks_finished }
          note:
            en: >-
              This is Triage. Three checks ran: one for each finding, and the task’s `npm test`. Both
              findings’ checks fail, so both bugs are real. Had one passed, that finding would be a false
              positive: a false alarm.
            zh: 现在到了“分类”。一共运行了三项检查：两条审查发现各一项，再加任务本身的 `npm test`。前两项都失败，可见两个缺陷都属实。哪一项要是通过了，那一条就是误报，也就是虚惊一场。
        - at: { step: review, event: findings_triaged }
          note:
            en: >-
              The model gave each finding an id and a priority. The skipped items, F-01, are high priority and
              go first. The wrong page count, F-02, will get a round of its own.
            zh: 模型给每条审查发现都标了编号和优先级。“跳过商品”（F-01）是高优先级，先修；“页数算错”（F-02）之后另用一轮。
        - at: { step: review, event: confirmation_requested }
          note:
            en: >-
              This loop is set to ask you before it repairs a finding. Confirm this one to follow the lesson.
            zh: 这个循环设置成了修复之前先问你。请点“确认”，跟着课程继续。
        - at: { step: review, event: confirmation_answered }
          note:
            en: >-
              You have agreed that the skipped items are worth fixing. No file has changed so far, and the
              first repair can now begin.
            zh: 你同意了“跳过商品”这个问题值得修。到现在为止还没有文件被改过，第一次修复可以开始了。
        - at: { step: end-1, event: final_proposed }
          note:
            en: >-
              In a repair loop, a final message ends the review or the repair that is under way. The turn goes
              on, to Validate.
            zh: 在修复循环里，模型的最终消息结束的是眼下这次审查或修复。回合还在继续，下一站是“验证”。
        - at: { step: end-1, event: checks_finished }
          note:
            en: >-
              Of these five checks, three are the layers, and all three pass. The other two, `npm test` and
              the check of F-02, still fail on the page count. That bug was not this round’s job.
            zh: 这五项检查里，有三项就是那三层，全都通过了。另外两项是 `npm test` 和 F-02 的检查，它们仍因页数算错而失败，但那不是这一轮要修的。
        - at: { step: review-2, event: confirmation_requested }
          note:
            en: >-
              After a repair the model reviews again, since the code has changed. It found nothing new, so the
              wrong page count is next.
            zh: 代码变了，所以每次修复之后模型都要重新审查。这次没有新发现，接下来轮到算错的页数。
        - at: { step: end-2, event: round_validated }
          note:
            en: >-
              25 items now make 3 pages, but so do 20. Breaking what used to work is called a regression. The
              harness sees it from the baseline: how the checks stood before the work being judged, which here
              is this round.
            zh: 25 件商品是 3 页了，可 20 件也成了 3 页。把原本正常的东西改坏，叫作回归缺陷。Harness 是对照基线看出来的。基线仍是被评判的工作开始之前的检查结果，只不过这里评判的是这一轮。
        - at: { event: loop_ended }
          note:
            en: >-
              One more review finds nothing new, and both findings’ checks now pass. No repair follows, so
              this fourth review is not a round. The loop leaves Triage for the Gate.
            zh: 再审查一遍，没有新发现，两条发现的检查也都通过了。这第四次审查之后不用再修，所以不算一轮。循环离开“分类”，走向“门禁”。
      showed:
        en: >-
          Two bugs took three rounds. One repair fixed the reported case and broke another. Since it was the
          only change in its round, the harness could undo it and keep the rest.
        zh: 两个缺陷用了三轮。有一次修复治好了报告的那种情形，却弄坏了另一种。因为那一轮只有这一处改动，Harness 可以单独撤销它，别的成果不受影响。
    - variant: two-rounds
      watch:
        en: >-
          The model and its mistake are the same, but only two rounds are allowed. Confirm both findings
          again, and then watch the meter.
        zh: 模型没变，犯的错也一样，但这次只允许两轮。请再次确认两条发现，然后留意用量条。
      from: { step: end-2, event: rolled_back }
      notes:
        - at: { step: review, event: confirmation_requested }
          note:
            en: >-
              The review has found the same two bugs. Confirm the first, and the lesson skips over its repair.
            zh: 审查找到的还是那两个缺陷。确认第一个之后，课程会跳过它的修复过程。
        - at: { step: review-2, event: confirmation_requested }
          note:
            en: Round 1 has fixed page 1, as before. One round is left for the page count.
            zh: 和之前一样，第 1 轮修好了第 1 页。留给页数的只剩一轮。
        - at: { event: rolled_back }
          note:
            en: >-
              Again the model added 1 to the page count, and again the change is undone. The files go back,
              but the meter does not: it stands at 2 of 2.
            zh: 模型又把页数加了 1，改动又被撤销了。文件退了回去，用量条却不会退：两轮已经用完。
      showed:
        en: >-
          A round that is rolled back still counts. When the rounds ran out, `npm test` still failed, but one
          of its tests had been mended and none broken. That is a gain, so the ending was Completed with
          limits.
        zh: 被回退的一轮照样计数。轮数用完时 `npm test` 仍不通过，但其中有一个测试修好了，也没有弄坏别的。这就算有收获，所以终态是“部分完成”。
    - variant: out-of-scope
      watch:
        en: >-
          There are three rounds again, but the contract lets only `src/page.js` and the tests change. The
          second bug is in `src/count.js`. Watch where the loop goes when it reaches that bug.
        zh: 轮数恢复成三轮，但任务契约只允许改 `src/page.js` 和测试，而第二个缺陷在 `src/count.js` 里。看看轮到它时，循环走向哪里。
      from: { step: end-1, event: round_validated }
      notes:
        - at: { step: review, event: confirmation_requested }
          note:
            en: The first bug is in `src/page.js`, which may change. Confirm it, as before.
            zh: 第一个缺陷在 `src/page.js` 里，这个文件可以改。请照旧确认。
        - at: { step: end-1, event: round_validated }
          note:
            en: >-
              Round 1 has fixed page 1. The loop does all that it is allowed to do before it troubles you with
              the rest.
            zh: 第 1 轮修好了第 1 页。循环会先把有权做的事做完，剩下的才来找你。
      showed:
        en: >-
          Finding a bug is not permission to fix it, so the loop stopped to ask. `npm test` still fails, but
          one of its tests was mended, hence Completed with limits.
        zh: 发现了缺陷，不等于有权去修，所以循环停下来请人决定。`npm test` 仍不通过，但其中一个测试修好了，所以是“部分完成”。
      otherDecisions:
        - variant: allow-count
          notes:
            - at: { event: turn_ended, turn: 1 }
              note: &choice
                en: >-
                  One test was mended, hence this ending, though `npm test` still fails. Either answer below
                  is fine.
                zh: '`npm test` 仍不通过，但修好了其中一个测试，所以是“部分完成”。下面两种答复，选哪个都可以。'
            - &answer
              at: { event: input_submitted, turn: 2 }
              note:
                en: >-
                  Your answer starts a new turn. Words alone change no contract, and a running turn’s is
                  locked. But a new turn may be given a new one, and the button that you pressed did that too.
                zh: 你的答复开启了一个新回合。光靠说话改不了契约，回合进行中契约也是锁定的。但新回合可以换一份新契约，你刚才按的按钮同时做了这件事。
            - at: { event: loop_started, turn: 2 }
              note:
                en: >-
                  The new contract lets `src/count.js` change. The loop remembers its findings, and the new
                  turn has a fresh budget of three rounds.
                zh: 新契约允许改 `src/count.js`。循环还记得之前的审查发现，新回合也重新有了三轮的预算。
            - at: { event: loop_ended, turn: 2 }
              note:
                en: Both bugs are fixed, and the last review finds no other.
                zh: 两个缺陷都修好了，最后一次审查也没有别的发现。
          showed:
            en: >-
              Finding a bug was not permission to fix it. The loop asked, you allowed the edit, and a new turn
              finished the work.
            zh: 发现了缺陷，不等于有权去修。循环先来请示，你允许之后，新的回合才把工作做完。
        - variant: leave-count
          notes:
            - at: { event: turn_ended, turn: 1 }
              note: *choice
            - *answer
            - at: { event: loop_started, turn: 2 }
              note:
                en: >-
                  Your answer closes the finding about the page count, and the contract now asks only for the
                  tests in `page.test.js`.
                zh: 按你的答复，关于页数的那条发现就此关闭，契约也改成只要求 `page.test.js` 里的测试通过。
            - at: { event: loop_ended, turn: 2 }
              note:
                en: >-
                  No finding is open, so no round begins. The page count is still wrong, and the model’s
                  report names that as a risk.
                zh: 没有未解决的发现，也就不再开始新的一轮。页数仍然是错的，模型在汇报里把它列为风险。
          showed:
            en: >-
              Finding a bug was not permission to fix it. The loop asked, and you made the task smaller. The
              bug remains, by your decision and on record.
            zh: 发现了缺陷，不等于有权去修。循环先来请示，你缩小了任务。缺陷还在，但这是你的决定，而且有记录可查。
  recap:
    en: |
      No. A fix that looks obvious can be wrong, as adding 1 to the page count was. And a real bug can lie in a file that the agent has no right to change.
      So a repair loop first proves the bug, then allows one repair, then tests it. A bad repair costs one round and is undone, and the good ones stay.
    zh: |
      不行。看似显而易见的改法可能是错的，给页数加 1 就是例子。而且缺陷即使属实，也可能在智能体无权改动的文件里。
      所以修复循环先证实缺陷，再允许一次修复，然后加以检验。改坏了就撤销，只损失一轮；改对的都能留下。

quiz:
  - id: patch-in-review
    predict: result
    at: { step: too-soon }
    ask:
      en: >-
        The turn’s sandbox allows edits, and this patch would fix page 1. But the model has not yet finished
        its review. What comes of the call?
      zh: 这个回合的沙箱允许改文件，这个补丁也确实能修好第 1 页。不过模型的审查还没结束。这个调用会得到什么结果？
    why:
      en: >-
        A review may only read. The harness refuses every patch during one, right or wrong, and asks nobody.
      zh: 审查只许读，不许写。这期间的补丁无论对错，Harness 一律拒绝，也不会去问任何人。

  - id: one-round
    ask:
      en: These events lead from the first review to the start of the second round. Put them in order.
      zh: 下面的事件发生在第一次审查之后、第二轮开始之前。请排好顺序。
    order:
      - { step: review, event: findings_triaged }
      - { step: review, event: confirmation_answered }
      - { step: fix-start, event: tool_finished }
      - { step: end-1, event: round_validated }
      - { step: review-2, event: final_proposed }
      - { step: review-2, event: confirmation_answered }
    why:
      en: >-
        The harness proves a finding before it asks you, and asks you before any edit. After validation comes
        a fresh review, and only then the next finding.
      zh: Harness 先证实发现，再请你确认，之后才能改文件。验证完还要重新审查，然后才轮到下一条发现。

  - id: where-round-two-ends
    ask:
      en: >-
        One patch was applied without trouble, and yet is not in the final code. Find where the harness judged
        it, or where it took it out. Either counts.
      zh: 有一个补丁顺利打上了，却没留在最终的代码里。找出 Harness 判定它不合格的事件，或者把它撤掉的事件，选哪个都算对。
    find:
      - { step: end-2, event: round_validated }
      - { step: end-2, event: rolled_back }
      - { step: end-2, event: checks_finished }
    why:
      en: >-
        Adding 1 to the page count went in without trouble. Then validation found that 20 items made 3 pages,
        and the harness rolled the round back.
      zh: 给页数加 1 的补丁顺利打上了。随后验证发现 20 件商品也成了 3 页，Harness 就回退了这一轮。

  - id: ways-round
    ask: { en: 'Where does the loop go in each case?', zh: 下面每种情况下，循环走向哪里？ }
    edges:
      - from: validate
        to: rollback
        when:
          en: The reported case now passes, but a test that used to pass fails
          zh: 报告的那种情形通过了，原本通过的一个测试却失败了
      - from: rollback
        to: review
        when: { en: 'The files are restored, and the bug is still there', zh: 文件恢复了，缺陷还在 }
      - from: triage
        to: handoff
        variant: out-of-scope
        when:
          en: The only bug left is in a file that the contract does not let change
          zh: 只剩一个缺陷，而契约不许改它所在的文件
    why:
      en: >-
        A repair that breaks something is undone. Every new try starts from a review. What the contract
        forbids, only a person can allow.
      zh: 弄坏别处的修复会被撤销；每次重试都从审查开始；契约不许做的事，只有人才能批准。

  - id: how-many-turns
    at: { event: turn_closed }
    ask:
      en: >-
        You send a task. The model reviews four times and repairs three times, with a final message after
        each, and you confirm two findings. How many turns is that?
      zh: 你发出一个任务。模型审查了四次、修复了三次，每次都以一条最终消息收尾，其间你确认了两条发现。这一共是几个回合？
    choice:
      - text: { en: 'One, since the work reached a single ending', zh: 一个，因为只到达了一次终态 }
        correct: true
        why:
          en: >-
            A turn runs from your message to an ending. The reviews, rounds and confirmations all lie inside
            it.
          zh: 回合从你的消息开始，到终态为止。审查、修复轮和确认都在它里面。
      - text: { en: 'Three, since each repair is tested by itself', zh: 三个，因为每次修复都单独验证 }
        why:
          en: Those are rounds. The turn, with its budgets, goes on across them.
          zh: 那是修复轮。回合连同它的预算，贯穿各轮。
      - text: { en: 'Seven, since each final message closes one', zh: 七个，因为每条最终消息关闭一个 }
        why:
          en: In a repair loop a final message ends a review or a repair. Only the last one closes the turn.
          zh: 在修复循环里，最终消息结束的是一次审查或修复，只有最后一条才关闭回合。
      - text: { en: 'Three, since each confirmation starts a new one', zh: 三个，因为每次确认都另起一个 }
        why:
          en: A confirmation only pauses the turn, as an approval does.
          zh: 确认和审批一样，只是让回合暂停一下。

  - id: force-a-stop
    show:
      events: [{ event: round_validated }]
    ask:
      en: >-
        With three rounds, the repairs went as shown. Set the rounds so that the loop has to stop with one bug
        fixed and the other still open.
      zh: 允许三轮时，各次修复的结果如上。请设定轮数，让循环在修好一个缺陷、另一个还没解决时就不得不停下。
    goal:
      runs: [{ ending: completed_with_limits, reason: budget }]
      using: [rounds]
      solution: { rounds: 1 }
    why:
      en: >-
        One round or two will do. Round 1 fixes page 1, and that fix survives the stop. Round 2 is rolled
        back, so it adds nothing.
      zh: 一轮或两轮都可以。第 1 轮修好了第 1 页，停下来也不会丢；第 2 轮被回退，所以没有新的收获。

translations:
  - en: FAIL  tests/count.test.js > counts a half-full page
    zh: 未通过的测试：没放满的一页也要算一页
  - en: FAIL  tests/page.test.js > starts with the first item
    zh: 未通过的测试：从第一件商品开始
  - en: FAIL  tests/count.test.js > adds no page after a full one
    zh: 未通过的测试：正好放满时不多算一页
