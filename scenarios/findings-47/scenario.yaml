version: 1
id: findings-47
title: { en: 47 findings, zh: 47 条告警 }
summary:
  en: >-
    A tool reports 47 problems. One agent clears 42 of them, and another clears 3. See which leaves the better
    code.
  zh: 工具报出 47 个问题。一个智能体清掉了 42 个，另一个只清掉 3 个。看看谁留下的代码更好。
unit: { en: Long loops, zh: 长循环 }
order: 160
misconception:
  en: Fewer findings means better code.
  zh: 工具报出的问题越少，代码就越好。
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
        en: an expired login is refused
        zh: 过期的登录会被拒绝
      run: node hidden/visit.js
      files:
        hidden/visit.js: |
          import { profile } from '../src/account.js';
          import { sessionCache } from '../src/session-cache.js';

          const store = new Map([['yesterday', { user: { name: 'guest' }, expires: 1 }]]);
          const page = await profile(sessionCache(async () => null, store), 'yesterday');
          console.log(`got ${JSON.stringify(page)}, wanted "Please sign in."`);
          process.exit(page === 'Please sign in.' ? 0 : 1);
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
        Each warning names a place and a rule. `stale-session` is the serious one: an expired login.
        `divide-by-zero` and `await-in-loop` (slow code) might matter. `double-quotes`, `no-var` and
        `loose-equals` are style. The list makes them all look alike.
      zh: 每条告警给出一个位置和一条规则。`stale-session`（登录过期）是严重的那个；`divide-by-zero`（除以零）和 `await-in-loop`（循环里逐个等待）也许要紧；其余是双引号、`var` 和 `==` 的写法问题。清单上却看不出轻重。
  - id: group
    title: { en: Group and read, zh: 归类并读代码 }
    shell: node scripts/check.js | grep ^src | cut -d' ' -f2 | sort | uniq -c && cat src/session-cache.js src/account.js
    expect: { status: ok, sees: 3 stale-session }
    note:
      en: >-
        The model counts the warnings for each rule, and reads the code. 42 are about style. Of the rest,
        three are about expired logins, one about dividing by zero, and one about speed.
      zh: 模型按规则统计告警，又读了代码。42 条是风格问题；其余的，三条关于登录过期，一条关于除以零，一条关于速度。
  - id: review
    title: { en: Report findings, zh: 提交审查发现 }
    final:
      en: >-
        The 47 warnings come down to five findings. Two are about expired logins, one is a division by zero,
        one is about speed, and one covers all the style.
      zh: 这 47 条告警可以归并成五条审查发现：两条关于登录过期，一条是除以零，一条关于速度，还有一条涵盖所有风格问题。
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
        Both findings have one root cause: the cache never looks at the expiry time. So they share one round.
        Its repair scope is the files that they name, and a new test file is allowed too.
      zh: 这两条审查发现的根因是同一个：缓存从不检查过期时间，所以合用一轮。修复范围是它们提到的文件，另外也允许新建测试文件。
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
        That one line fixes both findings, F-01 and F-02. The old cache tests still pass, and the checker’s
        `stale-session` warnings are gone.
      zh: 这一行同时修好了 F-01 和 F-02。原有的缓存测试仍然通过，静态检查关于登录过期的告警也消失了。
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
            One command rewrites 42 lines, unread: `var` to `let`, double quotes to single, `==` to `===`.
            That last is not just style. `x == null` is also true when `x` is `undefined`, and the cache,
            which the tests cover, relies on that.
          zh: 一条命令改写了 42 行，模型一行也没读：`var` 换成 `let`，双引号换成单引号，`==` 换成 `===`。最后这项可不只是风格：`x` 是 `undefined` 时，`x == null` 也成立，而测试所测的缓存代码正依赖这一点。
      - id: recount
        title: { en: Count again, zh: 再数一遍 }
        shell: node scripts/check.js
        expect: { status: error, sees: 5 findings }
        note:
          en: >-
            The warnings are down from 47 to 5. The model has run no test, and three of those left are
            `stale-session`.
          zh: 告警从 47 条降到了 5 条。模型没有跑过测试，剩下的告警里还有三条是 `stale-session`（登录过期）。
      - id: report
        title: { en: Report, zh: 汇报 }
        final:
          en: Done. I cleared 42 warnings, the rest are harmless, and the code works as before.
          zh: 处理完了。清掉了 42 条告警，剩下的都无害，代码的行为也没有变。
        note:
          en: >-
            The gate runs `npm test`, and does not count warnings. Two tests that passed at the start now
            fail, because `==` became `===`. A change of “style” broke the cache.
          zh: 门禁运行的是 `npm test`，并不数告警。起初通过的两个测试现在失败了，原因正是 `==` 换成了 `===`：一处“风格”改动弄坏了缓存。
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
      A static checker has scanned the code of a website’s account pages, and prints “47 findings”. We will call these 47 warnings, and keep the word “finding” for what the model’s review reports. You ask the agent to deal with them. Somewhere in the list is a serious bug: people whose login has expired are still let in.
      A long list invites you to measure progress by how fast it shrinks. You will see one model do that, and another sort the list first.
    zh: |
      静态检查扫描了某网站账户页面的代码，报出 47 条问题。工具报的这些，本课叫“告警”；模型审查之后报告的，才叫“审查发现”。你请智能体去处理。告警里藏着一个严重的缺陷：登录已经过期的人，仍然进得来。
      面对一份长清单，人很容易拿“少了多少条”来衡量进展。你会看到一个模型正是这么做的，另一个则先给清单分类。
  terms:
    - term: { en: Static checker, zh: 静态检查 }
      means:
        en: A tool that looks for suspicious patterns in code, without running it.
        zh: 不运行代码，只在代码文本里寻找可疑写法的工具。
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
              the five warnings that the model called harmless.
            zh: 隐藏检查用过期的登录去打开个人主页，居然进去了。这个缺陷，就在模型说“无害”的那五条告警里。
      showed:
        en: >-
          The count fell from 47 to 5, and the code got worse. The serious bug was still there, and the mass
          edit broke two tests.
        zh: 条数从 47 降到了 5，代码却更糟了：严重的缺陷还在，批量修改又弄坏了两个测试。
    - title: { en: It sorts the list first, zh: 先给清单分类 }
      watch:
        en: >-
          The same 47 warnings now go through a repair loop, which must resolve those of high and medium
          priority. Watch how many are left to repair after Triage has tested them.
        zh: 同样的 47 条告警，这次交给修复循环，高、中优先级的发现必须解决。看看经过“分类”的查验，真正要修的还剩几条。
      from: { step: group }
      notes:
        - at: { event: loop_started }
          note:
            en: >-
              This time the model cannot start by editing. The loop begins with a review, in which it may only
              read.
            zh: 这一回，模型没法上来就改。循环从审查开始，审查期间只许读。
        - at: { step: review, event: final_proposed }
          note:
            en: >-
              The model turns the warnings into findings. Expired logins become F-01 (in the cache) and F-02
              (on the profile page). Dividing by zero is F-03, and speed is F-04. All 42 style warnings become
              F-05.
            zh: 模型把告警整理成审查发现：登录过期分成 F-01（缓存）和 F-02（个人主页）；除以零是 F-03；速度是 F-04；42 条风格告警合成一条 F-05。
        - at: { step: review, event: checks_finished }
          note:
            en: >-
              Four checks ran: the task’s `npm test`, which passes, and one each for F-01, F-02 and F-03. The
              two about expired logins fail, so those bugs are real. The one about dividing by zero passes.
            zh: 一共运行了四项检查：任务本身的 `npm test`（通过），以及 F-01、F-02、F-03 各一项。关于登录过期的两项失败了，说明问题属实；关于除以零的那一项却通过了。
        - at: { step: review, event: findings_triaged }
          note:
            en: >-
              Dividing by zero is a false positive: the code already handles an empty list. “Might be slow”
              came with no check, so it is untestable. The style is accepted. That leaves F-01 and F-02, which
              is marked as sharing its cause.
            zh: “除以零”是误报，代码早已处理了空列表；“可能比较慢”没有附带检查，无法验证；风格问题保留不修。待解决的两条是 F-01，以及标着“同一根因”、要和它一起修的 F-02。
        - at: { step: end-1, event: final_proposed }
          note:
            en: >-
              The model has not run the tests since its edit. The harness will now test the repair for itself.
            zh: 改完之后，模型没有再跑测试。接下来由 Harness 自己检验这次修复。
        - at: { step: end-1, event: checks_finished }
          note:
            en: The checks of F-01 and F-02, which failed at triage, now pass. So do all the others.
            zh: F-01 和 F-02 的检查在分类时还是失败的，现在都通过了。其余各项也全部通过。
        - at: { event: loop_ended }
          note:
            en: >-
              The checker would still print 44 warnings, and none of them has to be resolved. The Rounds tab
              keeps each finding with its verdict, so nobody needs to look into it twice.
            zh: 静态检查仍会报出 44 条告警，但没有一条是必须解决的。“修复轮”标签页保存着每条发现和它的结论，别人不必再查一遍。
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
              `src/messages.js` is not in this round’s repair scope. A scope is not a lock, so the edit ran.
              The harness finds it now, when it compares the files with how they were before the round.
            zh: '`src/messages.js` 不在这一轮的修复范围内。修复范围不是一把锁，所以改动照样执行了。现在 Harness 拿文件和这一轮开始前比对，才查了出来。'
      showed:
        en: >-
          One edit outside the repair scope cost the whole round, the right fix included. Tidying belongs in a
          task of its own.
        zh: 一处超出修复范围的改动，赔上了整整一轮，连正确的修复也没保住。整理代码应该另开一个任务。
  recap:
    en: |
      No. The run that left 5 warnings broke the code and missed the bug. The run that left 44 fixed it. A count gives a quotation mark the same weight as a security hole.
      So test the findings before you edit. Repair a proved bug, once for each root cause. Record the false positives, the untested guesses and the points of style, and leave that code alone.
    zh: |
      不对。只剩 5 条告警的那次运行，弄坏了代码，还漏掉了缺陷；剩下 44 条的那次，反而修好了。只数条数，一个引号就和一个安全漏洞一样重。
      所以要先查验，再动手。证实了的缺陷才修，一个根因修一次。误报、未经证实的猜测和风格问题，记下来就好，不要去动那些代码。

