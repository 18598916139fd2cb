version: 1
id: fix-failing-tests
title: { en: A message in mid-turn, zh: 回合中途的一句话 }
summary:
  en: >-
    A message sent while the agent works does not start a new turn, or wipe what it has learnt. It joins
    the next request, and the plan changes from there.
  zh: 智能体工作时发去的消息，既不会开启新回合，也不会抹掉它已知的内容。消息会并入下一次请求，计划从那里开始调整。
task: { en: The pagination tests are failing. Please fix them., zh: 分页的测试挂了，请修好。 }

done:
  checks:
    - npm test
    - id: mobile-app
      hidden: true
      run: tsx mobile-app.ts
      files:
        mobile-app.ts: |
          import { paginate } from './src/index';

          if (paginate(['a', 'b'], 1).items.length !== 2) {
            console.error('The mobile app relies on the default page size, and now shows an empty list.');
            process.exit(1);
          }
  scope: ['src/**']
  report: [risks]
user:
  actions:
    - during: edit
      say:
        en: Keep the public API as it is. Other teams use this package.
        zh: 公共 API 不要动，其他团队也在用这个包。

workspace: workspace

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
    branch: { input: restore }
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
    branch: { input: restore }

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
    title: { en: Your message overtakes its report, zh: 你的消息赶在汇报生效之前 }
    user:
      actions:
        - during: report
          say:
            en: Keep the public API as it is. Other teams use this package.
            zh: 公共 API 不要动，其他团队也在用这个包。
    steps:
      edit: { note: null }
      restore:
        note:
          en: >-
            The model had already sent its final message. But a turn cannot close while your input is
            unread, so it went on.
          zh: 模型本来已经发出了最终消息。但只要还有没读的输入，回合就不能结束，于是它继续了下去。
    expect: { ending: completed, reason: verified }
  - id: update-snapshots
    title: { en: It updates the snapshots instead, zh: 它改的是快照 }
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
