version: 1
id: three-rounds
title: { en: 'Two bugs, three rounds', zh: 两个缺陷，三轮修复 }
summary:
  en: >-
    Finding a bug is not permission to change the code, and changing it is not proof of a fix. Review,
    repair and validation are three separate jobs.
  zh: 发现缺陷不等于可以动手改，改了也不等于修好了。审查、修复和验证是三件分开做的事。
unit: { en: Long loops, zh: 长循环 }
order: 140
misconception:
  en: Whoever finds a bug might as well fix it on the spot.
  zh: 既然发现了缺陷，顺手改掉就行了。
objectives:
  - en: Say where a repair round begins and ends, and how it differs from a request and a turn.
    zh: 说出修复轮从哪里开始、到哪里结束，以及它和模型请求、回合的区别。
  - en: Name the three layers of validation, and what is rolled back.
    zh: 说出验证的三个层次，以及哪些改动会被回退。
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
    title: { en: See it fail, zh: 先看到失败 }
    shell: cat src/page.js src/count.js && npm test
    expect: { status: error, sees: 2 failed }
    note:
      en: The loop starts with a review. The model may read and run things, but it cannot write.
      zh: 循环从审查开始。模型可以读文件、跑命令，但不能写入。
  - id: too-soon
    title: { en: Edit too soon, zh: 急着动手 }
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
        The patch is right, and it is refused all the same. A review that could edit would change the
        very thing that it is meant to describe.
      zh: 补丁本身没错，但照样被拒绝。审查如果能动手改，就会改掉它本该如实描述的东西。
  - id: review
    title: { en: Report findings, zh: 提交审查发现 }
    final:
      en: I found two defects, with separate causes.
      zh: 我发现了两个缺陷，根因各不相同。
    findings:
      - id: F-01
        priority: high
        place: src/page.js:3
        trigger: { en: Ask for page 1., zh: 请求第 1 页。 }
        wrong: { en: The first items are skipped., zh: 最前面的商品被跳过了。 }
        cause: { en: Pages are counted from 0., zh: 页码被当成从 0 开始。 }
        check: npx vitest run -t 'first item'
      - id: F-02
        priority: medium
        place: src/count.js:3
        trigger: { en: '25 items, 10 to a page.', zh: 共 25 件商品，每页 10 件。 }
        wrong: { en: 'It counts 2 pages, not 3.', zh: 算出 2 页，而不是 3 页。 }
        cause: { en: The division rounds down., zh: 除法向下取整了。 }
        check: npx vitest run -t 'half-full'
    note:
      en: >-
        The harness ran each finding’s check, and both failed, so both are real. You confirmed the more
        urgent one, and the model may now edit only its file.
      zh: Harness 运行了每条审查发现的检查，两条都失败，说明都是真缺陷。你确认了较紧急的那条，模型现在只能修改它所在的文件。
  - id: fix-start
    title: { en: Repair F-01, zh: 修复 F-01 }
    patch: *start-at-zero
    expect: ok
    note:
      en: The same patch as before. Now it has a confirmed finding behind it, and its file may be edited.
      zh: 补丁和刚才一样。不同的是，现在它有一条已确认的审查发现作依据，这个文件也允许修改了。
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Page 1 now starts at the first item., zh: 第 1 页现在从第一件商品开始。 }
    note:
      en: >-
        The harness validates in three layers: the reported case, the tests beside it, and a script of
        another kind. All pass, and two failures become one.
      zh: Harness 分三层验证：原始反例、相邻用例，再加一个不同类型的脚本。三层都通过，失败项从两个减到一个。
  - id: review-2
    title: { en: Review again, zh: 再次审查 }
    final: { en: Nothing new. F-02 is still open., zh: 没有新发现。F-02 仍未解决。 }
    note:
      en: Every round begins with a fresh review of the files as they are now, so no repair rests on an old diagnosis.
      zh: 每一轮都先重新审查当前的文件，这样修复就不会依据过时的诊断。
  - id: add-one
    title: { en: Repair F-02, zh: 修复 F-02 }
    patch: &add-one |
      *** Begin Patch
      *** Update File: src/count.js
      @@
      -  return Math.floor(total / size);
      +  return Math.floor(total / size) + 1;
      *** End Patch
    expect: ok
  - id: end-2
    expect: error
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: 25 items now make 3 pages., zh: 25 件商品现在是 3 页了。 }
    note:
      en: >-
        25 items now make 3 pages, as the model said, but so do 20. The reported case passes and its
        neighbour breaks, so the harness rolls the change back.
      zh: 正如模型所说，25 件商品现在是 3 页了，可 20 件也成了 3 页。原始反例通过了，相邻用例却出现了回归缺陷，于是 Harness 回退了这次改动。
  - id: review-3
    title: { en: Review again, zh: 再次审查 }
    final:
      en: F-02 stands. The extra page is needed only when there is a remainder.
      zh: F-02 依然成立。只有除不尽时才需要多加一页。
  - id: round-up
    title: { en: Repair F-02 again, zh: 再修 F-02 }
    patch: |
      *** Begin Patch
      *** Update File: src/count.js
      @@
      -  return Math.floor(total / size);
      +  return Math.ceil(total / size);
      *** End Patch
    expect: ok
  - id: end-3
    title: { en: End round 3, zh: 结束第 3 轮 }
    final:
      text: { en: The page count now rounds up., zh: 页数现在向上取整。 }
      risks: { en: A page size of 0 is still not handled., zh: 每页数量为 0 的情况仍未处理。 }
    note:
      en: The failed round cost one of the three, but left nothing behind in the code. The ledger keeps it.
      zh: 失败的那一轮用掉了三轮中的一轮，但没有在代码里留下痕迹，只记在循环账本里。
  - id: last-review
    title: { en: Last review, zh: 最后一次审查 }
    final: { en: Both findings are repaired. I see no others., zh: 两条审查发现都已修复，没有别的问题。 }
    note:
      en: The loop ends at a review that leaves nothing to repair. Even then, the gate has the last word.
      zh: 只有某次审查之后再没有要修的，循环才结束。即便如此，最后仍由门禁说了算。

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
            The model may well be right this time, but the rounds are spent. The first repair is kept, and
            F-02 is handed over with a command that shows it.
          zh: 模型这次很可能想对了，但轮数已经用完。第一处修复保留下来，F-02 连同复现命令一起交接出去。
    expect: { ending: completed_with_limits, reason: budget }
  - id: same-mistake
    title: { en: It makes the same mistake twice, zh: 同一个错犯两次 }
    steps:
      review-3:
        final: { en: F-02 stands. I will try again., zh: F-02 依然成立，我再试一次。 }
      round-up: { patch: *add-one }
      end-3:
        expect: error
        final: { en: 25 items make 3 pages again., zh: 25 件商品又是 3 页了。 }
        note:
          en: Two rounds in a row failed in exactly the same way. Another would show nothing new, so the loop stops.
          zh: 连续两轮的失败一模一样。再来一轮也不会有新信息，所以循环停止。
    expect: { ending: completed_with_limits, reason: no_progress }
  - id: out-of-scope
    title: { en: The second bug is out of bounds, zh: 第二个缺陷不在允许范围内 }
    done: { scope: [src/page.js, 'tests/**'] }
    steps:
      review-2:
        note:
          en: >-
            F-02 is real, but the contract does not let its file change. The loop asks for permission by
            handing off. That is an exit by design, not a fault.
          zh: F-02 是真缺陷，但任务契约不允许改它所在的文件。循环通过交接来请求授权：这是设计好的出口，不是故障。
    expect: { ending: completed_with_limits, reason: handoff }
  - id: cancel
    title: { en: You stop at the first finding, zh: 你在第一条发现处叫停 }
    user: { approvals: [cancel] }
    steps:
      too-soon:
        note:
          en: A review cannot write, and a finding authorises nothing. Until you confirm one, no file can change.
          zh: 审查不能写入，审查发现也不等于授权。你不确认，任何文件都不会改动。
    expect: { ending: cancelled, reason: interrupted }

