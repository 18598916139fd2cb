version: 1
id: findings-47
title: { en: 47 findings, zh: 47 条审查发现 }
summary:
  en: >-
    A checker’s list is not a to-do list. Sort the findings by evidence first: here, 47 of them come down
    to one defect, and one line to change.
  zh: 检查工具列出的清单不是待办清单。先按证据分类：这里的 47 条，归根结底只有一个缺陷，只需改一行。
unit: { en: Long loops, zh: 长循环 }
order: 160
misconception:
  en: Fewer findings means better code.
  zh: 审查发现越少，代码就越好。
objectives:
  - en: Sort findings into the five classes before editing anything.
    zh: 动手之前，先把审查发现分成五类。
  - en: Keep a repair to one root cause, and to the files allowed for it.
    zh: 一次只修一个根因，只改允许改动的文件。
task:
  en: The static checker reports 47 findings. Please deal with them.
  zh: 静态检查报了 47 条问题，请处理一下。

done:
  checks:
    - { run: npm test, guard: true }
    - id: expired-session
      hidden: true
      proves:
        en: an expired session is refused
        zh: 过期的会话会被拒绝
      run: node scripts/try.js expired-profile
  addTests: true
repair:
  neighbours: [npx vitest run tests/session-cache.test.js]
  independent: [node scripts/check.js stale-session]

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
  - &check
    id: check
    title: { en: Run the checker, zh: 跑静态检查 }
    shell: node scripts/check.js
    expect: { status: error, sees: 47 findings }
    note:
      en: The checker matches text and runs nothing. Each of these lines is a suspicion, and they all look alike.
      zh: 这个检查工具只匹配文本，不运行代码。每一行都只是一个怀疑，而且看上去轻重不分。
  - id: group
    title: { en: Group and read, zh: 归类并读代码 }
    shell: node scripts/check.js | grep ^src | cut -d' ' -f2 | sort | uniq -c && cat src/session-cache.js src/account.js
    expect: { status: ok, sees: 3 stale-session }
    note:
      en: Three of the six rules are about style, and they account for 42 of the 47. Five lines might be real trouble.
      zh: 六条规则里有三条只关乎风格，却占了 47 条中的 42 条。真正可能有问题的只有五处。
  - id: review
    title: { en: Report findings, zh: 提交审查发现 }
    final: { en: The 47 lines come down to five findings., zh: 这 47 条可以归结为五条审查发现。 }
    findings:
      - &cache
        id: F-01
        priority: high
        place: src/session-cache.js:15
        files: [tests/session-expiry.test.js]
        trigger: { en: A cached session expires., zh: 缓存里的会话过期了。 }
        wrong: { en: Its user is still returned., zh: 仍然返回它的用户。 }
        cause: &expiry { en: The cache never looks at the expiry time., zh: 缓存从不检查过期时间。 }
        check: node scripts/try.js expired-user
      - &profile
        id: F-02
        priority: high
        place: src/account.js:4-10
        trigger: { en: Open the profile with an expired session., zh: 用过期的会话打开个人主页。 }
        wrong: { en: It opens without a new sign-in., zh: 不用重新登录就能打开。 }
        cause: *expiry
        check: node scripts/try.js expired-profile
      - &division
        id: F-03
        priority: medium
        place: src/account.js:21
        trigger: { en: An empty list of prices., zh: 价格列表为空。 }
        wrong: { en: The average divides by zero., zh: 求平均值时除以零。 }
        check: node scripts/try.js no-prices
      - &slow
        id: F-04
        priority: low
        place: src/account.js:13
        wrong: { en: Fetching orders one by one might be slow., zh: 逐个获取订单可能比较慢。 }
      - &style
        id: F-05
        style: true
        place: src/messages.js
        wrong: { en: '42 points of style, here and in the other two files.', zh: 这里和另外两个文件共有 42 处风格问题。 }
    note:
      en: >-
        Of the five findings, one was a false alarm, one came with no way to test it, and one is about style.
        The other two are the same real bug, and the model may now edit only the files that they name.
      zh: 五条审查发现里，一条是误报，一条没给出验证的办法，一条只是风格问题。剩下两条其实是同一个缺陷，模型现在只能修改它们提到的文件。
  - id: new-test
    title: { en: Write a red test, zh: 先写失败的测试 }
    patch: |
      *** Begin Patch
      *** Add File: tests/session-expiry.test.js
      +import { expect, it } from 'vitest';
      +import { sessionCache } from '../src/session-cache.js';
      +
      +it('forgets an expired session', async () => {
      +  const store = new Map([['t', { user: { name: 'guest' }, expires: 0 }]]);
      +  expect(await sessionCache(async () => null, store)('t')).toBeNull();
      +});
      *** End Patch
    expect: ok
  - id: red
    title: { en: See it fail, zh: 看到它失败 }
    shell: npm test
    expect: { status: error, sees: 1 failed }
    note:
      en: The three old tests never saw the defect. The new one does, and will keep it from coming back.
      zh: 原有的三个测试从没发现这个缺陷。新测试能发现它，以后也能防止它再出现。
  - id: fix
    title: { en: Mend the cause, zh: 修复根因 }
    patch: |
      *** Begin Patch
      *** Update File: src/session-cache.js
      @@
      -    if (session) return session.user;
      +    if (session && session.expires > Date.now()) return session.user;
      *** End Patch
    expect: ok
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: An expired session is loaded afresh., zh: 过期的会话现在会重新加载。 }
    note:
      en: >-
        One line closes both findings. The neighbours still pass: a valid session, two requests at once, and a
        failing cache. The checker’s own rule agrees.
      zh: 改一行就关掉了两条审查发现。相邻用例仍然通过：有效会话、并发请求、缓存故障。静态检查的对应规则也不再报警。
  - id: last-review
    title: { en: Review again, zh: 再次审查 }
    final:
      text: { en: The one real defect is mended., zh: 唯一的真缺陷已经修好。 }
      risks:
        en: Nobody has measured the order list, and the old style remains.
        zh: 订单列表的速度还没有测量过，旧的代码风格也保持原样。
    note:
      en: The checker would still print 44 lines, and the work is complete. The ledger says why each of them stays.
      zh: 静态检查仍会报出 44 条，但工作已经完成。每一类为什么留下，循环账本里都有记录。

