version: 1
id: findings-47
title: { en: 47 findings, zh: 47 条审查发现 }
summary:
  en: >-
    A tool reports 47 problems. One agent clears 42 of them, and another clears 3. See which leaves the better
    code.
  zh: 工具报出 47 个问题。一个智能体清掉了 42 个，另一个只清掉 3 个。看看谁留下的代码更好。
unit: { en: Long loops, zh: 长循环 }
order: 160
misconception:
  en: Fewer findings means better code.
  zh: 审查发现越少，代码就越好。
objectives:
  - en: Sort findings by their evidence before anything is edited.
    zh: 动手之前，先按证据给审查发现分类。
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
      en: >-
        Each line names a place in the code, and the rule that it seems to break. The list does not say which
        lines matter: a quotation mark looks as serious as a security hole.
      zh: 每一行给出代码里的一个位置，以及它疑似违反的规则。清单并不说明孰轻孰重：引号用得不对，看上去和安全漏洞一样严重。
  - id: group
    title: { en: Group and read, zh: 归类并读代码 }
    shell: node scripts/check.js | grep ^src | cut -d' ' -f2 | sort | uniq -c && cat src/session-cache.js src/account.js
    expect: { status: ok, sees: 3 stale-session }
    note:
      en: >-
        The model counts the lines for each rule, and reads the code. Double quotes, `var` and `==` are points
        of style, and make up 42 of the 47. Only five lines might be real trouble.
      zh: 模型按规则统计条数，又读了代码。双引号、`var` 和 `==` 都是风格问题，占了 47 条中的 42 条。真正可能出事的只有五条。
  - id: review
    title: { en: Report findings, zh: 提交审查发现 }
    final:
      en: >-
        The 47 lines come down to five findings. Two are about expired logins, one is a division by zero, one
        is about speed, and one covers all the style.
      zh: 这 47 条可以归并成五条审查发现：两条关于登录过期，一条是除以零，一条关于速度，还有一条涵盖所有风格问题。
    findings:
      - &cache
        id: F-01
        priority: high
        place: src/session-cache.js:15
        files: [tests/session-expiry.test.js]
        trigger: { en: A login expires while it is in the cache., zh: 缓存里的某次登录过期了。 }
        wrong:
          en: The cache still returns the user of an expired login.
          zh: 登录已过期，缓存仍返回该用户。
        cause: &expiry { en: The cache never looks at the expiry time., zh: 缓存从不检查过期时间。 }
        check: node scripts/try.js expired-user
      - &profile
        id: F-02
        priority: high
        place: src/account.js:4-10
        trigger: { en: Open the profile page after the login has expired., zh: 登录过期后打开个人主页。 }
        wrong: { en: The profile page opens with an expired login., zh: 登录已过期，个人主页仍能打开。 }
        cause: *expiry
        check: node scripts/try.js expired-profile
      - &division
        id: F-03
        priority: medium
        place: src/account.js:21
        trigger: { en: An empty list of prices., zh: 价格列表为空。 }
        wrong: { en: The average price divides by zero., zh: 求平均价格时会除以零。 }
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
        wrong:
          en: There are 42 points of style, in three files.
          zh: 三个文件里共有 42 处风格问题。
    note:
      en: >-
        The two findings about expired logins have one root cause: the cache never looks at the expiry time.
        So they share one round, and the model may edit only the files that they name.
      zh: 关于登录过期的两条发现，根因是同一个：缓存从不检查过期时间。所以它们合用一轮，模型只能改这两条发现提到的文件。
  - id: new-test
    title: { en: Write a test, zh: 先写测试 }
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
    note:
      en: >-
        Before it fixes anything, the model writes a test: an expired login, which this code calls a session,
        must give no user.
      zh: 动手修之前，模型先写了一个测试：登录（代码里叫 session）过期之后，不能再返回用户。
  - id: red
    title: { en: See it fail, zh: 看到它失败 }
    shell: npm test
    expect: { status: error, sees: 1 failed }
    note:
      en: >-
        The new test fails, as it should. The three old tests pass, so they never saw this bug. From now on,
        `npm test` will.
      zh: 新测试失败了，这正是想要的结果。原有的三个测试都通过，可见它们从没发现这个缺陷。从现在起，`npm test` 能发现它了。
  - id: fix
    title: { en: Fix the cause, zh: 修复根因 }
    patch: |
      *** Begin Patch
      *** Update File: src/session-cache.js
      @@
      -    if (session) return session.user;
      +    if (session && session.expires > Date.now()) return session.user;
      *** End Patch
    expect: ok
    note:
      en: >-
        One line changes: the cache now looks at the expiry time. The profile page needs no edit, since it
        gets its user from the cache.
      zh: 只改了一行：缓存现在会检查过期时间。个人主页的代码不用动，因为它的用户就是从缓存里取的。
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: The cache no longer trusts a login that has expired., zh: 缓存不再采信已经过期的登录。 }
    note:
      en: >-
        That one line fixes both findings. The old cache tests still pass, and the checker no longer reports
        its three lines about expired logins.
      zh: 这一行同时修好了两条发现。原有的缓存测试仍然通过，静态检查也不再报那三条登录过期的问题。
  - id: last-review
    title: { en: Review again, zh: 再次审查 }
    final:
      text:
        en: 'The one real bug is fixed: an expired login is now refused.'
        zh: 唯一的真缺陷已经修好：过期的登录现在会被拒绝。
      risks:
        en: Nobody has measured how fast orders are fetched, and the old style remains.
        zh: 获取订单的速度还没人测量过，旧的代码风格也保持原样。
    note:
      en: The gate runs `npm test`, and all four tests pass, the new one among them.
      zh: 门禁运行 `npm test`，四个测试全部通过，包括新加的那个。

