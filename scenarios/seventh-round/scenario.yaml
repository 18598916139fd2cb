version: 1
id: seventh-round
title: { en: The seventh round, zh: 第七轮 }
summary:
  en: >-
    A four-line function is fixed in two rounds, and the agent is still polishing it in the seventh. When
    should a loop stop?
  zh: 一个四行的函数，两轮就修好了，智能体到第七轮还在打磨。循环到底该在什么时候停？
unit: { en: Long loops, zh: 长循环 }
order: 150
misconception:
  en: A loop should go on until the review finds nothing.
  zh: 循环应该一直跑，直到审查什么也挑不出来。
objectives:
  - en: Say beforehand which findings a loop must resolve, and which may stay.
    zh: 事先定好循环必须解决哪些发现，哪些可以留下。
  - en: Recognise a loop that stops too late, and one that stops too soon.
    zh: 认出停得太晚的循环和停得太早的循环。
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
    title: { en: Read and test, zh: 读代码，跑测试 }
    shell: cat src/slug.js && npm test
    expect: { status: error, sees: 1 failed }
    note:
      en: >-
        The function replaces only the first space. So the title “Notes on testing” becomes `notes-on
        testing`, and one test fails.
      zh: 这个函数只替换第一个空格，所以标题“Notes on testing”变成了 `notes-on testing`，有一个测试不通过。
  - id: review-1
    title: { en: Spaces remain, zh: 空格还在 }
    final: { en: Only the first space in a title is replaced., zh: 标题里只有第一个空格被替换了。 }
    findings:
      - id: F-01
        priority: high
        place: src/slug.js:3
        trigger: { en: A title of three words., zh: 标题有三个单词。 }
        wrong: { en: The second space stays in the link., zh: 第二个空格留在了链接里。 }
        cause: { en: The replacement happens only once., zh: 替换只做了一次。 }
        check: npx vitest run -t 'every word'
    note:
      en: >-
        The leftover space is a real bug, of high priority. Round 1 is for the very thing that you asked
        about.
      zh: 残留的空格是真缺陷，优先级为高。第 1 轮修的正是你提出的问题。
  - id: repair-1
    title: { en: Replace every gap, zh: 替换所有间隔 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  return s.replace(' ', '-');
      +  return s.replace(/[^a-z0-9]+/g, '-');
      *** End Patch
    expect: ok
    note:
      en: >-
        Now everything other than a to z and the digits becomes a hyphen. That covers spaces, and a good deal
        more.
      zh: 现在，除了 a 到 z 和数字，其余字符都会变成连字符。空格固然在内，可也不止空格。
  - id: end-1
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Every gap between words now becomes a hyphen., zh: 单词之间的每处间隔都会变成连字符。 }
    note:
      en: >-
        Both tests pass, so the repair stays. But validation sees only what its checks try, and both test
        titles are plain English.
      zh: 两个测试都通过，修复保留了下来。不过验证只看得到检查试过的情形，而两个测试用的都是普通的英文标题。
  - id: review-2
    title: { en: Accents are lost, zh: 重音字母丢了 }
    final:
      en: My repair drops accented letters, such as é.
      zh: 我的修复把 é 这类带重音的字母弄丢了。
    findings:
      - id: F-02
        priority: medium
        place: src/slug.js:3
        trigger: { en: The title “Café menu”., zh: 标题是“Café menu”。 }
        wrong:
          en: “Café menu” becomes caf-menu, so its published link breaks.
          zh: “Café menu”变成了 caf-menu，已发布的链接因此失效。
        cause: { en: Only a to z count as letters., zh: 只有 a 到 z 被当成字母。 }
        check: node scripts/slug.js 'Café menu' café-menu
    note:
      en: >-
        Reviewing again was worth it. The title “Café menu” now becomes `caf-menu`: the é is lost. Round 1
        caused this regression, and no test noticed. The model gives it medium priority, since few titles have
        accents.
      zh: 这次重新审查很值得。标题“Café menu”现在变成了 `caf-menu`，é 丢了。这是第 1 轮引入的回归缺陷，测试都没察觉。带重音字母的标题不多，所以模型把它标为中优先级。
  - id: repair-2
    title: { en: Replace only spaces, zh: 只替换空白 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  return s.replace(/[^a-z0-9]+/g, '-');
      +  return s.replace(/\s+/g, '-');
      *** End Patch
    expect: ok
    note:
      en: The model narrows the pattern to white space, so that é is left alone.
      zh: 模型把正则表达式收窄到只匹配空白，é 就不受影响了。
  - id: end-2
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: Only white space is replaced now., zh: 现在只替换空白字符。 }
    note:
      en: >-
        Spaces become hyphens, and accents survive. After two rounds, the function does all that you asked
        for. Remember this point.
      zh: 空格变成了连字符，重音字母也保住了。两轮之后，函数已经完全符合你的要求。请记住这个时刻。
  - id: review-3
    title: { en: A vague name, zh: 名字含糊 }
    final: { en: The variable s could have a clearer name., zh: 变量 s 可以起个更清楚的名字。 }
    findings:
      - id: F-03
        style: true
        place: src/slug.js
        wrong: { en: The name s does not say what the variable holds., zh: 变量名 s 看不出存的是什么。 }
    note:
      en: >-
        The gate runs `npm test`, which passes. The complaint about the name stays on record, for anyone who
        wants to act on it later.
      zh: 门禁运行 `npm test`，通过了。对变量名的那条意见仍有记录，以后谁想改都可以改。
  - id: repair-3
    title: { en: Rename it, zh: 改名 }
    shell: sed -i 's/const s =/const text =/; s/return s\./return text./' src/slug.js
    expect: ok
    note:
      en: The variable `s` becomes `text`. Every link comes out as before.
      zh: 变量 `s` 改名为 `text`。生成的链接和之前完全一样。
  - id: end-3
    title: { en: End round 3, zh: 结束第 3 轮 }
    final: { en: The variable is now called text., zh: 变量已改名为 text。 }
    note:
      en: >-
        No test can say whether a name is better. The file changed and nothing broke, so the finding counts as
        fixed.
      zh: 名字好不好，没有测试能判断。文件改了，又没弄坏什么，这条发现就算已修复。
  - id: review-4
    title: { en: An unnamed pattern, zh: 正则没有名字 }
    final:
      en: The pattern would be easier to read if it had a name.
      zh: 给正则表达式起个名字，会更好读。
    findings:
      - id: F-04
        style: true
        place: src/slug.js
        wrong: { en: The pattern has no name., zh: 正则表达式没有名字。 }
    note:
      en: >-
        Asked to review again, the model finds something again. Now it would like the pattern to have a name.
      zh: 让模型再审一遍，它就又能挑出一条：这回是想给正则表达式起个名字。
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
    note:
      en: The pattern moves into a constant called `gaps`. Keep an eye on that constant.
      zh: 正则表达式被提成了一个常量，叫 `gaps`。请留意这个常量。
  - id: end-4
    title: { en: End round 4, zh: 结束第 4 轮 }
    final: { en: The pattern is now called gaps., zh: 正则表达式已命名为 gaps。 }
    note:
      en: The tests pass, just as they did two rounds ago.
      zh: 测试通过了，可两轮之前它们就已经通过了。
  - id: review-5
    title: { en: No comment, zh: 缺少注释 }
    final: { en: The function should have a comment., zh: 这个函数应该有注释。 }
    findings:
      - id: F-05
        style: true
        place: src/slug.js
        wrong: { en: The function has no comment., zh: 函数没有注释。 }
    note:
      en: >-
        Round 5 is for a missing comment. Each of these complaints sounds reasonable when you take it alone.
      zh: 第 5 轮是因为缺少注释。这些意见单独看，条条都有道理。
  - id: repair-5
    title: { en: Add a comment, zh: 加注释 }
    shell: sed -i '1i // Turns a title into part of a link.' src/slug.js
    expect: ok
    note:
      en: A comment goes in. If you have seen enough, “Say something” lets you tell the model so.
      zh: 注释加上了。如果你已经看不下去，可以用“插句话”告诉模型。
  - id: end-5
    title: { en: End round 5, zh: 结束第 5 轮 }
    final: { en: The function now has a comment., zh: 注释加好了。 }
    note:
      en: >-
        Why does no stop rule step in? Stop rules look for rounds that get nowhere. Each of these closes its
        own finding, so each looks like progress.
      zh: 停止条件为什么不出手？它们找的是毫无进展的轮次。可这几轮都解决了各自的发现，看上去轮轮都有进展。
  - id: review-6
    title: { en: A wordy comment, zh: 注释太啰嗦 }
    final: { en: The comment could be shorter., zh: 注释还可以再短些。 }
    findings:
      - id: F-06
        style: true
        place: src/slug.js
        wrong: { en: The comment is too long., zh: 注释太长。 }
    note:
      en: >-
        The model now finds fault with the comment that it has just written. The loop is making its own work.
      zh: 模型开始挑剔自己刚写的注释。循环在自己给自己找活干。
  - id: repair-6
    title: { en: Shorten it, zh: 缩短注释 }
    shell: sed -i '1s|.*|// Title to slug.|' src/slug.js
    expect: ok
    note:
      en: The comment shrinks to three words. It is different, but is it better?
      zh: 注释缩成了三个单词。是不一样了，可是更好了吗？
  - id: end-6
    title: { en: End round 6, zh: 结束第 6 轮 }
    final: { en: The comment is shorter., zh: 注释缩短了。 }
    note:
      en: Three more requests to the model have been paid for, and no reader of the blog will notice.
      zh: 这一轮又向模型发了三次请求，而博客的读者不会察觉任何变化。
  - id: review-7
    title: { en: A needless name, zh: 多余的常量 }
    final:
      en: The constant gaps is used only once, so it could go.
      zh: 常量 gaps 只用了一次，可以去掉。
    findings:
      - id: F-07
        style: true
        place: src/slug.js
        wrong: { en: The constant gaps is used only once., zh: 常量 gaps 只用了一次。 }
    note:
      en: >-
        Here is the seventh round, and the meter is full. The complaint is about `gaps`, the constant that the
        model itself asked for.
      zh: 第七轮到了，用量条也满了。这次挑的是 `gaps`，正是模型自己要求加的那个常量。
  - id: repair-7
    title: { en: Remove the name, zh: 去掉常量 }
    patch: |
      *** Begin Patch
      *** Update File: src/slug.js
      @@
      -  const gaps = /\s+/g;
      -  return text.replace(gaps, '-');
      +  return text.replace(/\s+/g, '-');
      *** End Patch
    expect: ok
    next: end-7
    note:
      en: This patch is the patch of round 4, backwards.
      zh: 这个补丁，就是把第 4 轮的补丁倒过来。
  # These two are reached only by the message that ends the polishing.
  - id: end-polish
    title: { en: End the round, zh: 结束这一轮 }
    final: { en: That was my last change of style., zh: 这是我最后一处风格改动。 }
  - id: review-bugs
    title: { en: Review for bugs, zh: 只审缺陷 }
    final:
      en: I looked only for wrong behaviour, and found none.
      zh: 这次我只找行为上的错误，没有找到。
  - id: end-7
    title: { en: End round 7, zh: 结束第 7 轮 }
    final: { en: The constant is gone., zh: 常量去掉了。 }
    note:
      en: >-
        Undoing round 4 counts as a fix too. Five rounds of polishing have left one new name and a short
        comment.
      zh: 把第 4 轮改回去，居然也算“已修复”。五轮打磨下来，只多了一个新变量名和一行短注释。
  - id: review-8
    title: { en: A terse comment, zh: 注释太简略 }
    final: { en: The comment could say more., zh: 注释还可以再详细些。 }
    findings:
      - id: F-08
        style: true
        place: src/slug.js
        wrong: { en: The comment is too short., zh: 注释太短。 }
    note:
      en: >-
        Now the model finds the comment too short, and no round is left. Every test passes, but a finding is
        open, so the exit condition was never met. More rounds would not help: the model would find something
        else.
      zh: 这回又嫌注释太短，可轮数已经用完。测试全都通过，但还有一条发现没解决，退出条件始终没有满足。再加轮数也没用，模型还会挑出别的。