quiz:
  - id: patch-in-review
    predict: result
    at: { step: too-soon }
    ask: { en: This patch would mend the bug. What comes of it?, zh: 这个补丁能修好缺陷。它会得到什么结果？ }
    why:
      en: A review is read-only, and the harness enforces that. Nobody is even asked.
      zh: 审查是只读的，由 Harness 强制保证，连问都不会问。

  - id: one-round
    ask: { en: Put one repair round in order., zh: 把一个修复轮里的事件排好顺序。 }
    order:
      - { step: review, event: final_proposed }
      - { step: review, event: findings_triaged }
      - { step: review, event: confirmation_answered }
      - { step: fix-start, event: tool_finished }
      - { step: end-1, event: round_validated }
    why:
      en: A finding is reported, proved and confirmed before anything is edited. The round ends with validation.
      zh: 审查发现先要提交、证实、确认，然后才能动手改。验证之后，这一轮才结束。

  - id: where-round-two-ends
    ask:
      en: Where is it decided that the first attempt at F-02 does not stay?
      zh: 对 F-02 的第一次修复没能留下来。这是在哪个事件里决定的？
    find:
      - { step: end-2, event: round_validated }
      - { step: end-2, event: rolled_back }
    why:
      en: The model’s message settles nothing. Validation finds a broken neighbour, and the harness rolls the round back.
      zh: 模型的话决定不了什么。是验证发现相邻用例坏了，Harness 才回退了整轮改动。

  - id: how-many-turns
    at: { event: turn_closed }
    ask:
      en: The run has three repair rounds and twelve requests. How many turns does it have?
      zh: 这次运行有三个修复轮、十二次模型请求。它一共有几个回合？
    choice:
      - text: { en: 'One, for your one message', zh: 一个，对应你的那一条消息 }
        correct: true
        why:
          en: A turn runs from your message to an ending. Rounds and requests are both inside it.
          zh: 回合从你的消息开始，到终态为止。修复轮和模型请求都在它里面。
      - text: { en: 'Three, one for each repair round', zh: 三个，每个修复轮算一个回合 }
        why:
          en: A round is one repair and its validation. The turn, with its budgets, goes on across them.
          zh: 修复轮只是一次修复加上它的验证。回合连同预算，贯穿各个修复轮。
      - text: { en: 'Seven, one for each final message', zh: 七个，每条最终消息算一个回合 }
        why:
          en: In a loop, a final message ends a phase. Only the last one closes the turn.
          zh: 在循环里，最终消息结束的是一个阶段，只有最后一条才关闭回合。

  - id: force-a-stop
    ask:
      en: Set the rounds so that the loop must stop and hand over, with some bugs mended but not all.
      zh: 设定修复轮数，让循环只修好一部分缺陷，就不得不停下交接。
    goal:
      runs: [{ ending: completed_with_limits, reason: budget }]
      using: [rounds]
      solution: { rounds: 1 }
    why:
      en: A validated round is a gain that survives the stop. What is left goes into the handoff.
      zh: 通过验证的那一轮是实打实的收获，停下来也不会丢。剩下的写进交接。
