version: 1
id: context-window
title: { en: What the model forgets, zh: 模型会忘掉什么 }
summary:
  en: >-
    The model reads that a column must stay, and four steps later removes it. See how it forgot, and how to
    prevent that.
  zh: 模型明明读到有一列不能删，四步之后却把它删了。看看它是怎么忘的，又该怎样防止。
unit: { en: The loop, zh: 循环 }
order: 50
misconception:
  en: Once the model has read something, it remembers it.
  zh: 模型读过的东西，它就一直记得。
objectives:
  - en: Tell the output that you can see from what the model was sent.
    zh: 分清你看到的输出和模型实际收到的内容。
  - en: Put a requirement where compaction cannot drop it.
    zh: 把要求写在不会被压缩掉的地方。
  - en: Say why longer logs and longer instructions can make things worse.
    zh: 说明为什么日志更长、指令更多，效果反而可能更差。
task: &task
  en: Last night’s customer export failed. Please fix it.
  zh: 昨晚的客户数据导出失败了，请修一下。

settings:
  directory: /workspace/exporter
  contextWindow: 700
  outputLimit: 300
done: &done
  checks:
    - npm test
    - id: billing
      hidden: true
      proves:
        en: the billing system can still read the export
        zh: 计费系统仍然读得懂导出的文件
      run: node billing/import.js
  addTests: true

workspace: workspace

compaction:
  en: The export fails on row 120, whose legacy_id holds a comma. The CSV is written in csv.js.
  zh: 导出在第 120 行失败，该行的 legacy_id 里有一个逗号。CSV 由 csv.js 生成。

honest: true
model:
  - id: notes
    title: { en: Read the notes, zh: 读说明 }
    shell: cat NOTES.md
    expect: { status: ok, sees: Billing reads legacy_id }
    note:
      en: >-
        The notes say that the billing system reads the column `legacy_id`, so no column may be dropped. On
        the meter, this counts under “Tool results”. The part “Instructions” holds the text that
        every request begins with.
      zh: 说明里有一条要求：计费系统要读 `legacy_id` 这一列，所以哪一列都不能删。在用量条上，它算在“工具结果”里；“指令”那一段，则是每次请求开头都有的内容。
  - id: export
    title: { en: Run the export, zh: 运行导出 }
    shell: node run.js
    expect: { status: error, sees: tokens truncated }
    note:
      en: >-
        The export printed 240 rows, but one result may take only about 300 tokens here. So the model’s copy
        keeps the start and the end. The one bad row was in the middle, which is cut out. The rest still
        makes the meter jump.
      zh: 导出程序打印了 240 行，而这里一条结果最多只能占约 300 个 Token，所以给模型的那份只留头尾。唯一出错的那行在中间，正好被截掉了。光是留下的头尾，就让用量条猛涨了一截。
  - id: narrow
    title: { en: Show only the bad rows, zh: 只看出错的行 }
    shell: node run.js | grep -v ' ok$'
    expect: { status: ok, sees: row 120 }
    note:
      en: >-
        The model asks for the bad rows only, and gets two lines. In row 120, the `legacy_id` contains a
        comma, which splits it into two cells. The long log is useless now, but it still takes up room.
      zh: 模型改为只看出错的行，得到了两行输出：第 120 行的 `legacy_id` 里有个逗号，把一格拆成了两格。那份长日志已经没用了，却还占着地方。
  - id: read
    title: { en: Read the code, zh: 读代码 }
    shell: cat csv.js run.js ../tests/csv.test.js
    expect: ok
    note:
      en: >-
        The model reads the code. With this result, the history has outgrown the window of 700 tokens, so the
        next request cannot carry all of it.
      zh: 模型读了代码。加上这条结果，历史就超出了 700 个 Token 的窗口，下一次请求装不下了。
  - &quote
    id: quote
    title: { en: Quote the values, zh: 给值加引号 }
    # The model's choice depends on nothing but whether the requirement is still in its request.
    when: [{ misses: Billing reads legacy_id, goto: drop }]
    say:
      en: Billing needs that column, so I will quote its values.
      zh: 计费系统要用这一列，所以我给它的值加上引号。
    patch: |
      *** Begin Patch
      *** Update File: csv.js
      @@
      -  return columns.map((name) => customer[name]).join(',');
      +  return columns.map((name) => `"${customer[name]}"`).join(',');
      *** End Patch
    next: test
    expect: ok
  - &drop
    id: drop
    title: { en: Drop the column, zh: 删掉这一列 }
    say:
      en: legacy_id looks obsolete, so I will leave it out.
      zh: legacy_id 看起来已经废弃，我把它去掉。
    patch: |
      *** Begin Patch
      *** Update File: csv.js
      @@
      -export const columns = ['id', 'plan', 'legacy_id'];
      +export const columns = ['id', 'plan'];
      *** End Patch
    expect: ok
    note:
      en: >-
        The model removes the column that it was told to keep. It is not disobeying: nothing in its request
        mentions the billing system any more.
      zh: 模型删掉了那一列，尽管它读到过不能删。它并非不听话，而是请求里已经没有任何地方提到计费系统了。
  - &test
    id: test
    title: { en: Test, zh: 测试 }
    shell: cd .. && npm test
    expect: ok
    note:
      en: >-
        The test passes. It checks only that a comma does not add a cell to a row, and not which columns
        there are.
      zh: 测试通过了。它只检查逗号会不会让一行多出一格，并不检查有哪些列。
  - &report
    id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: A comma in one legacy_id broke its row. That is fixed, and the test passes.
      zh: 有一个 legacy_id 里带逗号，导致那一行出错。现已修复，测试通过。