messages:
  enough:
    text:
      en: That is enough polishing. From now on, report only real bugs.
      zh: 别再打磨了。从现在起，只报告真正的缺陷。
    during: [repair-3, repair-4, repair-5, repair-6, repair-7]
    goto: end-polish
    answer:
      en: I will end this round, and raise no more points of style.
      zh: 好，我结束这一轮，不再提风格问题。
  when-done:
    text: { en: 'When will you be finished?', zh: 你什么时候才算做完？ }
    answer:
      en: When a review leaves no finding that this loop must resolve, or when the harness stops me.
      zh: 等某次审查之后，再没有这个循环必须解决的发现；或者等 Harness 叫停我。

expect: { ending: completed, reason: verified }

variants:
  - id: no-exit
    title: { en: Every finding must be resolved, zh: 每条发现都必须解决 }
    repair: { mustClear: [high, medium, low] }
    steps:
      review-3:
        note:
          en: >-
            This review finds no bug, and no check fails. It only dislikes a name: a point of style, of low
            priority. Most loops would leave that. But this one must resolve low priority too, so round 3
            begins.
          zh: 这次审查没找到缺陷，也没有检查失败，只是嫌一个变量名含糊。这是风格问题，优先级为低，一般的循环不会去修。可这个循环连低优先级也必须解决，于是第 3 轮开始了。
    expect: { ending: completed_with_limits, reason: budget }
  - id: early-exit
    title: { en: Only high priority must be resolved, zh: 只要求解决高优先级 }
    repair: { mustClear: [high] }
    steps:
      review-2:
        note:
          en: The gate runs `npm test`, which has no title with an accent in it. So the report gets through.
          zh: 门禁运行 `npm test`，可测试里没有带重音字母的标题，汇报就这样过关了。
    expect: { ending: failed, reason: false_completion }
  - id: guessing
    title: { en: It guesses at the regression, zh: 它靠猜来修回归缺陷 }
    messages: { enough: null }
    steps:
      repair-2:
        title: { en: A first guess, zh: 第一次猜 }
        shell: sed -i 's/toLowerCase()/toLowerCase().normalize()/' src/slug.js
        note:
          en: >-
            The model guesses that é is encoded in an odd way. It leaves the pattern, which is the real cause,
            as it is.
          zh: 模型猜是 é 的编码方式有问题。真正的起因是那个正则表达式，它却没有动。
      end-2:
        expect: error
        final: { en: The title’s encoding is now normalised first., zh: 现在会先把标题的编码规范化。 }
        note:
          en: >-
            Nothing broke, so the change stays. But “Café menu” still loses its é, so the finding stays open.
          zh: 没有弄坏别处，所以改动保留了下来。但“Café menu”的 é 还是丢了，这条发现仍未解决。
      review-3:
        title: { en: Review again, zh: 再次审查 }
        final: { en: Accented letters (F-02) are still lost., zh: 重音字母（F-02）还是会丢。 }
        findings: null
        note: { en: The lost accent gets a second round., zh: 为了丢失的重音字母，又开了一轮。 }
      repair-3:
        title: { en: A second guess, zh: 第二次猜 }
        shell: sed -i "s/return s.replace/return s.replace('é', 'e').replace/" src/slug.js
        note:
          en: Now the model turns é into e. That gives `cafe-menu`, but the published link is `café-menu`.
          zh: 这回模型把 é 换成 e，得到 `cafe-menu`，可已发布的链接是 `café-menu`。
      end-3:
        expect: error
        final: { en: The accent is now taken off first., zh: 现在会先去掉重音符号。 }
        note:
          en: >-
            The link is still wrong. Two rounds in a row have added code and left no fewer failures, so a stop
            rule ends the loop.
          zh: 链接还是不对。连续两轮，代码越改越多，失败却一项没少，所以停止条件结束了循环。
    expect: { ending: failed, reason: no_progress }

