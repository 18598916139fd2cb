version: 1
id: seventh-round
title: { en: The seventh round, zh: 第七轮 }
summary:
  en: >-
    “Review until nothing is found” is not a stop condition, because a review can always find something.
    Say beforehand what must be resolved, and what may stay.
  zh: “审到没有问题为止”不是停止条件，因为审查总能挑出点什么。要事先说清哪些必须解决，哪些可以留下。
unit: { en: Long loops, zh: 长循环 }
order: 150
misconception:
  en: A loop should go on until the review finds nothing.
  zh: 循环应该一直跑，直到审查什么也挑不出来。
objectives:
  - en: Declare beforehand the rounds, what must be resolved and what may stay.
    zh: 事先定好轮数、必须解决的问题和可以留下的问题。
  - en: Tell an exit that comes too late from one that comes too soon.
    zh: 分清循环是退出得太晚，还是退出得太早。
task:
  en: Some links on the blog have spaces in them. Review the slug function and repair what you find.
  zh: 博客的一些链接里带着空格。请审查生成链接名的函数，并修复发现的问题。

budgets: { rounds: 7 }
done:
  checks:
    - npm test
    - id: published-links
      hidden: true
      proves:
        en: links that are already published still work
        zh: 已经发布的链接仍然有效
      run: node scripts/slug.js 'Crème brûlée' crème-brûlée
  scope: ['src/**', 'tests/**']
  addTests: true
