version: 1
id: oscillation
title: { en: Two rules at odds, zh: 两条规则打架 }
summary:
  en: >-
    Each repair makes one test pass and another fail. See how the loop notices, and make the decision that it
    cannot.
  zh: 每次修复都是修好一个测试，又弄坏另一个。看看循环怎样察觉，再由你来作出它作不了的决定。
unit: { en: Long loops, zh: 长循环 }
order: 170
misconception:
  en: With enough rounds, any failing test can be made to pass.
  zh: 只要轮数够多，任何失败的测试都能修好。
objectives:
  - en: Recognise repairs that undo each other, and say why more rounds will not help.
    zh: 认出互相抵消的修复，并说明为什么再多几轮也没用。
  - en: Write a handoff that lets a person decide, and the loop go on.
    zh: 写出一份交接，让人能据此决定，循环也能接着进行。
task:
  en: A shipping test is failing. Review the fee calculation and repair it.
  zh: 有一个运费测试失败了。请审查运费计算并修复。

budgets: { rounds: 6 }
done:
  checks: [npm test]
  addTests: true
repair:
  rollback: false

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
    shell: cat src/shipping.js && npm test
    expect: { status: error, sees: 1 failed }
    note:
      en: >-
        The promotion test fails: it expects a large order to ship free, and the code charges $30. The freight
        test, which is about heavy parcels, passes.
      zh: 包邮测试不通过：它要求大额订单免运费，代码却收了 30 美元。重货测试则是通过的。
  - id: review
    title: { en: Report a finding, zh: 提交审查发现 }
    final: { en: The promotion is not applied to every large order., zh: 有些大额订单没有享受到包邮。 }
    findings:
      - &promotion
        id: F-01
        priority: high
        place: src/shipping.js:2-3
        trigger: { en: An order of $150 that weighs 25 kg., zh: 一笔 150 美元、重 25 千克的订单。 }
        wrong:
          en: A $150 order of 25 kg pays $30, and should ship free.
          zh: 一笔 150 美元、25 千克的订单本该包邮，却收了 30 美元。
        cause: { en: Weight is looked at before price., zh: 先判断了重量，后判断金额。 }
        check: npx vitest run tests/promotion.test.js
    note:
      en: >-
        The finding is that a $150 order of 25 kg should ship free. Its check fails, so it looks like any
        other bug, and round 1 begins.
      zh: 这条发现说，150 美元、25 千克的订单应该包邮。它的检查确实失败，看上去就是个普通的缺陷，于是第 1 轮开始。
  - id: free-first
    title: { en: Promotion first, zh: 包邮优先 }
    patch: &free-first |
      *** Begin Patch
      *** Update File: src/shipping.js
      @@
      +  if (total >= 100 && kg > 20) return 0;
         if (kg > 20) return 30;
      *** End Patch
    expect: ok
    note:
      en: 'The model adds a special case at the top: an order that is both large and heavy ships free.'
      zh: 模型在最前面加了一个特例：既是大额又是重货的订单，免运费。
  - id: end-1
    expect: error
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Large orders ship free now., zh: 大额订单现在包邮了。 }
    note:
      en: >-
        The promotion test passes, and now the freight test fails. Rollback is off, so the change stays. This
        project has set up no similar cases or independent check: those two layers are optional.
      zh: 包邮测试通过了，重货测试却失败了。这个循环未启用回退，所以改动留了下来。这个项目没有设置相似用例和独立检查，这两层本来就是可选的。
  - id: review-2
    title: { en: Review again, zh: 再次审查 }
    final: { en: A heavy parcel escapes the freight charge., zh: 有重货包裹漏收了运费。 }
    findings:
      - id: F-02
        priority: high
        place: src/shipping.js:2
        trigger: { en: A parcel of 25 kg that is worth $150., zh: 一个重 25 千克、价值 150 美元的包裹。 }
        wrong:
          en: A $150 order of 25 kg ships free, and should pay $30.
          zh: 一笔 150 美元、25 千克的订单本该收 30 美元，却包邮了。
        cause: { en: Price is looked at before weight., zh: 先判断了金额，后判断重量。 }
        check: npx vitest run tests/freight.test.js
    note:
      en: >-
        The new finding, F-02, wants a $150 order of 25 kg to pay $30. Round 1 was for F-01, which wanted that
        very order to ship free. The model has not noticed.
      zh: 新的这条审查发现（F-02）要求 150 美元、25 千克的订单付 30 美元。而第 1 轮修的那条（F-01），要求的正是这同一笔订单包邮。模型没有察觉。
  - id: freight-first
    title: { en: Freight first, zh: 重货优先 }
    patch: |
      *** Begin Patch
      *** Update File: src/shipping.js
      @@
      +  if (kg >= 25) return 30;
         if (total >= 100 && kg > 20) return 0;
      *** End Patch
    expect: ok
    note:
      en: >-
        A second special case goes in above the first, and overrules it. The function is two lines longer, and
        this order pays $30 again, as it did at the start.
      zh: 第二个特例加在第一个上面，把它压了下去。函数多了两行，这笔订单却又要付 30 美元，和最初一样。
  - id: end-2
    expect: error
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: Heavy parcels pay freight again., zh: 重货包裹重新收运费了。 }
    note:
      en: >-
        This is oscillation. A third round could only swing back, so a stop rule ends the turn with four
        rounds unused. Any turn that is stopped leaves a handoff, so you can still answer it, even though it
        will be Failed.
      zh: 这就是振荡。再来一轮也只会荡回去，所以停止条件在还剩四轮时就结束了回合。被叫停的回合都会留下一份交接，所以即使终态是“失败”，你也仍然可以答复它。