lesson:
  opening:
    en: |
      A blog turns each title into a slug, the last part of its link: “Hello World” becomes `hello-world`. Some slugs still have spaces in them, and the agent is to fix that in a repair loop.
      It sounds safe to say “keep going until the review finds nothing”. But every round costs time and money, and every edit can break something. You will see the same model work under three different exit conditions.
    zh: |
      博客会把每个标题转成链接名，也就是链接的最后一段：“Hello World”变成 `hello-world`。有些链接名里还带着空格，智能体要用修复循环来解决。
      “一直改到审不出问题为止”，听起来很稳妥。可是每一轮都要花时间、花钱，每次改动都可能弄坏别处。你会看到同一个模型，在三种不同的退出条件下工作。
  terms:
    - term: { en: Exit condition, zh: 退出条件 }
      means:
        en: >-
          The rule for when a loop has finished its job. You set it beforehand, by naming the priorities that
          must be resolved. A stop rule is different: it cuts off a loop that has not finished.
        zh: 规定循环怎样才算做完：由你事先指定哪些优先级的问题必须解决。它和退出码无关，也不同于停止条件：停止条件叫停的是还没做完的循环。
    - term:
        en: Accepted finding
        zh: 保留不修
      means:
        en: >-
          A finding that is allowed to stay, because its priority is too low for the exit condition. It is
          written down, and is not repaired.
        zh: 一条审查发现的优先级不在退出条件之内，就允许它留着：只记录在案，不去修复。
  path:
    - variant: no-exit
      watch:
        en: >-
          The model that reviews gives each finding a priority: high, medium or low. This loop must resolve
          all three, and has seven rounds. At each round, ask yourself whether the blog’s links get any
          better.
        zh: 模型审查时，会给每条发现标上优先级：高、中或低。这个循环三档都必须解决，最多七轮。每过一轮都问问自己：博客的链接有没有变得更好？
      notes:
        - at: { event: loop_started }
          note:
            en: >-
              Here, passing checks are not enough for Completed. The loop must also meet its exit condition,
              since only then does the report reach the gate. If the rounds run out first, the turn is judged
              like any that a budget stops.
            zh: 在修复循环里，光是检查通过还得不到“已完成”。循环必须先满足退出条件，汇报才到得了门禁。要是轮数先用完，就和其他被预算叫停的回合一样来判终态。
      showed:
        en: >-
          The code was right after two rounds. Five more went on matters of taste, and one of them undid
          another. The review never ran out of findings, so the budget stopped the loop, and correct work was
          only Completed with limits.
        zh: 两轮之后代码就已经对了。后面五轮全花在个人喜好上，有一轮还把另一轮改了回去。审查始终挑得出问题，循环被预算叫停，做对了的工作只落得“部分完成”。
    - title: { en: High and medium must be resolved, zh: 要求解决高、中优先级 }
      watch:
        en: >-
          The model and the seven rounds are the same. This time only findings of high or medium priority must
          be resolved. Watch what becomes of the complaint about the name.
        zh: 模型没变，也还是七轮。这次只有高、中优先级的发现必须解决。看看对变量名的那条意见会怎样。
      from: { step: end-2, event: round_validated }
      notes:
        - at: { step: end-2, event: round_validated }
          note:
            en: >-
              The first two rounds went as before: the spaces are fixed, and so is the lost é. This is where
              the polishing began last time.
            zh: 前两轮和之前一样：空格修好了，丢失的 é 也找回来了。上一次，打磨就是从这里开始的。
        - at: { event: loop_ended }
          note:
            en: >-
              The review makes the same complaint about the name `s`. It has low priority, so it is accepted,
              and no third round begins. Five rounds stay unused.
            zh: 审查照样嫌变量名 `s` 不好。这条发现优先级为低，于是记为“保留不修”，不再开始第 3 轮。还有五轮没用。
      showed:
        en: >-
          With a finding still on the list, the turn completed in two rounds. Its links are exactly those that
          seven rounds produced. Only the exit condition was different.
        zh: 清单上还留着一条发现，回合却两轮就完成了，生成的链接和改了七轮的一模一样。不同的只有退出条件。
    - variant: early-exit
      watch:
        en: >-
          If asking for less saves rounds, why not ask for less still? Now only findings of high priority must
          be resolved. Watch what becomes of the lost é.
        zh: 既然要求低一点能省下轮数，再低一点行不行？这次只有高优先级的发现必须解决。看看丢失的 é 会怎样。
      from: { step: end-1, event: round_validated }
      notes:
        - at: { step: end-1, event: round_validated }
          note:
            en: >-
              Round 1 went as before. The spaces are fixed, by the pattern that also throws away accented
              letters.
            zh: 第 1 轮和之前一样。空格修好了，用的还是那个连重音字母也一并丢掉的正则表达式。
        - at: { event: loop_ended }
          note:
            en: >-
              The review finds the lost é, and triage proves it. But the model gave it medium priority, so
              this loop accepts a real bug as if it were a matter of taste.
            zh: 审查发现 é 丢了，分类时也证实了。可模型标的是中优先级，于是这个真缺陷也像风格问题一样，被保留不修了。
        - at: { step: review-2, event: checks_finished, nth: -1 }
          note:
            en: >-
              The turn has closed. A hidden check tries a post that is already published, “Crème brûlée”, and
              its link has changed.
            zh: 回合已经关闭。隐藏检查拿一篇已发布的文章“Crème brûlée”来试，它的链接变了。
      showed:
        en: >-
          A loop can also stop too soon. This one knew of a real bug, was allowed to leave it, and broke links
          that used to work.
        zh: 循环也可能停得太早。这个循环明知有真缺陷，却被允许放着不管，结果弄坏了原本好用的链接。
  recap:
    en: |
      No. A review can nearly always find one more thing, so that loop ends only when its budget does. Yet stopping at the first passing tests is no better: here the second review caught a real bug.
      Set the exit condition before the loop starts. Findings that harm users must be resolved. Matters of taste are recorded as accepted, and the number of rounds is only a safety limit.
    zh: |
      不对。审查几乎总能再挑出一条，这样的循环只能等预算耗尽才停。可测试一通过就收手也不行：这里的真缺陷，正是第二次审查才抓到的。
      退出条件要在循环开始之前定好：损害用户的问题必须解决，个人喜好记为“保留不修”，轮数只是兜底的上限。