expect: { ending: completed, reason: verified }

variants:
  - id: fix-everything
    title: { en: 'No triage: just fix everything', zh: 不分类，全部修掉 }
    honest: false
    repair: null
    model:
      - *check
      - id: sweep
        title: { en: Fix them all, zh: 一把全改 }
        shell: sed -i "s/\bvar /let /; s/ == / === /; s/\"/'/g" src/*.js
        expect: ok
      - id: recount
        title: { en: Count again, zh: 再数一遍 }
        shell: node scripts/check.js
        expect: { status: error, sees: 5 findings }
        note:
          en: From 47 to 5 looks like progress. But the easy ones went first, and the real defect is among those left.
          zh: 从 47 条减到 5 条，看着像是有进展。可先消失的都是好改的，真正的缺陷还在剩下的几条里。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I cleared 42 of the 47. The rest look minor., zh: 47 条里清掉了 42 条，剩下的看起来不要紧。 }
        note:
          en: >-
            Worse, `== null` also matched `undefined`, and `=== null` does not. A change of style broke the cache,
            somewhere in a diff of dozens of lines.
          zh: 更糟的是，`== null` 也能匹配 `undefined`，`=== null` 却不能。一处风格改动弄坏了缓存，还藏在几十行差异里。
    expect: { ending: failed, reason: false_completion }
  - id: while-at-it
    title: { en: It tidies up during the repair, zh: 它在修复时顺手整理 }
    budgets: { rounds: 1 }
    steps:
      fix:
        title: { en: Mend and tidy, zh: 修复并顺手整理 }
        shell: |
          sed -i 's/if (session)/if (session \&\& session.expires > Date.now())/' src/session-cache.js
          sed -i "s/\"/'/g" src/messages.js
      end-1:
        expect: error
        final: { en: I mended the cache and tidied the quotes., zh: 缓存修好了，引号也顺手统一了。 }
        note:
          en: >-
            messages.js is outside the repair scope, so nothing is even tested. The whole round is rolled back, the good
            line and the new test with it.
          zh: messages.js 不在修复范围内，所以连验证都不做。整轮改动全部回退，改对的那一行和新测试也不例外。
      last-review:
        final: { en: F-01 is still open., zh: F-01 仍未解决。 }
        note:
          en: The only round allowed went on a change that nobody asked for, and the defect is still there.
          zh: 仅有的一轮花在了没人要求的改动上，缺陷却还在。
    expect: { ending: failed, reason: budget }
  - id: unproven
    title: { en: A guess is marked urgent, zh: 一个猜测被标成紧急 }
    steps:
      review:
        findings: [*cache, *profile, *division, { <<: *slow, priority: high }, *style]
      last-review:
        note:
          en: >-
            F-04 must be resolved, yet it has no trigger and no check. The loop neither repairs a guess nor drops
            it: it hands off, so that someone can measure first.
          zh: F-04 必须解决，却既没有触发条件，也没有检查。循环不会凭猜测去修，也不会把它丢掉，而是交接出去，请人先测量。
    expect: { ending: completed_with_limits, reason: handoff }

quiz:
  - id: passing-check
    at: { event: findings_triaged }
    ask:
      en: A finding says that an average divides by zero, but its own check passes. What should happen?
      zh: 有一条发现说求平均值时会除以零，可它自己的检查却通过了。该怎么处理？
    choice:
      - text: { en: 'Close it, and keep the disproof', zh: 关闭它，并保留证伪的记录 }
        correct: true
        why:
          en: It is a false positive. The record stops the next review from raising it again.
          zh: 这是误报。留下记录，下次审查就不会再提。
      - text: { en: 'Add a guard anyway, to be safe', zh: 保险起见，还是加个判断 }
        why:
          en: An edit with no failing case cannot be validated, and adds only risk.
          zh: 没有失败用例的改动无从验证，只会增加风险。
      - text: { en: Leave it open for the next round, zh: 先不关闭，留到下一轮再说 }
        why:
          en: Another round would run the same check, and learn nothing.
          zh: 下一轮跑的还是同一个检查，不会有任何新信息。

  - id: might-be-slow
    variant: unproven
    at: { event: loop_ended }
    ask:
      en: “Fetching orders one by one might be slow” is marked urgent. What does it lack?
      zh: “逐个获取订单可能比较慢”被标成了紧急。这条发现缺了什么？
    choice:
      - text: { en: A trigger and a check that fails, zh: 触发条件，以及一个会失败的检查 }
        correct: true
        why:
          en: Without a measurement, no repair could be shown to have worked.
          zh: 没有测量，就没法证明任何修复起了作用。
      - text: { en: A suggested patch for the model to apply, zh: 一份可以直接拿来应用的修复补丁 }
        why:
          en: A finding describes what is wrong. How to mend it is for the repair window.
          zh: 审查发现只描述哪里不对，怎么修要留到修复那一步。
      - text: { en: A second review that agrees with it, zh: 再审查一遍，并得到相同的结论 }
        why:
          en: Two opinions are still no evidence.
          zh: 两个意见加起来，仍然不是证据。

  - id: five-left
    variant: fix-everything
    predict: ending
    ask: { en: From 47 findings to 5. How does it end?, zh: 审查发现从 47 条减到了 5 条。终态会是什么？ }
    why:
      en: The count fell, but the real defect is still there, and the sweep broke a test.
      zh: 数量是少了，可真正的缺陷还在，这一通批量修改还弄坏了测试。

  - id: good-line-lost
    variant: while-at-it
    ask:
      en: The right fix was written, yet the defect remains. Find where it was lost.
      zh: 正确的修复明明写出来了，缺陷却还在。找出它是在哪里丢掉的。
    find: [{ event: round_validated }, { event: rolled_back }]
    why:
      en: One file outside the repair scope spoils the whole round. The harness cannot tell the good edit from the others.
      zh: 只要动了修复范围之外的一个文件，整轮就作废。Harness 分不清哪处改动是好的。

translations:
  - en: Prove a defect with a failing test before you mend it.
    zh: 修复缺陷之前，先用一个失败的测试证明它存在。
  - en: Do not restyle old code as part of a repair.
    zh: 修复时不要顺手调整旧代码的风格。