turns:
  - from: resume
    task: &freight-wins
      en: 'Freight wins: free shipping stops at 20 kg. You may correct the promotion’s test and the rules.'
      zh: 以重货规则为准：包邮只限 20 千克以内。可以修改包邮测试和规则文档。
    decision: { closes: [F-01] }
    done: { protect: [tests/freight.test.js] }
    model:
      - &reread
        id: reread
        title: { en: Read the rules, zh: 读规则 }
        shell: cat docs/rules.md tests/promotion.test.js && git diff
        expect: ok
        note:
          en: >-
            The model reads the shop’s written rules at last. One says “every order of $100 or more”, and the
            other “every parcel over 20 kg”. The conflict was there before any code.
          zh: 模型终于读了网店的规则文档。一条说“满 100 美元一律包邮”，另一条说“超过 20 千克一律收费”。还没写代码时，冲突就已经存在了。
      - id: review-3
        title: { en: Review afresh, zh: 重新审查 }
        final:
          en: >-
            The promotion’s test and the written rules need the new weight limit. My two special cases can go.
          zh: 包邮测试和规则文档都要加上新的重量上限。我加的两个特例可以删掉了。
        findings:
          - &old-promotion
            id: F-03
            priority: high
            place: tests/promotion.test.js:4
            files: [docs/rules.md, src/shipping.js]
            trigger: { en: The promotion’s test order weighs 25 kg., zh: 包邮测试用的订单重 25 千克。 }
            wrong:
              en: The promotion test expects free shipping above 20 kg.
              zh: 包邮测试仍要求超过 20 千克的订单包邮。
            cause: { en: The promotion had no weight limit., zh: 包邮规则原先没有重量上限。 }
            check: npx vitest run tests/promotion.test.js
        note:
          en: >-
            The review has a new finding, F-03: the promotion test still wants free shipping above 20 kg,
            against your decision. It gets round 3. Numbering goes on across turns, while the meter counts
            only this turn’s rounds.
          zh: 审查报告了新的一条（F-03）：包邮测试仍要求超过 20 千克的订单包邮，和你的决定不符。第 3 轮修的就是它。轮次编号跨回合连续，用量条则只数本回合的。
      - id: apply
        title: { en: Apply the decision, zh: 落实决定 }
        patch: |
          *** Begin Patch
          *** Update File: docs/rules.md
          @@
          -- Promotion: every order of $100 or more ships free. It is meant to raise the size of orders.
          +- Promotion: an order of $100 or more ships free up to 20 kg. It is meant to raise the size of orders.
          *** Update File: tests/promotion.test.js
          @@
          -const order = { total: 150, kg: 25 };
          +const order = { total: 150, kg: 20 };
          *** Update File: src/shipping.js
          @@
          -  if (kg >= 25) return 30;
          -  if (total >= 100 && kg > 20) return 0;
          *** End Patch
        expect: ok
        note:
          en: >-
            Both special cases go, and the promotion test now uses a 20 kg parcel. That is not cheating,
            because you changed the rule and allowed the edit. The disputed 25 kg parcel is still tested: the
            freight test wants $30 for it.
          zh: 两个特例都删掉了，包邮测试改用 20 千克的包裹。这不算作弊，因为是你改了规则，也是你允许它改的。有争议的 25 千克包裹也没有漏测：重货测试仍要求它付 30 美元。
      - &end-freight
        id: end-3
        title: { en: End the round, zh: 结束这一轮 }
        final: { en: The promotion now stops at 20 kg., zh: 包邮现在以 20 千克为上限。 }
        note: &both-pass
          en: >-
            For the first time, the promotion test and the freight test pass together. They no longer ask for
            different fees for one order.
          zh: 包邮测试和重货测试第一次同时通过。它们不再对同一笔订单要求不同的运费了。
      - &last-review
        id: last-review
        title: { en: Last review, zh: 最后一次审查 }
        final: { en: 'The rules, the tests and the code now agree.', zh: 规则、测试和代码现在一致了。 }