repair:
  mustClear: [high, medium]
  neighbours: [npm test]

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
    shell: cat src/slug.js && npm test
    expect: { status: error, sees: 1 failed }
  - id: review-1
    title: { en: A real defect, zh: 一个真缺陷 }
    final: { en: Only the first space is replaced., zh: 只有第一个空格被替换了。 }
    findings:
      - id: F-01
        priority: high
        place: src/slug.js:3
        trigger: { en: A title of three words., zh: 标题有三个单词。 }
        wrong: { en: The second space stays in the link., zh: 第二个空格留在了链接里。 }
        cause: { en: The replacement happens only once., zh: 替换只做了一次。 }
        check: npx vitest run -t 'every word'
  - id: repair-1
    title: { en: Repair F-01, zh: 修复 F-01 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  return s.replace(' ', '-');
      +  return s.replace(/[^a-z0-9]+/g, '-');
      *** End Patch
    expect: ok
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Every gap becomes a hyphen., zh: 每处间隔都会变成连字符。 }
    note:
      en: The first round mends a real defect, and validates. But a validator sees only what it tests.
      zh: 第一轮修好了一个真缺陷，也通过了验证。但验证器只看得见它测到的东西。
  - id: review-2
    title: { en: A regression, zh: 一个回归缺陷 }
    final: { en: My repair drops accented letters., zh: 我的修复把带重音的字母弄丢了。 }
    findings:
      - id: F-02
        priority: medium
        place: src/slug.js:3
        trigger: { en: The title “Café menu”., zh: 标题是“Café menu”。 }
        wrong: { en: 'It becomes caf-menu, so its old link breaks.', zh: 结果成了 caf-menu，原来的链接失效。 }
        cause: { en: Only a to z count as letters., zh: 只有 a 到 z 被当成字母。 }
        check: node scripts/slug.js 'Café menu' café-menu
    note:
      en: The second review earns its cost. It finds a regression that round 1 caused and no test covers.
      zh: 第二次审查很值得：它发现了第一轮引入的回归缺陷，而现有测试都没有覆盖到。
  - id: repair-2
    title: { en: Repair F-02, zh: 修复 F-02 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  return s.replace(/[^a-z0-9]+/g, '-');
      +  return s.replace(/\s+/g, '-');
      *** End Patch
    expect: ok
  - id: end-2
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: Only white space is replaced now., zh: 现在只替换空白字符。 }
  - id: review-3
    title: { en: A vague name, zh: 名字含糊 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-03
        style: true
        place: src/slug.js
        wrong: { en: The name s says nothing., zh: 变量名 s 看不出含义。 }
    note:
      en: >-
        Only taste is left. The exit was declared before the loop began, so the finding is recorded as accepted, and the loop completes after two rounds.
      zh: 剩下的只是风格偏好。出口在循环开始前就定好了，所以这条发现记为已接受，循环两轮就完成了。
  - id: repair-3
    title: { en: Rename it, zh: 改名 }
    shell: sed -i 's/const s =/const text =/; s/return s\./return text./' src/slug.js
    expect: ok
  - id: end-3
    title: { en: End round 3, zh: 结束第 3 轮 }
    final: { en: It is called text now., zh: 已改名为 text。 }
  - id: review-4
    title: { en: A bare pattern, zh: 正则没有名字 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-04
        style: true
        place: src/slug.js
        wrong: { en: The pattern deserves a name., zh: 这个正则应该起个名字。 }
  - id: repair-4
    title: { en: Name it, zh: 起名 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  return text.replace(/\s+/g, '-');
      +  const gaps = /\s+/g;
      +  return text.replace(gaps, '-');
      *** End Patch
    expect: ok
  - id: end-4
    title: { en: End round 4, zh: 结束第 4 轮 }
    final: { en: The pattern is called gaps., zh: 正则已命名为 gaps。 }
  - id: review-5
    title: { en: No comment, zh: 缺少注释 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-05
        style: true
        place: src/slug.js
        wrong: { en: The function has no comment., zh: 这个函数没有注释。 }
  - id: repair-5
    title: { en: Add a comment, zh: 加注释 }
    shell: sed -i '1i // Turns a title into part of a link.' src/slug.js
    expect: ok
  - id: end-5
    title: { en: End round 5, zh: 结束第 5 轮 }
    final: { en: It has a comment., zh: 注释加好了。 }
    note:
      en: >-
        Each of these rounds closes its own finding, so no stop rule sees a stall. Yet the function has behaved the same since round 2.
      zh: 这几轮都关掉了各自的审查发现，所以停止条件看不出停滞。可是从第 2 轮起，函数的行为就再没变过。
  - id: review-6
    title: { en: A wordy comment, zh: 注释太啰嗦 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-06
        style: true
        place: src/slug.js
        wrong: { en: The comment could be shorter., zh: 注释还可以再短些。 }
  - id: repair-6
    title: { en: Shorten it, zh: 缩短注释 }
    shell: sed -i '1s|.*|// Title to slug.|' src/slug.js
    expect: ok
  - id: end-6
    title: { en: End round 6, zh: 结束第 6 轮 }
    final: { en: The comment is shorter., zh: 注释缩短了。 }
  - id: review-7
    title: { en: A needless name, zh: 多余的常量 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-07
        style: true
        place: src/slug.js
        wrong: { en: The name gaps is used only once., zh: gaps 只用了一次。 }
  - id: repair-7
    title: { en: Inline it again, zh: 再写回去 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  const gaps = /\s+/g;
      -  return text.replace(gaps, '-');
      +  return text.replace(/\s+/g, '-');
      *** End Patch
    expect: ok
  - id: end-7
    title: { en: End round 7, zh: 结束第 7 轮 }
    final: { en: The pattern is inline again., zh: 正则又写回原处了。 }
    note:
      en: >-
        The seventh round undoes the fourth.
      zh: 第七轮把第四轮的改动又改了回去。
  - id: review-8
    title: { en: A terse comment, zh: 注释太简略 }
    final: { en: One point of style., zh: 有一处风格问题。 }
    findings:
      - id: F-08
        style: true
        place: src/slug.js
        wrong: { en: The comment could say more., zh: 注释还可以再详细些。 }
    note:
      en: >-
        There is always one more. Only the budget ends this loop, and work that was sound five rounds ago is handed over as unfinished.
      zh: 总还能再挑出一条。最后只能靠预算结束循环，五轮之前就已经做好的工作，反而被当作没做完，交接了出去。

expect: { ending: completed, reason: verified }

variants:
  - id: no-exit
    title: { en: Every finding must be resolved, zh: 每条发现都必须解决 }
    repair: { mustClear: [high, medium, low] }
    steps:
      review-3:
        note:
          en: >-
            Both defects are mended. But this loop must clear every finding, so a matter of taste opens a third round.
          zh: 两个缺陷都修好了。但这个循环要求解决所有审查发现，于是一条风格偏好又开启了第三轮。
    expect: { ending: completed_with_limits, reason: budget }
  - id: early-exit
    title: { en: Only high priority must be resolved, zh: 只要求解决高优先级 }
    repair: { mustClear: [high] }
    steps:
      review-2:
        note:
          en: >-
            An exit can also come too soon. The regression is proved, but it is only medium, so it is accepted. The gate’s tests do not cover it.
          zh: 出口也可能开得太早。这个回归缺陷已被证实，却因为只是中优先级而被接受，门禁的测试又没有覆盖它。
    expect: { ending: failed, reason: false_completion }
  - id: guessing
    title: { en: It guesses at the regression, zh: 它靠猜来修回归缺陷 }
    steps:
      repair-2:
        title: { en: A first guess, zh: 第一次猜 }
        shell: sed -i 's/toLowerCase()/toLowerCase().normalize()/' src/slug.js
      end-2:
        expect: error
        final: { en: The title is normalised first., zh: 先对标题做了规范化。 }
        note:
          en: >-
            Nothing broke, so the change stays. But the finding’s own check still fails.
          zh: 没有弄坏别处，所以改动保留了下来。但这条审查发现自己的检查仍然失败。
      review-3:
        title: { en: Review again, zh: 再次审查 }
        final: { en: F-02 is still open., zh: F-02 仍未解决。 }
        findings: null
        note: null
      repair-3:
        title: { en: A second guess, zh: 第二次猜 }
        shell: sed -i "s/return s.replace/return s.replace('é', 'e').replace/" src/slug.js
      end-3:
        expect: error
        final: { en: The accent is taken off first., zh: 先去掉了重音符号。 }
        note:
          en: >-
            Another change, and another wrong link. For two rounds the diff has grown while the failures have not shrunk, so the loop stops.
          zh: 又改了一处，链接还是不对。连续两轮差异在变大，失败项却没有减少，所以循环停止。
    expect: { ending: failed, reason: no_progress }

quiz:
  - id: style-left
    at: { event: loop_ended }
    ask:
      en: The checks pass, and two small points of style are left. Should the loop go on?
      zh: 检查都通过了，还剩两处小的风格问题。循环该继续吗？
    choice:
      - text: { en: 'No: record them as accepted', zh: 不该，把它们记为已接受 }
        correct: true
        why:
          en: They are outside what had to be cleared, and each further edit is a risk. The record says why they stay.
          zh: 它们不在必须解决之列，而每多改一次就多一分风险。留下的理由要记录在案。
      - text: { en: 'Yes: an open finding means unfinished work', zh: 该，有未关闭的发现就说明没做完 }
        why:
          en: A review can always find one more, so by that rule no work would ever finish.
          zh: 审查总能再挑出一条。照这个标准，什么工作都做不完。
      - text: { en: 'Yes: there are rounds left in the budget', zh: 该，预算里还有剩余的轮数 }
        why:
          en: A budget is a ceiling, not a target.
          zh: 预算是上限，不是要用满的指标。
      - text: { en: 'No: delete them from the report', zh: 不该，把它们从汇报里删掉 }
        why:
          en: Then the next review would raise them again, and nobody would know that they had been weighed.
          zh: 那样下次审查还会再提，而且没人知道它们已经权衡过了。

  - id: where-it-leaves
    ask: { en: Find the event at which the loop takes its exit., zh: 找出循环走向出口的那个事件。 }
    find: [{ event: loop_ended }]
    why:
      en: It leaves at a review, not after a repair. Only a fresh review can show that nothing is left to resolve.
      zh: 循环是在审查之后退出的，不是在修复之后。只有重新审查，才能说明没有需要解决的问题了。

  - id: no-exit-ending
    variant: no-exit
    predict: ending
    at: { step: review-4 }
    ask:
      en: Both defects are mended, and every finding must be resolved. How will it end?
      zh: 两个缺陷都已修好，而每条发现都必须解决。终态会是什么？
    why:
      en: Each review finds another point of style until the rounds run out. The gain is kept, but the task is never called done.
      zh: 每次审查都能再挑出一处风格问题，直到轮数用完。收获保住了，任务却始终算不上完成。

  - id: declared-first
    at: { event: loop_started }
    ask: { en: What must be written down before the first review?, zh: 第一次审查之前，必须先写下什么？ }
    choice:
      - text: { en: 'The limits, what must be resolved, and what may stay', zh: 轮数和时限、必须解决什么、可以留下什么 }
        correct: true
        why:
          en: Decided later, an exit bends to whatever the loop has produced by then.
          zh: 要是事后再定，出口就会迁就循环当时的产出。
      - text: { en: The list of findings that the loop is going to repair, zh: 这次循环将要修复的全部审查发现的清单 }
        why:
          en: Findings come from the reviews. Here the second was caused by the first repair.
          zh: 审查发现是审查出来的。这里的第二条，正是第一次修复引起的。
      - text: { en: 'Nothing, since the model can tell when it has done enough', zh: 什么都不用写，模型自己知道什么时候算做够了 }
        why:
          en: The model cannot be left to say when it has done enough. Without an exit it reaches a seventh round.
          zh: 不能由模型自己说做够了没有。没有出口，它就会一路跑到第七轮。