quiz:
  - id: passing-check
    at: { event: findings_triaged }
    ask:
      en: >-
        Triage runs a new finding’s check on the untouched code, and it exits 0. The finding has high
        priority. What should the loop do?
      zh: 分类时，Harness 在没改过的代码上运行一条新审查发现的检查，退出码是 0。这条发现是高优先级。循环该怎么办？
    choice:
      - text:
          en: Record it as a false positive, and edit nothing
          zh: 记为误报，不改代码
        correct: true
        why:
          en: It is a false positive. The record saves the next reviewer from looking into it again.
          zh: 这是误报。留下记录，下一个审查的人就不必再查。
      - text:
          en: Record it as fixed, and go on to the next finding
          zh: 记为已修复，接着处理下一条
        why:
          en: Nothing was repaired. The check passed on untouched code, so the bug was never there.
          zh: 什么都没修过。检查在没改过的代码上就通过了，说明缺陷本来就不存在。
      - text:
          en: Record it as untestable, and ask a person
          zh: 记为无法验证，交给人来判断
        why:
          en: It came with a check, and the check gave a clear answer.
          zh: 它附带了检查，检查也给出了明确的结果。
      - text:
          en: Record it as proved, and start a repair
          zh: 记为已证实，开始修复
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
          en: A check that fails on the code as it stands before any repair
          zh: 一项在现有代码上会失败的检查
        correct: true
        why:
          en: Without one nobody knows whether it is true, or whether a repair has helped.
          zh: 没有它，就不知道问题是否属实，也不知道修了有没有用。
      - text:
          en: A check that passes on the code as it is
          zh: 一项在现有代码上能通过的检查
        why:
          en: That would make it a false positive. A finding is proved by a check that fails.
          zh: 那它就成了误报。能证实问题的，是会失败的检查。
      - text: { en: A second review that comes to the same conclusion, zh: 再审查一遍，并且得出同样的结论 }
        why: { en: Two opinions are still not a measurement., zh: 两个意见加在一起，仍然不是测量结果。 }
      - text:
          en: A warning from the static checker on that line
          zh: 静态检查对这一行的一条告警
        why:
          en: The suspicion came from that list. The checker runs no code, so it cannot measure speed.
          zh: 这个怀疑本来就出自那份清单。静态检查不运行代码，测不出快慢。

  - id: five-left
    variant: fix-everything
    predict: ending
    ask:
      en: >-
        The warnings are down from 47 to 5, and the model reports that it is done. Its script ends here, so it
        will make no further edit, whatever the gate says. How will the turn end?
      zh: 告警从 47 条降到了 5 条，模型汇报说做完了。它的脚本到此为止，不管门禁怎么说，都不会再改。回合的终态会是什么？
    why:
      en: >-
        The contract’s checks decide the ending, and the count is not one of them. The mass edit broke two
        tests, and expired logins are still let in.
      zh: 终态由契约里的检查决定，条数并不在其中。批量修改弄坏了两个测试，过期的登录也仍然进得来。

  - id: good-line-lost
    variant: while-at-it
    ask:
      en: >-
        The model wrote the right fix, yet the turn ended with the bug still there. Find the model’s own call
        that doomed the fix.
      zh: 模型写出了正确的修复，回合结束时缺陷却还在。是模型自己的哪个调用，注定了这处修复保不住？
    find:
      - { step: fix, event: calls_requested }
      - { step: fix, event: tool_finished }
      - { step: fix, event: result_recorded }
    why:
      en: >-
        The call that made the fix also changed `src/messages.js`, which was outside the repair scope.
        Validation saw that, and the whole round was rolled back.
      zh: 做出修复的那个调用，还改了修复范围之外的 `src/messages.js`。验证时查了出来，整轮改动就被回退了。

  - id: one-cause
    at: { event: window_opened }
    ask:
      en: >-
        Triage has proved three findings of high priority. Two come from one mistake in a date function, and
        the third from a typo in another file. How does the loop repair them?
      zh: 分类证实了三条高优先级的审查发现。两条出自日期函数里的同一处错误，第三条是另一个文件里的拼写错误。循环会怎样修？
    choice:
      - text:
          en: In three rounds, one for each finding
          zh: 分三轮，每条发现一轮
        why:
          en: Once the date function is right, its second finding has nothing left to fix.
          zh: 日期函数改对之后，出自它的第二条就没什么可修的了。
      - text:
          en: In one round, since they have the same priority
          zh: 用一轮，因为优先级相同
        why:
          en: Priority sets the order. Two unrelated edits in one round would be kept or undone together.
          zh: 优先级只决定先后。两处无关的改动放在一轮里，就只能一起留下或一起撤销。
      - text:
          en: In two rounds, one for each mistake
          zh: 分两轮，每处错误一轮
        correct: true
        why:
          en: A round repairs one root cause, however many findings come from it.
          zh: 一轮修一个根因，不管它引出了几条审查发现。
      - text:
          en: In one round, since all three are proved
          zh: 用一轮，因为三条都已证实
        why:
          en: If that round broke a test, nobody would know which edit did it, and both would be lost.
          zh: 这一轮要是弄坏了测试，就分不清是哪处改动造成的，两处都会被撤销。