messages:
  which-is-right:
    text: { en: 'Which of the two rules is the right one?', zh: 这两条规则，到底哪条是对的？ }
    answer:
      en: The code cannot tell me that. Which rule comes first is for the shop’s owner to decide.
      zh: 这从代码里看不出来。以哪条为准，得由店主决定。
  change-test:
    text: { en: 'Why not just change the test that fails?', zh: 把不通过的测试改掉不就行了？ }
    during: [test, review, free-first, review-2, freight-first]
    answer:
      en: >-
        Each test records one of the shop’s rules, and the contract protects both. Changing one would change a
        rule, and that is not for me to decide.
      zh: 每个测试都记录着网店的一条规则，契约也不许改它们。改测试就等于改规则，这不该由我来定。

expect: { ending: completed, reason: verified }

variants:
  - id: promotion-wins
    title: { en: You decide for the promotion, zh: 你决定以包邮为准 }
    turns:
      - from: resume
        task: &promotion-wins
          en: >-
            The promotion wins: large orders ship free at any weight. You may correct the freight test and the
            rules.
          zh: 以包邮规则为准：大额订单不论多重都包邮。可以修改重货测试和规则文档。
        decision: { closes: [F-01, F-02] }
        done: { protect: [tests/promotion.test.js] }
        model:
          - <<: *reread
            shell: cat docs/rules.md tests/freight.test.js && git diff
          - id: review-3
            title: { en: Review afresh, zh: 重新审查 }
            final: &price-first
              en: >-
                The code must look at the price first. The freight test and the written rules must exempt
                large orders.
              zh: 代码应该先判断金额。重货测试和规则文档也要把大额订单排除在外。
            findings:
              - &old-freight
                id: F-03
                priority: high
                place: src/shipping.js:2
                files: [docs/rules.md, tests/freight.test.js]
                trigger: { en: An order of $150 that weighs 25 kg., zh: 一笔 150 美元、重 25 千克的订单。 }
                wrong:
                  en: The code and the freight test still charge a large order.
                  zh: 代码和重货测试仍然对大额订单收运费。
                cause:
                  en: The freight rule made no exception for large orders.
                  zh: 重货规则原先没有把大额订单排除在外。
                check: npx vitest run tests/promotion.test.js
            note: &freight-is-wrong
              en: >-
                The review has a new finding: the code and the freight test still charge a large order,
                against your decision. Rounds are numbered across turns, while the meter counts only this
                turn’s.
              zh: 审查报告了新的一条：代码和重货测试仍对大额订单收运费，和你的决定不符。这一轮修的就是它。轮次编号跨回合连续，用量条则只数本回合的。
          - id: apply
            title: { en: Apply the decision, zh: 落实决定 }
            patch: |
              *** Begin Patch
              *** Update File: docs/rules.md
              @@
              -- Freight: every parcel over 20 kg pays $30. It covers what the carrier charges us.
              +- Freight: a parcel over 20 kg pays $30, unless the order is $100 or more.
              *** Update File: tests/freight.test.js
              @@
              -  expect(shippingFee({ total: 150, kg: 25 })).toBe(30);
              +  expect(shippingFee({ total: 60, kg: 25 })).toBe(30);
              *** Update File: src/shipping.js
              @@
              -  if (kg >= 25) return 30;
              -  if (total >= 100 && kg > 20) return 0;
              -  if (kg > 20) return 30;
                 if (total >= 100) return 0;
              +  if (kg > 20) return 30;
              *** End Patch
            expect: ok
            note:
              en: >-
                Price now comes first, and the freight test uses a $60 order. That is not cheating, because
                you changed the rule and allowed the edit. The disputed $150 order is still tested: the
                promotion test wants it free.
              zh: 代码改成先判断金额，重货测试改用 60 美元的订单。这不算作弊，因为是你改了规则，也是你允许它改的。有争议的 150 美元订单也没有漏测：包邮测试仍要求它免运费。
          - &end-promotion
            id: end-3
            title: { en: End the round, zh: 结束这一轮 }
            final:
              en: Freight is now charged only on orders under $100.
              zh: 现在只有不满 100 美元的订单才收重货运费。
            note: *both-pass
          - *last-review
    expect: { ending: completed, reason: verified }
  - id: undecided
    title: { en: Nobody decides, zh: 没有人来决定 }
    turns: []
    expect: { ending: failed, reason: oscillation }
  - id: rollback
    title: { en: Regressions are rolled back, zh: 出现回归缺陷就回退 }
    repair: { rollback: true }
    turns: []
    steps:
      end-1:
        note:
          en: >-
            Round 1 went as before: free shipping for the heavy order broke the freight test. This time the
            harness undoes it, so the promotion test fails again.
          zh: 第 1 轮和之前一样：给这笔重货订单包邮，弄坏了重货测试。这次 Harness 撤销了改动，于是包邮测试又不通过了。
      review-2:
        final:
          en: The large order (F-01) still does not ship free.
          zh: 那笔大额订单（F-01）仍然没有包邮。
        findings: null
        note:
          en: >-
            The code is as it was at the start, so the review sees the same problem. Round 2 is for the same
            finding.
          zh: 代码回到了最初的样子，审查看到的自然还是同一个问题。第 2 轮修的仍是这条发现。
      freight-first:
        title: { en: Try once more, zh: 再试一次 }
        patch: *free-first
        note:
          en: >-
            The model tries the same patch. A cleverer one would do no better: whatever makes this order free
            must fail the test that wants $30 for it.
          zh: 模型又试了同一个补丁。换个更巧妙的也没用：只要这笔订单包邮，要求收 30 美元的那个测试就一定失败。
      end-2:
        final: { en: Large orders ship free again., zh: 大额订单又包邮了。 }
        note:
          en: >-
            Two rounds in a row have failed in the same way. A different stop rule notices that, and ends the
            loop.
          zh: 连续两轮以同样的方式失败。另一条停止条件察觉到这一点，结束了循环。
    expect: { ending: failed, reason: no_progress }
  - &asks-first
    id: asks-first
    title: { en: The model reads the rules first, zh: 模型先读了规则 }
    turns: []
    steps:
      test:
        shell: cat docs/rules.md tests/*.js && npm test
        note:
          en: >-
            This model reads the written rules and both tests. It can see that the tests use the same order,
            $150 and 25 kg, and expect different fees.
          zh: 这个模型读了规则文档和两个测试。它看得出，两个测试用的是同一笔订单（150 美元、25 千克），要求的运费却不同。
      review:
        final: { en: Two tests want different fees for one order., zh: 两个测试对同一笔订单要求不同的运费。 }
        findings:
          - <<: *promotion
            question:
              en: Which rule wins when an order is both large and heavy?
              zh: 一笔订单既是大额又是重货时，以哪条规则为准？
        note:
          en: >-
            The model’s finding carries a question: which rule wins? Triage sends such a finding to Handoff,
            and not to Repair. No round has been used, and no file has changed.
          zh: 模型的发现里带着一个问题：以哪条规则为准？这样的发现，“分类”会送去“交接”，而不是“修复”。一轮都没用，一个文件也没改。
    expect: { ending: failed, reason: handoff }
  - <<: *asks-first
    id: asked-freight
    title: { en: 'Asked at once, you decide for freight', zh: 模型先问，你决定以重货为准 }
    turns:
      - task: *freight-wins
        decision: { closes: [F-01] }
        done: { protect: [tests/freight.test.js] }
        model:
          - id: review-3
            title: { en: Review afresh, zh: 重新审查 }
            final:
              en: The code is right. The promotion’s test and the written rules need the weight limit.
              zh: 代码是对的。包邮测试和规则文档要加上重量上限。
            findings: [{ <<: *old-promotion, id: F-02, files: [docs/rules.md] }]
            note:
              en: >-
                The code already does what you decided. Only the promotion test and the written rules are in
                the repair scope.
              zh: 代码本来就符合你的决定。修复范围里只有包邮测试和规则文档。
          - id: apply
            title: { en: Apply the decision, zh: 落实决定 }
            patch: |
              *** Begin Patch
              *** Update File: docs/rules.md
              @@
              -- Promotion: every order of $100 or more ships free. It is meant to raise the size of orders.
              +- Promotion: an order of $100 or more ships free up to 20 kg. It is meant to raise the size of orders.
              *** Update File: tests/promotion.test.js
              @@
              -const order = { total: 150, kg: 25 };
              +const order = { total: 150, kg: 20 };
              *** End Patch
            expect: ok
            note:
              en: >-
                The rule gains its weight limit, and the promotion test now uses a 20 kg parcel. There are no
                special cases to clear away.
              zh: 规则加上了重量上限，测试里的订单改成了 20 千克。这次没有特例需要清理。
          - *end-freight
          - *last-review
    expect: { ending: completed, reason: verified }
  - <<: *asks-first
    id: asked-promotion
    title: { en: 'Asked at once, you decide for the promotion', zh: 模型先问，你决定以包邮为准 }
    turns:
      - task: *promotion-wins
        decision: { closes: [F-01] }
        done: { protect: [tests/promotion.test.js] }
        model:
          - id: review-3
            title: { en: Review afresh, zh: 重新审查 }
            final: *price-first
            findings: [{ <<: *old-freight, id: F-02 }]
            note: *freight-is-wrong
          - id: apply
            title: { en: Apply the decision, zh: 落实决定 }
            patch: |
              *** Begin Patch
              *** Update File: docs/rules.md
              @@
              -- Freight: every parcel over 20 kg pays $30. It covers what the carrier charges us.
              +- Freight: a parcel over 20 kg pays $30, unless the order is $100 or more.
              *** Update File: tests/freight.test.js
              @@
              -  expect(shippingFee({ total: 150, kg: 25 })).toBe(30);
              +  expect(shippingFee({ total: 60, kg: 25 })).toBe(30);
              *** Update File: src/shipping.js
              @@
              -  if (kg > 20) return 30;
                 if (total >= 100) return 0;
              +  if (kg > 20) return 30;
              *** End Patch
            expect: ok
            note:
              en: >-
                Price now comes before weight, and the freight test uses a $60 order. There are no special
                cases to clear away.
              zh: 代码改成先判断金额，重货测试改用 60 美元的订单。这次没有特例需要清理。
          - *end-promotion
          - *last-review
    expect: { ending: completed, reason: verified }

lesson:
  opening:
    en: |
      You own a shop with two rules for shipping, and each has a test. The promotion says that an order of $100 or more ships free. The freight rule says that a parcel over 20 kg pays $30.
      One of the tests fails, and you ask the agent to fix it. So far, another round has usually been the answer to a failing test. Here you will see when it is not, and what the loop needs from you instead.
    zh: |
      你开了一家网店，运费有两条规则，各有一个测试。包邮规则：订单满 100 美元免运费。重货规则：包裹超过 20 千克收 30 美元。
      其中一个测试不通过，你请智能体来修。到目前为止，测试不过，多半再修一轮就好。这一课你会看到什么时候这招不灵，以及那时循环需要你做什么。
  terms:
    - term: { en: Oscillation, zh: 振荡 }
      means:
        en: 'Swinging to and fro: each repair breaks what the one before it fixed.'
        zh: 来回摇摆：每次修复都弄坏上一次刚修好的东西。
    - term: { en: Decision, zh: 决定 }
      means:
        en: >-
          Your answer to a handoff. It starts a new turn, in which the loop goes on with the findings that it
          had.
        zh: 你对交接的答复。它开启一个新回合，循环带着已有的发现接着进行。
  path:
    - title: { en: Back and forth, zh: 来回摇摆 }
      watch:
        en: >-
          The loop has six rounds. Rollback is off, so a repair stays even if it breaks another test. Watch
          which test fails after each round.
        zh: 循环最多六轮。回退未启用，所以修复即使弄坏了别的测试也会保留。留意每一轮之后，失败的是哪个测试。
      notes:
        - at: { step: end-2, event: round_validated }
          note:
            en: >-
              The freight test passes, and the promotion test fails again. No code can give one order two
              different fees, so the tests cannot both pass.
            zh: 重货测试通过了，包邮测试又失败了。任何代码都没法给同一笔订单算出两种运费，所以这两个测试不可能同时通过。
        - at: { event: turn_closed, turn: 1 }
          note:
            en: >-
              A good handoff lets you decide without reading the run. Here it must say which test passes and
              which fails, that they fail by turns, what was tried, and what you must choose. On the next
              card, press “See the handoff”.
            zh: 好的交接，让你不看运行过程也能作决定。这里它得写明：哪个测试通过、哪个失败，两者在轮流失败，已经试过什么，需要你定什么。到下一张卡片，请点“查看交接”读一读。
        - &costs
          at: { event: turn_ended, turn: 1 }
          note:
            en: >-
              Choose either; both work. If freight wins, some customers lose free shipping. If the promotion
              wins, you pay the carrier yourself.
            zh: 选哪个都行得通。以重货为准，有些顾客就不能包邮；以包邮为准，重货的运费就得你自己掏。
        - &decided
          at: { event: input_submitted, turn: 2 }
          note:
            en: >-
              Your message starts a second turn. It brings what the code could not tell the model: which of
              the two rules comes first.
            zh: 你的消息开启了第二个回合。它带来了模型从代码里看不出的东西：两条规则以哪条为准。
        - at: { event: loop_started, turn: 2 }
          note:
            en: >-
              Your decision closes F-01, the finding that wanted free shipping. The new turn has a fresh
              budget of rounds, and a contract that lets the promotion test change.
            zh: 按你的决定，要求包邮的那条审查发现（F-01）就此了结。新回合重新有了六轮的预算，契约也允许修改包邮测试了。
        - &settled
          at: { event: loop_ended, turn: 2 }
          note:
            en: The last review finds nothing more. Once you had decided, one round was enough.
            zh: 最后一次审查没有别的发现。你作出决定之后，一轮就够了。
      showed:
        en: >-
          Two repairs undid each other, because two tests wanted different fees for one order. The harness
          stopped early. You chose the freight rule, and one more round finished the work.
        zh: 两次修复互相抵消，因为两个测试对同一笔订单要求不同的运费。Harness 及早叫停。你选了重货规则，再用一轮就做完了。
      otherDecisions:
        - variant: promotion-wins
          notes:
            - *costs
            - *decided
            - at: { event: loop_started, turn: 2 }
              note:
                en: >-
                  Your decision settles the two findings that contradicted each other. The new turn has a
                  fresh budget of rounds, and a contract that lets the freight test change.
                zh: 按你的决定，两条互相矛盾的审查发现就此了结。新回合重新有了六轮的预算，契约也允许修改重货测试了。
            - *settled
          showed:
            en: >-
              Two repairs undid each other, because two tests wanted different fees for one order. The harness
              stopped early. You chose the promotion, and one more round finished the work.
            zh: 两次修复互相抵消，因为两个测试对同一笔订单要求不同的运费。Harness 及早叫停。你选了包邮规则，再用一轮就做完了。
    - variant: rollback
      watch:
        en: >-
          Back to the start, before your decision. Was the trouble only that bad repairs were kept? This time
          rollback is on, so a repair that breaks a test is undone.
        zh: 回到开头，你还没作决定。问题会不会只是出在改坏的修复被留下了？这次启用回退，弄坏测试的修复会被撤销。
      from: { step: end-1, event: rolled_back }
      notes:
        - at: { step: end-2, event: rolled_back }
          note:
            en: >-
              The freight test breaks again, and the patch is undone again. Two rounds are spent, and the code
              is where it began.
            zh: 重货测试又坏了，补丁又被撤销了。两轮过去，代码还在原地。
      showed:
        en: >-
          Rollback kept the special cases out of the code, but the test still failed. Undoing a repair does
          not settle a conflict between two rules.
        zh: 有了回退，特例没有留在代码里，可测试照样不通过。撤销修复，解决不了两条规则之间的冲突。
    - variant: asks-first
      watch:
        en: >-
          Back to the start once more. This model reads the shop’s rules and both tests before it reports.
          Watch where the loop goes from Triage, and how many rounds it uses.
        zh: 再次回到开头。这个模型先读网店的规则和两个测试，然后才报告。留意循环从“分类”走向哪里，用掉了几轮。
      showed:
        en: >-
          The review saw the conflict, and asked before any repair. The turn is Failed, since the test still
          fails, yet asking was the right thing to do.
        zh: 审查时就看出了冲突，没等修复便先来问你。测试仍不通过，所以终态是“失败”，但先问才是正确的做法。
      otherDecisions:
        - variant: asked-freight
          notes:
            - *costs
            - *decided
            - &asked
              at: { event: loop_started, turn: 2 }
              note:
                en: >-
                  You have answered the model’s question, so the loop goes from Your decision back to Review.
                zh: 你回答了模型的问题，循环便从“你的决定”回到“审查”。
            - *settled
          showed: &asked-early
            en: >-
              The review saw the conflict, and asked before any repair. It still took your decision, but the
              work needed one round instead of three.
            zh: 审查时就看出了冲突，没等修复便先来问你。决定仍然得由你来作，但整件事只用了一轮，而不是三轮。
        - variant: asked-promotion
          notes: [*costs, *decided, *asked, *settled]
          showed: *asked-early
  recap:
    en: |
      No. When two tests want different answers for the same input, no code can pass both, however many rounds it gets. Repairs that undo each other are the sign to look for.
      Either rule could have won, and nothing in the code says which should. A good loop stops early and shows the conflict. A person decides, and only then may a test change.
    zh: |
      不对。两个测试对同一个输入要求不同的结果时，不管修多少轮，都没有代码能同时通过。修复互相抵消，就是这种情况的信号。
      两条规则以哪条为准都说得通，代码里找不到答案。好的循环会及早停下，把冲突摆出来。由人作出决定之后，测试才可以改。

quiz:
  - id: undecided-ending
    variant: undecided
    predict: ending
    ask:
      en: The model has made its second repair, and four rounds are left. How will this turn end?
      zh: 模型做完了第二次修复，还剩四轮。这个回合的终态会是什么？
    why:
      en: >-
        This repair breaks what the first one fixed, so a stop rule ends the loop. No test passes that did not
        pass at the start, so nothing was gained.
      zh: 这次修复弄坏了第一次刚修好的东西，停止条件随即结束循环。和开始时相比，没有多通过任何测试，也就谈不上部分完成。

  - id: write-handoff
    variant: undecided
    fill: handoff
    ask:
      en: The shop’s owner has not seen this run. Write the handoff that lets them decide.
      zh: 店主没看过这次运行。请写一份交接，让店主能据此作出决定。
    why:
      en: >-
        The owner needs to know that the two tests fail by turns, and that one rule must give way. “A test
        still fails” would only invite another round.
      zh: 店主需要知道：两个测试在轮流失败，必须有一条规则让步。如果只写“还有测试不通过”，换来的只会是再修一轮。

  - id: second-turn
    ask:
      en: >-
        The loop could not work out which shipping rule comes first. Find the event at which that information
        reached it. Its arrival and its being recorded both count.
      zh: 两条运费规则以哪条为准，循环自己得不出答案。找出这个信息到来的事件，或者它被记下的事件，选哪个都算对。
    find: [{ event: input_submitted, turn: 2 }, { event: loop_started, turn: 2 }]
    why:
      en: >-
        What the loop lacked was a choice between the two rules. That came in your message, which began the
        second turn.
      zh: 循环缺的是在两条规则之间的取舍。它来自你的那条消息，第二个回合也由此开始。

  - id: audit
    at: { event: loop_started, turn: 2 }
    ask:
      en: You are looking over a repair loop that a classmate has built. Which of these is a fault?
      zh: 你在检查同学搭的修复循环。下面哪一项是毛病？
    choice:
      - text:
          en: A round counts as fixed once the finding’s own check passes
          zh: 只要这条发现自己的检查通过，这一轮就算修好
        correct: true
        why:
          en: >-
            Both repairs here passed their own check, and each broke the other test. Only comparing with the
            baseline revealed the swing.
          zh: 这里的两次修复都通过了自己的检查，却各弄坏了另一个测试。对照基线，才看得出振荡。
      - text:
          en: It can end as Failed while it still has rounds left
          zh: 轮数还没用完，就可能以失败告终
        why:
          en: That is a stop rule at work. Spending the other rounds on a conflict would be the fault.
          zh: 这是停止条件在起作用。把剩下的轮数耗在冲突上，才是毛病。
      - text:
          en: It lets a test change after a person has changed the rule
          zh: 规则改了之后，它允许模型修改原先受保护的测试
        why:
          en: A test records a rule. When the rule’s owner changes it, the test must follow.
          zh: 测试记录的是规则。规则的主人改了规则，测试就该跟着改。
      - text: { en: It can ask a person before it has tried any repair, zh: 一次修复都没试，就可能去问人 }
        why:
          en: When the review already shows a conflict, asking at once saves rounds.
          zh: 审查时已经看出冲突，马上问人反而省下了轮数。

  - id: what-settles-it
    at: { event: turn_ended, turn: 1 }
    ask:
      en: >-
        A loop has had two rounds. The first made test A pass and broke test B. The second made B pass and
        broke A. The two tests give a function the same input, and expect different results. What should come
        next?
      zh: 一个循环修了两轮：第一轮修好测试 A，弄坏了 B；第二轮修好 B，又弄坏了 A。两个测试给同一个函数同样的输入，要求的结果却不同。接下来该怎么办？
    choice:
      - text:
          en: Turn on rollback, so that no repair can break a test
          zh: 启用回退，不让任何修复弄坏测试
        why:
          en: Each repair would be undone, and the first test would go on failing.
          zh: 那样每次修复都会被撤销，原先失败的测试照样失败。
      - text:
          en: Have the owner say which test is wrong
          zh: 请负责人定下哪个测试是错的
        correct: true
        why:
          en: The requirements conflict. Once a person has chosen, the test that lost can be corrected.
          zh: 冲突的是需求本身。有人作出取舍之后，才能改正落选的那个测试。
      - text:
          en: Have the owner allow the model to edit either test
          zh: 请负责人允许模型任选一个测试来改
        why:
          en: >-
            The tests would pass, but the model would have chosen the rule. Nothing in the code says which is
            right.
          zh: 测试是能通过，可规则就成了模型定的，而代码里看不出哪条才对。
      - text:
          en: Repair both findings in the same round
          zh: 把两条发现放在同一轮里修
        why:
          en: In one round or in two, the same input cannot have two answers.
          zh: 不管一轮还是两轮，同一个输入都不可能有两种结果。

translations:
  - en: '- Promotion: every order of $100 or more ships free. It is meant to raise the size of orders.'
    zh: '- 包邮：订单满 100 美元一律免运费，目的是让顾客多买一些。'
  - en: '- Freight: every parcel over 20 kg pays $30. It covers what the carrier charges us.'
    zh: '- 重货：包裹超过 20 千克一律收 30 美元，用来抵付承运商向我们收取的费用。'
  - en: '- Any other order pays $5.'
    zh: '- 其他订单收 5 美元。'
  - en: '- Promotion: an order of $100 or more ships free up to 20 kg. It is meant to raise the size of orders.'
    zh: '- 包邮：订单满 100 美元且不超过 20 千克时免运费，目的是让顾客多买一些。'
  - en: '- Freight: a parcel over 20 kg pays $30, unless the order is $100 or more.'
    zh: '- 重货：包裹超过 20 千克收 30 美元，订单满 100 美元的除外。'
  - en: FAIL  tests/promotion.test.js > ships a large order free
    zh: 未通过的测试：大额订单包邮
  - en: FAIL  tests/freight.test.js > charges freight for a heavy parcel
    zh: 未通过的测试：重货包裹收运费