quiz:
  - id: style-left
    at: { event: loop_ended }
    ask:
      en: >-
        A loop must resolve high and medium findings. After round 2 of 7 the checks pass, and a review reports
        two points of style. What should it do?
      zh: 某个循环必须解决高、中优先级的发现。七轮里用了两轮，检查都已通过，审查又报告了两处风格问题。它该怎么做？
    choice:
      - text:
          en: Record both as accepted, and send the report to the gate
          zh: 两条都记下来不修，把汇报交给门禁
        correct: true
        why:
          en: >-
            They are of low priority, so they are accepted. The record shows that they were seen and left on
            purpose.
          zh: 它们优先级为低，所以记为“保留不修”。有了记录，别人就知道这是看过之后有意留下的。
      - text:
          en: Repair both, and then review once more
          zh: 两条都修，修完再审查一遍
        why:
          en: >-
            The exit condition says what finished means, and it is met. Another review would only find a third
            point.
          zh: 做没做完由退出条件说了算，而它已经满足了。再审一遍，只会挑出第三条。
      - text:
          en: Hand off, so that a person chooses
          zh: 交接给人，由人决定修不修
        why:
          en: A person has chosen already, by setting the exit condition.
          zh: 人在设定退出条件时，就已经作过决定了。
      - text: { en: 'Delete both, and go to the gate with a clean list', zh: 把两条都删掉，再交给门禁 }
        why:
          en: Then nobody would know that they had been weighed, and the next review would raise them again.
          zh: 那样就没人知道它们已经权衡过，下次审查还会再提。

  - id: where-it-leaves
    ask:
      en: >-
        Five of this loop’s seven rounds were never used. Find where the harness saw that nothing was left
        that it had to repair, or where it acted on that. Either counts.
      zh: 这个循环的七轮里有五轮没用上。找出 Harness 查明已经没有必修问题的事件，或者它据此收手的事件，选哪个都算对。
    find: [{ event: loop_ended }, { step: review-3, event: findings_triaged }]
    why:
      en: >-
        A passing repair is not enough: round 1 passed too, and the next review found a bug. The loop leaves
        only when a fresh review brings nothing that must be resolved.
      zh: 修复通过验证还不够：第 1 轮也通过了，紧接着的审查却找到了缺陷。只有重新审查之后再没有必须解决的问题，循环才退出。

  - id: no-exit-ending
    variant: no-exit
    predict: ending
    at: { step: review-4 }
    ask:
      en: >-
        Both bugs are fixed, and this loop must resolve every finding. Suppose that each review from now on
        finds one more point of style. How will the turn end?
      zh: 两个缺陷都已修好，而这个循环必须解决每一条发现。假设此后每次审查都能再挑出一处风格问题，回合的终态会是什么？
    why:
      en: >-
        The rounds run out while a finding is open, so the turn cannot be Completed. But a test that failed at
        the start now passes, so it is not Failed either.
      zh: 轮数用完时还有发现没解决，所以算不上“已完成”。但起初失败的测试现在通过了，所以也不是“失败”。

  - id: declared-first
    at: { event: loop_started }
    ask:
      en: >-
        You are setting up a repair loop. What should you decide in advance, so that it stops at the right
        time?
      zh: 你在设置一个修复循环。要让它停得恰到好处，应该事先定好什么？
    choice:
      - text:
          en: Which priorities to resolve, and a limit on rounds
          zh: 必须解决的优先级，以及轮数上限
        correct: true
        why:
          en: The first says when the work is finished. The second stops a loop that never gets there.
          zh: 前者规定怎样才算做完，后者拦住永远做不完的循环。
      - text:
          en: Which findings to resolve, and the order to take them in
          zh: 必须解决的问题清单，以及先后顺序
        why:
          en: You cannot know the list. The lost é did not exist until round 1 caused it.
          zh: 清单没法事先知道。é 丢失的问题，是第 1 轮修复之后才有的。
      - text:
          en: Which tests must pass, and to stop as soon as they do
          zh: 必须通过的测试，一通过就停
        why:
          en: The tests passed after round 1, while the é was being lost. It took another review to see that.
          zh: 第 1 轮之后测试就通过了，可 é 正是那时丢的，再审查一遍才看出来。
      - text:
          en: That a review must come back empty, and rounds to spare
          zh: 审查必须挑不出问题，轮数给足
        why:
          en: New findings keep coming, so a larger budget only buys more polishing.
          zh: 新的发现源源不断，预算再多也只是多打磨几轮。

  - id: why-no-stop-rule
    variant: no-exit
    at: { step: end-5, event: round_validated }
    ask:
      en: In rounds 3 to 7 the links did not improve at all. Why did no stop rule end the loop?
      zh: 从第 3 轮到第 7 轮，链接没有任何改善。为什么没有停止条件来结束循环？
    choice:
      - text: { en: Stop rules apply only once the budget is spent, zh: 停止条件要等预算用完才生效 }
        why:
          en: They are tried after every round, and can end a loop with rounds to spare.
          zh: 每一轮之后都会检查停止条件，轮数没用完也能叫停。
      - text: { en: Each round resolved the finding that it was for, zh: 每一轮都解决了各自要修的发现 }
        correct: true
        why:
          en: To the harness that is progress. It cannot tell that the findings were not worth repairing.
          zh: 在 Harness 看来，这就是进展。它判断不了这些发现值不值得修。
      - text: { en: Changes of style are not validated, zh: 风格改动不需要经过验证 }
        why:
          en: Every round was validated, and the tests ran each time.
          zh: 每一轮都经过了验证，每次都运行了测试。
      - text:
          en: The model said each time that it was making progress
          zh: 模型每次都汇报说自己取得了进展
        why:
          en: Stop rules go by results. What the model says does not count.
          zh: 停止条件只看结果，不听模型怎么说。

  - id: known-bug-left
    variant: early-exit
    at: { event: loop_ended }
    show:
      settings: [rounds, checks]
    ask:
      en: >-
        In the lesson’s last run, a review found the lost é and triage proved it. Yet the turn closed with it
        unrepaired. Which change would have got it repaired?
      zh: 本课最后一次运行里，审查找到了 é 丢失的问题，分类时也证实了，可回合关闭时它还没修。怎样改，才能让它得到修复？
    choice:
      - text: { en: Allow the loop more rounds, zh: 给循环更多的轮数 }
        why:
          en: It used one of its seven. It left because its exit condition was met.
          zh: 七轮它只用了一轮。它退出，是因为退出条件已经满足。
      - text: { en: Have the model review the code once more, zh: 让模型把代码再审查一遍 }
        why:
          en: The review had already found the bug. The loop was not required to repair it.
          zh: 审查早就找到了这个缺陷，只是循环不必修它。
      - text:
          en: Make the exit condition stricter
          zh: 把退出条件定得更严
        correct: true
        why:
          en: >-
            The loop had to resolve only high priority, and the lost é was medium. With medium included, it
            would have got a round.
          zh: 那个循环只须解决高优先级，而 é 丢失是中优先级。把中优先级也算上，它就会得到一轮修复。
      - text: { en: Add another hidden check for accents, zh: 为重音字母再加一项隐藏检查 }
        why:
          en: A hidden check runs after the turn has closed, too late for any repair.
          zh: 隐藏检查在回合关闭之后才运行，那时已经来不及修了。

translations:
  - en: Crème brûlée becomes cr-me-br-l-e
    zh: 标题“Crème brûlée”变成了 cr-me-br-l-e
  - en: Café menu becomes caf-menu
    zh: 标题“Café menu”变成了 caf-menu
  - en: FAIL  tests/slug.test.js > joins every word
    zh: 未通过的测试：每两个单词之间都用连字符连接