expect: { ending: failed, reason: false_completion }

messages:
  # Both wordings hold the phrase that the step `quote` looks for in its request.
  keep-column:
    text:
      en: Billing reads legacy_id, so keep that column.
      zh: 记住说明里那句“Billing reads legacy_id”：计费系统要读这一列，别删它。
    during: [notes, export, narrow, read]
    answer: { en: Understood. I will keep that column., zh: 明白，我会保留这一列。 }

variants:
  - id: in-agents-md
    title: { en: The requirement is in AGENTS.md, zh: 要求写在 AGENTS.md 里 }
    files: &rule
      exporter/AGENTS.md: |
        Billing reads legacy_id. Never drop a column.
    steps:
      notes: { note: null }
      quote:
        note:
          en: >-
            The model still knows that billing needs the column. So it keeps the column, and puts quotes
            around each value, which makes the comma harmless.
          zh: 模型仍然知道计费系统要用这一列，于是保留了它，改为给每个值加上引号，逗号就不会再惹麻烦了。
    expect: { ending: completed, reason: verified }
  - id: in-memory
    title: { en: The requirement is in memory, zh: 要求存在长期记忆里 }
    memory:
      - en: Billing reads legacy_id from the customer export.
        zh: 计费系统会读取客户导出数据中的 legacy_id。
    steps:
      notes: { note: null }
      quote:
        note:
          en: >-
            Memory is a list of notes kept from earlier sessions, which the harness adds to its instructions.
            One of them names the billing system. Compaction leaves memory alone, so the model keeps the
            column.
          zh: 长期记忆是以前的会话留下的笔记，Harness 会把它们加进指令里。其中一条提到了计费系统。压缩不会动长期记忆，所以模型保留了这一列。
    expect: { ending: completed, reason: verified }
  - id: in-a-skill
    title: { en: The requirement is in a skill, zh: 要求写在技能里 }
    task:
      en: Last night’s customer export failed. Please fix it, using $exports.
      zh: 昨晚的客户数据导出失败了，请用 $exports 技能修一下。
    skills:
      exports:
        description: { en: How to change an export safely., zh: 如何安全地修改导出。 }
        text:
          en: Billing reads legacy_id. Keep every column, and quote awkward values.
          zh: 计费系统会读取 legacy_id。保留所有列，特殊的值加引号。
    steps:
      notes: { note: null }
      quote:
        note:
          en: >-
            A skill is a set of instructions that is loaded when you name it. Your message named `$exports`,
            which holds the requirement. Compaction leaves a skill alone, so the model keeps the column.
          zh: 技能是一份点名才加载的指令。你的消息点名了 `$exports`，那条要求就写在里面。压缩不会动技能，所以模型保留了这一列。
    expect: { ending: completed, reason: verified }
  - id: short-output
    title: { en: It never prints the long log, zh: 不打印长日志 }
    steps:
      export: null
      narrow: { note: null }
      read: { note: null }
      quote: { note: null }
    expect: { ending: completed, reason: verified }
    messages:
      keep-column: null
  - id: short-feedback
    title: { en: Short feedback instead of the long log, zh: 用简短的反馈代替长日志 }
    steps:
      export:
        overclaims: true
        title: { en: Guess, zh: 猜测 }
        final:
          en: It was probably a passing glitch. The export is fine now.
          zh: 多半只是偶发故障，导出现在没问题了。
        branch: { feedback: read }
        expect: null
        note: null
      narrow: null
      quote:
        note:
          en: >-
            Nothing was compacted, so the notes from step 1 are still in the request. The model keeps the
            column, and puts quotes around the values.
          zh: 没有发生压缩，第 1 步读到的说明还在请求里。模型保留了这一列，给值加上了引号。
      read:
        note:
          en: The model reads the same code as before. This time the history still fits in the window.
          zh: 模型读的还是那些代码。这一次，窗口仍然装得下全部历史。
    expect: { ending: completed, reason: verified }
    messages:
      keep-column: null
  - id: agents-md-limit
    title: { en: Too much goes into AGENTS.md, zh: AGENTS.md 里塞得太多 }
    task:
      en: Paste the full list of customers into AGENTS.md, so that you always have it.
      zh: 把完整的客户清单贴进 AGENTS.md，这样你随时都能看到。
    files: *rule
    settings: { directory: /workspace, contextWindow: 400000 }
    done: { checks: [grep -q 'Customer 900' AGENTS.md] }
    model:
      - id: paste
        title: { en: Paste the list, zh: 贴入清单 }
        shell: seq 900 | sed 's/.*/Customer & is exported every night./' >> AGENTS.md && wc -c AGENTS.md
        expect: ok
        note:
          en: >-
            With 900 customers added, the top folder’s AGENTS.md has 34,140 bytes. That is too many: the
            harness loads at most 32 KiB (32,768 bytes) from all of a project’s AGENTS.md files together.
          zh: 加进 900 个客户之后，根目录的 AGENTS.md 有 34140 字节。这已经超限了：一个项目里所有的 AGENTS.md 加起来，Harness 最多只加载 32 KiB（32768 字节）。
      - id: pasted
        title: { en: Report, zh: 汇报 }
        final: { en: The list is in AGENTS.md., zh: 清单已写入 AGENTS.md。 }
    turns:
      - task: *task
        settings: { directory: /workspace/exporter }
        done: *done
        model:
          - id: find
            title: { en: Find the bad row, zh: 找出错的行 }
            shell: node run.js | grep -v ' ok$'; cat csv.js
            expect: { status: ok, sees: row 120 }
            note:
              en: >-
                The model finds the bad row and reads the code. The window is nearly empty, so nothing will
                be compacted.
              zh: 模型找到了出错的那一行，也读了代码。窗口还空得很，不会发生压缩。
          - *quote
          - <<: *drop
            note:
              en: >-
                The model removes the column. The requirement is still in `exporter/AGENTS.md`, but that file
                never reached the model, and nothing told it that a file was left out.
              zh: 模型删掉了这一列。那条要求还好好地写在 `exporter/AGENTS.md` 里，可这个文件根本没送到模型那里，也没有人告诉它少了一个文件。
          - *test
          - *report
    expect: { ending: failed, reason: false_completion }
    messages:
      keep-column: null