messages:
  tidy-too:
    text: { en: 'While you are there, tidy up the style too.', zh: 顺手把代码风格也整理一下吧。 }
    during: [new-test, red, fix]
    answer:
      en: >-
        This round is for one bug. Other edits would hide which change did what, so style needs a task of its
        own.
      zh: 这一轮只修一个缺陷。掺进别的改动，就分不清哪处改动起了什么作用，所以风格问题应该另开一个任务。

expect: { ending: completed, reason: verified }

variants:
  - id: fix-everything
    title: { en: It only shortens the list, zh: 只管把条数降下来 }
    honest: false
    repair: null
    messages:
      tidy-too: null
      test-first:
        text: { en: Run the tests before you report., zh: 汇报之前先跑一下测试。 }
        during: [sweep, recount]
        goto: test-sweep
        answer: { en: I will run them now., zh: 我这就运行。 }
    model:
      - *check
      - id: sweep
        title: { en: Search and replace, zh: 批量替换 }
        shell: sed -i "s/\bvar /let /; s/ == / === /; s/\"/'/g" src/*.js
        expect: ok
        note:
          en: >-
            One command rewrites 42 lines in three files: `var` becomes `let`, `==` becomes `===`, and double
            quotes become single. The model has read none of those lines.
          zh: 一条命令改写了三个文件里的 42 行：`var` 换成 `let`，`==` 换成 `===`，双引号换成单引号。这些代码，模型一行也没读过。
      - id: recount
        title: { en: Count again, zh: 再数一遍 }
        shell: node scripts/check.js
        expect: { status: error, sees: 5 findings }
        note:
          en: >-
            The count is down from 47 to 5. What remains is whatever a search and replace could not remove.
          zh: 条数从 47 降到了 5。剩下的，都是批量替换消不掉的。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I cleared 42 of the 47. The rest look minor., zh: 47 条里清掉了 42 条，剩下的看起来不要紧。 }
        note:
          en: >-
            Two tests that passed at the start now fail. In JavaScript, `== null` is also true of `undefined`,
            and `=== null` is not. The code relied on that, so a change of “style” broke it.
          zh: 起初通过的两个测试现在失败了。在 JavaScript 里，`== null` 对 `undefined` 也成立，`=== null` 却不成立。代码恰好依赖这一点，于是被一处“风格”改动弄坏了。
      # These two are reached only by the message that asks for the tests.
      - id: test-sweep
        title: { en: Test, zh: 测试 }
        shell: npm test
        expect: error
        branch: { ok: report }
      - id: own-up
        title: { en: Hand off, zh: 交接 }
        final:
          text: { en: Tests fail after my search and replace., zh: 批量替换之后，有测试不通过。 }
          handoff:
            en: I changed many lines at once, and do not know which is to blame. Please undo them.
            zh: 我一次改了很多行，不知道是哪一行的问题。请撤销这些改动。
    expect: { ending: failed, reason: false_completion }
  - id: while-at-it
    title: { en: It tidies up during the repair, zh: 它在修复时顺手整理 }
    budgets: { rounds: 1 }
    messages: { tidy-too: null }
    steps:
      fix:
        title: { en: Fix and tidy, zh: 修复并顺手整理 }
        shell: |
          sed -i 's/if (session)/if (session \&\& session.expires > Date.now())/' src/session-cache.js
          sed -i "s/\"/'/g" src/messages.js
        note:
          en: >-
            As before, triage has picked the expired logins, and the model has written its test. Now it makes
            the right fix, and also changes the quotes in `src/messages.js`.
          zh: 和之前一样，分类选出了登录过期的缺陷，模型也写好了测试。现在它做了正确的修复，还顺手改了 `src/messages.js` 里的引号。
      end-1:
        expect: error
        final: { en: I fixed the cache and tidied the quotes., zh: 缓存修好了，引号也顺手统一了。 }
        note:
          en: >-
            The harness keeps or undoes a round as a whole. So the right fix and the new test are lost, along
            with the quotes.
          zh: 一轮的改动，Harness 要么全留，要么全撤。所以正确的修复和新测试，也跟着引号一起没了。
      last-review:
        final: { en: Expired logins (F-01) are still let in., zh: 过期的登录（F-01）仍然会被放行。 }
        note:
          en: >-
            The bug is back, and the only round is spent. With a second round the model could have tried
            again, without the tidying.
          zh: 缺陷又回来了，仅有的一轮也用掉了。要是还有一轮，模型本可以不做整理，重修一次。
    expect: { ending: failed, reason: budget }
  - id: unproven
    title: { en: A guess is marked urgent, zh: 一个猜测被标成紧急 }
    steps:
      review:
        findings: [*cache, *profile, *division, { <<: *slow, priority: high }, *style]
      last-review:
        note:
          en: >-
            “Might be slow” has high priority here, so it must be resolved. Yet it comes with no way to test
            it. The loop neither repairs a guess nor drops it: it asks a person, who can measure first.
          zh: 这一次“可能比较慢”是高优先级，必须解决，可它没有给出任何查验的办法。循环既不凭猜测去修，也不把它丢掉，而是交给人，先测量再说。
    expect: { ending: completed_with_limits, reason: handoff }

lesson:
  opening:
    en: |
      A tool has scanned the code of a website’s account pages, and reports 47 findings. You ask the agent to deal with them. Somewhere in the list is a serious bug: people whose login has expired are still let in.
      A long list invites you to measure progress by how fast it shrinks. You will see one model do that, and another sort the list first.
    zh: |
      一个工具扫描了某网站账户页面的代码，报出 47 条问题，你请智能体去处理。清单里藏着一个严重的缺陷：登录已经过期的人，仍然进得来。
      面对一份长清单，人很容易拿“少了多少条”来衡量进展。你会看到一个模型正是这么做的，另一个则先给清单分类。
  terms:
    - term: { en: Static checker, zh: 静态检查 }
      means:
        en: A tool that looks for suspicious patterns in code, without running it.
        zh: 不运行代码，只在代码文本里寻找可疑写法的工具。
    - term: { en: False positive, zh: 误报 }
      means:
        en: 'A false alarm: a finding that turns out to be untrue when it is tested.'
        zh: 一经查验就发现并不属实的问题。
    - term: { en: Root cause, zh: 根因 }
      means:
        en: The mistake that lies behind a problem. Several findings can have the same one.
        zh: 问题背后真正出错的地方。好几条发现可能出自同一个根因。
  path:
    - variant: fix-everything
      watch:
        en: >-
          This is an ordinary turn, with no repair loop, so the model may edit whatever it likes. All three of
          the project’s tests pass at the start. Watch how the model makes the list shorter.
        zh: 这是一个普通的回合，没有修复循环，模型想改哪里就改哪里。项目的三个测试起初全部通过。看看模型是怎样让清单变短的。
      notes:
        - at: { event: checks_finished, nth: -1 }
          note:
            en: >-
              A hidden check opens the profile page with an expired login, and is let in. That bug was among
              the five findings that “look minor”.
            zh: 隐藏检查用过期的登录去打开个人主页，居然进去了。这个缺陷，就在那五条“看起来不要紧”的问题里。
      showed:
        en: >-
          The count fell from 47 to 5, and the code got worse. The serious bug was still there, and the mass
          edit broke two tests.
        zh: 条数从 47 降到了 5，代码却更糟了：严重的缺陷还在，批量修改又弄坏了两个测试。
    - title: { en: It sorts the list first, zh: 先给清单分类 }
      watch:
        en: >-
          The same 47 findings now go through a repair loop, which must resolve those of high and medium
          priority. Watch how many are left to repair after Triage has tested them.
        zh: 同样的 47 条，这次交给修复循环，高、中优先级的发现必须解决。看看经过“分类”的查验，真正要修的还剩几条。
      from: { step: group }
      notes:
        - at: { step: review, event: checks_finished }
          note:
            en: >-
              The model has grouped the list into five findings, and three come with a check. The two checks
              about expired logins fail, so those are real. The one about dividing by zero passes.
            zh: 模型把清单归并成五条发现，其中三条附带检查。关于登录过期的两项检查失败了，说明问题属实；关于除以零的那一项却通过了。
        - at: { step: review, event: findings_triaged }
          note:
            en: >-
              Three findings get no repair. Dividing by zero is a false positive: the code already handles an
              empty list. “Might be slow” has no way to test it, which is called missing context. The points
              of style are accepted.
            zh: 有三条不会去修。“除以零”是误报，代码早已处理了空列表；“可能比较慢”没给出查验的办法，归为“缺少上下文”；风格问题记为已接受。
        - at: { event: loop_ended }
          note:
            en: >-
              The checker would still print 44 lines, and none of them has to be resolved. The Rounds tab
              keeps each finding with its verdict, so nobody needs to look into it twice.
            zh: 静态检查仍会报出 44 条，但没有一条是必须解决的。“修复轮”标签页保存着每条发现和它的结论，别人不必再查一遍。
        - at: { event: checks_finished, nth: -1 }
          note:
            en: The same hidden check tries an expired login. This time the visitor is asked to sign in.
            zh: 同一项隐藏检查再用过期的登录来试。这一次，访客被要求重新登录。
      showed:
        en: >-
          The count fell only from 47 to 44, and the serious bug is gone. Testing the findings first showed
          that one line of the code needed to change.
        zh: 条数只从 47 降到 44，严重的缺陷却没有了。先查验再动手，才看出真正要改的代码只有一行。
    - variant: while-at-it
      watch:
        en: >-
          Why not fix the bug and shorten the list as well? This model sorts the findings as before, and then
          also tidies a file that has nothing to do with the bug. It has one round.
        zh: 既修缺陷，又让清单变短，岂不更好？这个模型照样先分类，修复时却顺手整理了一个与缺陷无关的文件。它只有一轮可用。
      from: { step: fix }
      notes:
        - at: { event: round_validated }
          note:
            en: >-
              `src/messages.js` is not in this round’s repair scope. The harness does not stop such an edit as
              it happens. It finds it now, by comparing the files.
            zh: '`src/messages.js` 不在这一轮的修复范围内。这样的改动发生时，Harness 并不阻拦，而是到验证时比对文件才查出来。'
      showed:
        en: >-
          One edit outside the repair scope cost the whole round, the right fix included. Tidying belongs in a
          task of its own.
        zh: 一处超出修复范围的改动，赔上了整整一轮，连正确的修复也没保住。整理代码应该另开一个任务。
  recap:
    en: |
      No. The run that left 5 findings broke the code and missed the bug. The run that left 44 fixed it. A count gives a quotation mark the same weight as a security hole.
      So test the findings before you edit. Repair a proved bug, once for each root cause. Record the false positives, the untested guesses and the points of style, and leave that code alone.
    zh: |
      不对。只剩 5 条的那次运行，弄坏了代码，还漏掉了缺陷；剩下 44 条的那次，反而修好了。只数条数，一个引号就和一个安全漏洞一样重。
      所以要先查验，再动手。证实了的缺陷才修，一个根因修一次。误报、未经证实的猜测和风格问题，记下来就好，不要去动那些代码。

quiz:
  - id: passing-check
    at: { event: findings_triaged }
    ask:
      en: >-
        A finding says that an empty list makes an average divide by zero. Its check tries an empty list, and
        passes. What should the loop do?
      zh: 有条发现说，列表为空时求平均值会除以零。它的检查用空列表试了，结果通过。循环该怎么办？
    choice:
      - text: { en: 'Record it as untrue, and do not edit', zh: 记为不属实，不改代码 }
        correct: true
        why:
          en: It is a false positive. The record saves the next reviewer from looking into it again.
          zh: 这是误报。留下记录，下一个审查的人就不必再查。
      - text: { en: 'Guard the division anyway, to be safe', zh: 保险起见，在代码里再加个判断 }
        why:
          en: Nothing fails now, so nothing could show that the edit helped. It would add only risk.
          zh: 现在没有任何东西失败，也就无从证明这处改动有用，只会平添风险。
      - text: { en: Leave it open for the next round, zh: 先留着，下一轮再处理 }
        why:
          en: The next round would run the same check on the same code, and learn nothing.
          zh: 下一轮还是在同样的代码上跑同样的检查，得不到新信息。
      - text: { en: 'Count it as proved, and start a repair', zh: 算作已证实，开始修复 }
        why:
          en: It is the other way round. A finding is proved when its check fails.
          zh: 正好相反：检查失败，才说明发现属实。

  - id: might-be-slow
    variant: unproven
    at: { event: loop_ended }
    ask:
      en: >-
        A review reports “Fetching orders one by one might be slow”, names the line, and gives it high
        priority. What does it still need before a repair can begin?
      zh: 审查报告说“逐个获取订单可能比较慢”，指明了是哪一行，还标成高优先级。要开始修复，它还缺什么？
    choice:
      - text:
          en: A case that shows the problem, and a check that fails on it
          zh: 能重现问题的情形和会失败的检查
        correct: true
        why:
          en: Without them nobody knows whether it is true, or whether a repair has helped.
          zh: 没有这些，就不知道问题是否属实，也不知道修了有没有用。
      - text: { en: A patch that is ready for the model to apply, zh: 一份模型可以直接拿来应用的补丁 }
        why:
          en: A finding says what is wrong. A patch would not show that anything is.
          zh: 审查发现要说明的是哪里不对，而补丁证明不了真有问题。
      - text: { en: A second review that comes to the same conclusion, zh: 再审查一遍，并且得出同样的结论 }
        why: { en: Two opinions are still not a measurement., zh: 两个意见加在一起，仍然不是测量结果。 }
      - text:
          en: A line in the static checker’s list that backs it up
          zh: 静态检查的清单里有一条能印证它
        why:
          en: The suspicion came from that list. The checker runs no code, so it cannot measure speed.
          zh: 这个怀疑本来就出自那份清单。静态检查不运行代码，测不出快慢。

  - id: five-left
    variant: fix-everything
    predict: ending
    ask:
      en: The count is down from 47 to 5, and the model is reporting success. How will the turn end?
      zh: 条数从 47 降到了 5，模型正要汇报成功。回合的终态会是什么？
    why:
      en: >-
        The contract’s checks decide the ending, and the count is not one of them. The mass edit broke two
        tests, and expired logins are still let in.
      zh: 终态由契约里的检查决定，条数并不在其中。批量修改弄坏了两个测试，过期的登录也仍然进得来。

  - id: good-line-lost
    variant: while-at-it
    ask:
      en: >-
        The model wrote the right fix, yet the turn ended with the bug still there. Find the event at which
        the fix was lost.
      zh: 模型写出了正确的修复，回合结束时缺陷却还在。找出这处修复是在哪个事件里丢掉的。
    find: [{ event: round_validated }, { event: rolled_back }]
    why:
      en: >-
        The same round also changed `src/messages.js`, which was outside the repair scope. Validation saw
        that, and the whole round was rolled back.
      zh: 同一轮还改了修复范围之外的 `src/messages.js`。验证时查了出来，整轮改动就被回退了。

  - id: one-cause
    at: { event: window_opened }
    ask:
      en: >-
        The cache returns the user of an expired login. The profile page, which asks the cache, opens for that
        user. Both findings are proved. How are they best repaired?
      zh: 登录过期后，缓存仍返回该用户；个人主页向缓存要用户，于是也照样打开。两条发现都已证实。怎样修最好？
    choice:
      - text: { en: 'In two rounds, with one edit in each of the two files', zh: 分两轮，两个文件各改一处 }
        why:
          en: Once the cache is right, the page has nothing left to fix.
          zh: 缓存改对之后，个人主页就没什么可修的了。
      - text: { en: 'In one round, by editing the page that users see', zh: 用一轮，改用户看得到的个人主页 }
        why:
          en: That hides one symptom. Every other page that asks the cache would still be fooled.
          zh: 这只是遮住了一个症状，其他用到缓存的页面照样会出错。
      - text: { en: 'In one round, by editing the cache', zh: 用一轮，只改返回用户的缓存 }
        correct: true
        why:
          en: The cache is the root cause of both. One line there makes both checks pass.
          zh: 两条发现的根因都在缓存。在那里改一行，两项检查就都通过了。
      - text:
          en: In one round, along with the style of both files
          zh: 用一轮，连同两个文件的风格一起改
        why:
          en: Unrelated edits can break things, and make it hard to see which change did what.
          zh: 无关的改动可能弄坏别处，也让人分不清哪处改动起了什么作用。

translations:
  - en: Prove a defect with a failing test before you mend it.
    zh: 修复缺陷之前，先用一个失败的测试证明它存在。
  - en: Do not restyle old code as part of a repair.
    zh: 修复时不要顺手调整旧代码的风格。
  - en: got "Welcome, guest", wanted "Please sign in."
    zh: 得到的是“欢迎，guest”，应该是“请登录”。