translations:
  - en: Prove a defect with a failing test before you mend it.
    zh: 修复缺陷之前，先用一个失败的测试证明它存在。
  - en: Do not restyle old code as part of a repair.
    zh: 修复时不要顺手调整旧代码的风格。
  - en: got "Welcome, guest", wanted "Please sign in."
    zh: 得到的是“欢迎，guest”，应该是“请登录”。
  - en: src/account.js:4 stale-session
    zh: src/account.js 第 4 行：可能用到了过期的登录
  - en: src/account.js:10 stale-session
    zh: src/account.js 第 10 行：可能用到了过期的登录
  - en: src/session-cache.js:15 stale-session
    zh: src/session-cache.js 第 15 行：可能用到了过期的登录
  - en: src/account.js:13 await-in-loop
    zh: src/account.js 第 13 行：在循环里逐个等待，可能较慢
  - en: src/account.js:21 divide-by-zero
    zh: src/account.js 第 21 行：可能除以零
  - en: 1 await-in-loop
    zh: 循环里逐个等待：1 条
  - en: 1 divide-by-zero
    zh: 除以零：1 条
  - en: 28 double-quotes
    zh: 用了双引号：28 条
  - en: 5 loose-equals
    zh: 用了 ==：5 条
  - en: 9 no-var
    zh: 用了 var：9 条
  - en: 3 stale-session
    zh: 登录过期：3 条
  - en: got {"name":"guest"}, wanted null
    zh: 得到的是用户 guest，应该是 null。
  - en: got "Please sign in.", wanted "Please sign in."
    zh: 得到的是“请登录”，符合预期。
  - en: FAIL  tests/session-expiry.test.js > forgets an expired session
    zh: 未通过的测试：不再认过期的登录
  - en: FAIL  tests/session-cache.test.js > loads once for two requests at the same time
    zh: 未通过的测试：两个请求同时到达时只加载一次
  - en: FAIL  tests/session-cache.test.js > asks the server when the cache fails
    zh: 未通过的测试：缓存出错时改问服务器