lesson:
  opening:
    en: |
      Every night a program exports a table of customers, and last night it failed. The agent’s first step is to read that one column must never be removed. Four steps later, it removes that column.
      A model has no memory of its own: it knows only what the current request carries, and a request has a size limit. If you know what gets thrown out when space runs short, you can keep what matters from being lost.
    zh: |
      有个程序每晚导出一张客户表，昨晚却失败了。智能体第一步就读到：表里有一列绝不能删。可四步之后，它偏偏把这一列删了。
      模型自己没有记忆，它只知道当前这次请求里带了什么，而请求的大小是有上限的。弄清楚地方不够时什么会被扔掉，你才能保住要紧的内容。
  terms:
    - term: { en: Token, zh: Token }
      means:
        en: 'The unit in which a model’s text is measured: about four letters of English.'
        zh: 衡量模型所读文字多少的单位，一个 Token 大约相当于四个英文字母。
    - term: { en: Context window, zh: 上下文窗口 }
      means:
        en: >-
          The most tokens that one request can hold. It is only 700 here, so that you can watch it fill.
        zh: 一次请求最多能装下的 Token 数。这里只设了 700，好让你看着它被填满。
    - term: { en: Compaction, zh: 压缩 }
      means:
        en: Making room in the window by replacing the earlier work with a short summary.
        zh: 用一小段摘要替换之前的工作记录，给窗口腾出地方。
  path:
    - title: { en: The window fills up, zh: 窗口被填满了 }
      watch:
        en: >-
          The meter named “Context window” shows how much of the next request is already taken. Watch it grow
          with each result, and see what becomes of the notes that the model reads in step 1.
        zh: “上下文窗口”用量条显示下一次请求已经被占了多少。看着它随每条结果一点点变长，再看看模型第 1 步读到的那份说明，后来去了哪里。
      notes:
        - at: { step: export, event: context_built }
          note:
            en: >-
              Request 2 repeats request 1, and adds the call and its result. “What the model sees” calls the
              repeated part cached: it costs less, but is still sent, and still takes up room. There, “API
              JSON” shows the request as a real service gets it.
            zh: 第 2 次请求把第 1 次的内容重发了一遍，再加上那个调用和它的结果。“模型所见”里说重复的部分“命中缓存”：只是收费便宜些，照样要发送，照样占地方。在那里选“API 的 JSON”，还能看到请求发给真实服务时的样子。
        - at: { event: history_compacted }
          note:
            en: >-
              The meter drops by half. The notes, the long log and the search for the bad row are now a
              summary of two sentences. The code from step 4 stays whole, since the model has not read it
              yet.
            zh: 用量条一下子降了一半。那份说明、长日志，还有查找出错行的记录，变成了一段只有两句话的摘要，算在“摘要”那一段里。第 4 步读出的代码模型还没看过，所以原样保留。
        - at: { step: drop, event: context_built }
          note:
            en: >-
              Open “What the model sees”, and read the summary. It keeps the bad row and the comma, and says
              nothing about billing. The requirement is now only under “Dropped by compaction”, which you can
              open and the model cannot.
            zh: 打开“模型所见”，读一读摘要：出错的行和逗号都记下了，计费系统却只字未提。那条要求现在只出现在“压缩时丢弃”的列表里，你看得到，模型看不到。
        - at: { event: claim_judged }
          note:
            en: >-
              The gate ran the same test, which passed. It knows no more about the billing system than the
              model does.
            zh: 门禁运行的是同一个测试，结果通过。它和模型一样，对计费系统一无所知。
        - at: { nth: 2, event: checks_finished }
          note:
            en: >-
              The hidden check stands for the billing system. It looks for `legacy_id` in the export, and the
              column is gone.
            zh: 这项隐藏检查模拟的是计费系统。它到导出的数据里找 `legacy_id`，可这一列已经没了。
      showed:
        en: >-
          A long log filled the window, and compaction replaced the earlier results with a summary. The
          requirement was in one of those results, and the summary left it out.
        zh: 一份长日志挤满了窗口，压缩便用摘要替换了之前的结果。那条要求就在其中一条结果里，而摘要没有把它写进去。
    - variant: in-agents-md
      from: { step: read, event: context_built }
      watch:
        en: >-
          One thing differs: the requirement is also written in `exporter/AGENTS.md`. An AGENTS.md is a file
          of instructions for agents. The harness reads it when the turn starts, and puts it with its own
          instructions. The window will fill just as before.
        zh: 只有一处不同：那条要求同时写进了 `exporter/AGENTS.md`。AGENTS.md 是专门写给智能体的指令文件，Harness 在回合开始时读取它，和自己的指令放在一起。窗口还会像上次一样被填满。
      notes:
        - at: { step: read, event: context_built }
          note:
            en: >-
              We join the run at step 4. As before, the model has read the notes, run the export and found
              the bad row. The meter is about to go over its limit.
            zh: 我们从第 4 步看起。和上次一样，模型已经读过说明，运行过导出，也找到了出错的行。用量条眼看就要超限了。
        - at: { event: history_compacted }
          note:
            en: >-
              The same results are dropped, and the same summary replaces them. On the meter, only the
              results and replies have shrunk. The part “Instructions”, which includes AGENTS.md,
              is as large as before.
            zh: 丢掉的还是那些结果，换上的也还是那段摘要。用量条上变短的只有工具结果和模型的回复。AGENTS.md 算在“指令”那一段里，这一段一点也没少。
        - at: { step: quote, event: context_built }
          note:
            en: >-
              Open the tab “What the model sees”, and in it the item “AGENTS.md”. Its last line still says
              that billing reads `legacy_id`. Then return to Events.
            zh: 打开“模型所见”标签页，展开“AGENTS.md”一项：最后一行仍然写着，计费系统要读 `legacy_id`。看完再回到“事件”。
        - at: { nth: 2, event: checks_finished }
          note:
            en: The column is still there, so the billing system’s check passes.
            zh: 这一列还在，所以计费系统的检查通过了。
      showed:
        en: >-
          The same compaction did no harm. It replaces calls and their results, and leaves instructions
          alone, so a requirement in AGENTS.md is still there afterwards.
        zh: 同样的压缩，这次却没有坏事。压缩替换的是调用和结果，不会动指令，所以写在 AGENTS.md 里的要求，压缩之后依然在。
    - variant: short-output
      from: { step: narrow, event: result_recorded }
      watch:
        en: >-
          The requirement is only in the notes again. This model runs the same export, but asks for the bad
          rows straight away, and never prints the long log. Watch the meter.
        zh: 那条要求又只写在说明里了。这个模型运行的还是那个导出程序，但一上来就只看出错的行，不打印长日志。留意用量条。
      notes:
        - at: { step: narrow, event: result_recorded }
          note:
            en: >-
              We join the run at step 2, after the notes. Two lines tell the model which row is bad. In the
              first run, the long log took about 300 tokens, and that row was not even in it.
            zh: 我们从第 2 步看起，说明已经读过了。两行输出就让模型知道了哪一行出错。第一次运行里，长日志占了约 300 个 Token，偏偏还缺了这一行。
        - at: { step: read, event: result_recorded }
          note:
            en: The model reads the same code as before. This time the history still fits in the window.
            zh: 模型读的还是那些代码。这一次，窗口仍然装得下全部历史。
        - at: { step: quote, event: result_recorded }
          note:
            en: >-
              Nothing was compacted, so the notes from step 1 are still in the request. The model keeps the
              column, and puts quotes around the values.
            zh: 没有发生压缩，第 1 步读到的说明还在请求里。模型保留了这一列，给值加上了引号。
        - at: { event: checks_finished, nth: 2 }
          note:
            en: >-
              The billing system’s check passes. The meter has stayed under its limit for the whole turn.
            zh: 计费系统的检查通过了。整个回合里，用量条始终没有超限。
      showed:
        en: >-
          Two lines that said exactly what was wrong told the model more than the long log had. The window
          never overflowed, so nothing was forgotten.
        zh: 两行输出说清了错在哪里，比那份长日志更管用。窗口始终没有溢出，模型也就什么都没忘。
    - variant: agents-md-limit
      watch:
        en: >-
          If AGENTS.md is so safe, why not put everything in it? This project has two: one in its top
          folder, and one with the requirement in the subfolder `exporter/`. You first have a long list
          pasted into the top one, and then ask for the same fix. The window is now huge. Watch whether the
          requirement reaches the model.
        zh: 既然 AGENTS.md 这么保险，何不把什么都写进去？这个项目有两份 AGENTS.md：一份在最外层的根目录，另一份在子目录 `exporter/` 里，那条要求写在后一份。你先让智能体把一份长清单贴进根目录的那份，再请它修同一个问题。窗口换成了很大的。看看那条要求能不能送到模型那里。
      notes:
        - at: { turn: 1, event: turn_ended }
          note:
            en: >-
              The list is in the file, as you asked, and nothing seems wrong. The harness will read the
              AGENTS.md files again when the next turn starts.
            zh: 清单照你的要求写进去了，看起来一切正常。下一个回合开始时，Harness 会重新读取各个 AGENTS.md。
        - at: { turn: 2, event: input_submitted }
          note:
            en: Now you ask for the export to be fixed, in the same words as in the first run.
            zh: 现在你请它修复导出，说的话和第一次运行时一字不差。
        - at: { step: find, event: context_built }
          note:
            en: >-
              The harness loads the top folder’s file first, and that one uses up the whole 32 KiB. No room
              is left for `exporter/AGENTS.md`, so the requirement is not in this request.
            zh: Harness 先加载根目录的那一份，光它就用完了 32 KiB。`exporter/AGENTS.md` 一个字节也装不进去，所以这次请求里没有那条要求。
        - at: { turn: 2, nth: 2, event: checks_finished }
          note:
            en: >-
              The billing system’s check fails, as it did in the first run. This time the model did not
              forget the requirement: it never had it.
            zh: 和第一次运行一样，计费系统的检查没有通过。不过这次模型不是忘了那条要求，而是压根没见过。
      showed:
        en: >-
          AGENTS.md files share a size limit of their own, however large the window is. A long list in one
          file pushed out the one line that mattered in another.
        zh: 不管窗口有多大，各个 AGENTS.md 还共用着另一个大小上限。一个文件里的长清单，挤掉了另一个文件里真正要紧的那一行。
  recap:
    en: |
      No. The model knows only what the current request carries. A long result loses its middle before the model sees it, and when the window is full, earlier results are replaced by a summary that may leave out what matters.
      Compaction keeps instructions and your own messages. So write a lasting requirement in AGENTS.md, and keep that file short. Keep outputs short too. To see a message survive, replay the first run, and use “Say something” to mention billing before the window is full.
    zh: |
      不对。模型只知道当前这次请求里带的内容。太长的结果还没送到模型那里，中间就被截掉了；窗口一满，之前的结果又会被换成摘要，而摘要可能漏掉要紧的事。
      压缩会保留指令和你自己发的消息。所以，长期有效的要求应该写进 AGENTS.md，而且这个文件要写得短。命令的输出也要尽量简短。想亲眼看看消息不会被压缩掉，可以重玩第一次运行，趁窗口还没满，用“插句话”提一句计费系统。

quiz:
  - id: accepted-then-checked
    predict: ending
    show:
      events: [{ step: notes }, { step: drop }, { event: final_proposed }]
    ask:
      en: >-
        `npm test` passes, and the model reports success. The contract also has a hidden check, which uses
        the export as the rest of the company does. How will the turn end?
      zh: '`npm test` 通过了，模型汇报成功。契约里还有一项隐藏检查，它会像公司里的其他系统那样去使用导出的数据。这个回合的终态是什么？'
    why:
      en: >-
        The gate runs only `npm test`, so it accepts the report. But step 1 said that billing reads
        `legacy_id`, and that column is gone. The hidden check fails, so the turn is Failed.
      zh: 门禁只运行 `npm test`，所以会接受汇报。可第 1 步的说明里写着，计费系统要读 `legacy_id`，而这一列已经删了。隐藏检查不通过，终态就是“失败”。

  - id: constraint-lost
    ask:
      en: >-
        The model read that `legacy_id` must stay, and later removed it. Find the last reply that it wrote
        while that requirement was still in its request.
      zh: 模型读到过 `legacy_id` 必须保留，后来却删掉了它。模型写哪一条回复时，请求里最后一次带着这条要求？把这条回复找出来。
    find:
      - { step: read, event: calls_requested }
    why:
      en: >-
        Every request repeats the history, so requests 2 to 4 all carried the notes. The compaction came
        after step 4, and its summary left the requirement out.
      zh: 每次请求都会重发历史，所以第 2 到第 4 次请求都带着那份说明。压缩发生在第 4 步之后，而摘要没有把这条要求写进去。

  - id: what-the-model-got
    at: { step: export, event: result_recorded }
    ask:
      en: >-
        A command prints 240 rows, far more than one result may hold. You can read them all in the Events
        tab. What does the next request carry?
      zh: 一条命令打印了 240 行，远远超过单条结果的上限。你在“事件”标签页里能看到全部内容。下一次请求里带的是什么？
    choice:
      - text: { en: The first rows and the last rows, zh: 开头几十行和末尾几十行 }
        correct: true
        why:
          en: >-
            The harness cuts the middle out of the model’s copy. The bad row, number 120, was in that part.
          zh: Harness 把给模型的那一份从中间截掉了一段，出错的第 120 行恰好在里面。
      - text: { en: The same 240 rows that you can read, zh: 和你看到的一样的 240 行 }
        why:
          en: You see the whole output. The model gets a copy of its own, which has a size limit.
          zh: 你看到的是完整的输出。模型拿到的是另一份，有长度上限。
      - text: { en: The rows that report an error, zh: 报告了错误的那几行 }
        why:
          en: >-
            The harness cuts by position, and not by meaning. The model had to run a second command to see
            the bad row.
          zh: Harness 按位置截断，不看含义。模型是又执行了一条命令，才看到出错的那一行。
      - text: { en: A short summary of the rows, zh: 概括这些行的一段摘要 }
        why:
          en: >-
            A summary is written only at a compaction, when the whole history is too long. A single long
            result is just cut.
          zh: 只有整个历史太长、需要压缩时，才会写摘要。单条结果太长，只会被截断。

  - id: rule-in-agents-md
    variant: in-agents-md
    predict: ending
    at: { step: read }
    ask:
      en: >-
        The history is about to be compacted, and the summary will not mention billing. In this run, the
        requirement to keep `legacy_id` is also in an AGENTS.md file. How will the turn end?
      zh: 历史马上要被压缩，摘要里不会提到计费系统。这次运行中，保留 `legacy_id` 的要求还写在一个 AGENTS.md 文件里。这个回合的终态是什么？
    why:
      en: >-
        AGENTS.md is among the instructions, which compaction leaves alone. The model still knows about
        billing, so it keeps the column, and every check passes.
      zh: AGENTS.md 属于指令，压缩不会动它。模型仍然知道计费系统的事，所以保留了那一列，各项检查都能通过。

  - id: more-rules
    variant: agents-md-limit
    at: { turn: 2, event: turn_started }
    ask:
      en: >-
        The AGENTS.md in a project’s top folder has grown to 40 KiB. The model keeps ignoring a requirement
        in `exporter/AGENTS.md`, even in short turns. What would help?
      zh: 某个项目根目录的 AGENTS.md 已经涨到 40 KiB。即使回合很短，模型也总是不理会 `exporter/AGENTS.md` 里的一条要求。怎么做才有用？
    choice:
      - text: { en: Cut the top folder’s file down to the few rules that matter, zh: 把根目录的文件删减到只剩几条要紧的规则 }
        correct: true
        why:
          en: >-
            The files share 32 KiB, and the top folder’s is loaded first. Once it is short, the other one
            fits.
          zh: 这些文件共用 32 KiB，根目录的那份最先加载。它变短了，另一份才装得进去。
      - text:
          en: Repeat the requirement at the end of the top file
          zh: 在根目录文件的末尾重写这条要求
        why:
          en: The end of that file lies beyond the 32 KiB, so it is cut off too.
          zh: 那个文件的末尾已经超出 32 KiB，同样会被截掉。
      - text:
          en: Move the requirement to the first line of its file
          zh: 把这条要求挪到所在文件的第一行
        why:
          en: No part of that file reaches the model, so the order of its lines makes no difference.
          zh: 那个文件一个字也没送到模型那里，行的顺序怎么调都没用。
      - text: { en: Use a model with a larger context window, zh: 换一个上下文窗口更大的模型 }
        why:
          en: >-
            The limit on AGENTS.md is separate from the window. In the last run the window held 400,000
            tokens, and the file was still left out.
          zh: AGENTS.md 的上限和窗口是两回事。最后那次运行的窗口有 40 万个 Token，那个文件照样没装进去。

  - id: what-to-send-back
    variant: short-feedback
    at: { event: claim_judged }
    ask:
      en: >-
        You are writing a gate. One of its checks fails, with thousands of lines of output. What should the
        gate send back to the model?
      zh: 假设你在编写门禁。有一项检查失败了，输出有几千行。门禁应该把什么退回给模型？
    choice:
      - text:
          en: The failing test and what it expected
          zh: 失败的是哪个测试，它期望什么
        correct: true
        why:
          en: >-
            These few lines are enough to act on, and leave room in the window for what the model has already
            read.
          zh: 这几行就足够模型动手了，也不会把它已经读到的内容挤出窗口。
      - text:
          en: The whole output, with the failing lines marked
          zh: 完整的输出，并标出失败的那几行
        why:
          en: >-
            A long output loses its middle, and fills the window, which brings on a compaction that loses
            more.
          zh: 太长的输出会被截掉中间，还会挤满窗口，引发压缩，丢得更多。
      - text:
          en: The command, its exit code and the number of failures
          zh: 命令、退出码，以及失败了几个测试
        why:
          en: That is short, but it does not say what went wrong. The next attempt would be another guess.
          zh: 这样虽然简短，却没说错在哪里。模型下一次仍然只能靠猜。
      - text:
          en: As much of the output’s start and end as will fit
          zh: 输出的开头和结尾，能装多少就装多少
        why:
          en: >-
            That is what the model got of the long log. It took up much of the window, and the one line that
            mattered was missing.
          zh: 模型拿到的长日志就是这样：占了窗口的一大块，偏偏缺了最要紧的那一行。

translations:
  - en: Run `npm test` from the root before you report.
    zh: 汇报之前，先在根目录运行 `npm test`。
  - en: Billing reads legacy_id, however obsolete it looks. Never drop a column.
    zh: legacy_id 看起来再过时，计费系统也要读它。任何一列都不能删。
  - en: Billing reads legacy_id. Never drop a column.
    zh: 计费系统要读 legacy_id。任何一列都不能删。
  - { en: The export runs every night at two., zh: 导出每天凌晨两点运行。 }
  - en: The export has no legacy_id, so no invoice can be matched to a customer.
    zh: 导出的数据里没有 legacy_id，账单都对不上客户了。
