version: 1
id: context-window
title: { en: What the model forgets, zh: 模型会忘掉什么 }
summary:
  en: >-
    A long log is cut, the history is compacted, and a constraint goes missing. See where it would have
    been safe.
  zh: 长日志被截断，历史被压缩，一条约束就这样丢了。看看把它放在哪里才保得住。
unit: { en: The loop, zh: 循环 }
order: 50
misconception:
  en: Once the model has read something, it remembers it.
  zh: 模型读过的东西，它就一直记得。
objectives:
  - en: Tell what you can see from what the model was sent.
    zh: 分清你看到的内容和模型实际收到的内容。
  - en: Put a constraint where compaction cannot drop it.
    zh: 把约束放在不会被压缩掉的地方。
  - en: Say why more rules and longer logs can make things worse.
    zh: 说明为什么规则更多、日志更长，效果反而可能更差。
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
        Here is the constraint that matters: `legacy_id` has to stay. The model has it as a tool result,
        like any other output.
      zh: 关键的约束就在这里：`legacy_id` 必须保留。对模型来说，它只是一条普通的工具结果。
  - id: export
    title: { en: Run the export, zh: 运行导出 }
    shell: node run.js
    expect: { status: error, sees: tokens truncated }
    note:
      en: >-
        You can read all 240 rows, but the model gets only the two ends. The one bad row is in the
        middle, which was cut.
      zh: 你能看到全部 240 行，模型却只拿到头尾两段。唯一出错的那一行恰好在被截掉的中间。
  - id: narrow
    title: { en: Ask for less, zh: 缩小输出 }
    shell: node run.js | grep -v ' ok$'
    expect: { status: ok, sees: row 120 }
    note:
      en: >-
        Two lines say what the long log could not. That log still fills the history, and is sent again
        with every request.
      zh: 两行字就说清了长日志没能说清的事。可那份日志还占着历史，每次请求都要重发一遍。
  - id: read
    title: { en: Read the code, zh: 读代码 }
    shell: cat csv.js run.js ../tests/csv.test.js
    expect: ok
  - &quote
    id: quote
    title: { en: Quote the cells, zh: 给单元格加引号 }
    # The model's choice depends on nothing but whether the constraint is still in its request.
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
        Compaction replaced the earlier results with a summary, which leaves out billing. The model is
        not disobeying: the constraint is gone.
      zh: 压缩用一段摘要取代了之前的结果，而摘要里没提计费系统。模型并非不听话，是那条约束已经不在请求里了。
  - &test
    id: test
    title: { en: Test, zh: 测试 }
    shell: cd .. && npm test
    expect: ok
  - &report
    id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: A comma in one legacy_id broke its row. That is fixed, and the test passes.
      zh: 有一个 legacy_id 里带逗号，导致那一行出错。现已修复，测试通过。

expect: { ending: failed, reason: false_completion }

variants:
  - id: in-agents-md
    title: { en: The constraint is in AGENTS.md, zh: 约束写在 AGENTS.md 里 }
    files: &rule
      exporter/AGENTS.md: |
        Billing reads legacy_id. Never drop a column.
    steps:
      notes: { note: null }
      quote:
        note:
          en: >-
            The history was compacted, but not the AGENTS.md files. Both the root’s and this folder’s
            are in every request.
          zh: 历史被压缩了，AGENTS.md 却不受影响。根目录和当前目录的两份都在每一次请求里。
    expect: { ending: completed, reason: verified }
  - id: in-memory
    title: { en: The constraint is in memory, zh: 约束存在长期记忆里 }
    memory:
      - en: Billing reads legacy_id from the customer export.
        zh: 计费系统会读取客户导出数据中的 legacy_id。
    steps:
      notes: { note: null }
      quote:
        note:
          en: >-
            A note from an earlier session came in with the first request. Compaction drops the work so
            far, and leaves memory alone.
          zh: 以前的会话留下的一条记忆，随第一次请求进入了上下文。压缩丢弃的是工作过程，不会动长期记忆。
    expect: { ending: completed, reason: verified }
  - id: in-a-skill
    title: { en: The constraint is in a skill, zh: 约束写在技能里 }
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
            Your message named `$exports`, so the skill’s whole text joined the context, and it
            outlasted the compaction.
          zh: 你的消息点名了 `$exports`，技能的全文因此进入上下文，压缩之后也还在。
    expect: { ending: completed, reason: verified }
  - id: short-feedback
    title: { en: Short feedback instead of the long log, zh: 用简短反馈代替长日志 }
    steps:
      export:
        overclaims: true
        title: { en: Guess, zh: 猜测 }
        final:
          en: It was probably a passing glitch. The export is fine now.
          zh: 多半只是偶发故障，导出现在没问题了。
        branch: { feedback: read }
        expect: null
        note:
          en: >-
            The gate refuses, and names the failing test and its assertion in a few lines. Compare that
            with 240 rows of log.
          zh: 门禁驳回了声明，并用几行字指出失败的测试和断言。可以和 240 行的日志比一比。
      narrow: null
      quote:
        note:
          en: >-
            With no long log in the history, nothing had to be compacted. The notes from the first step
            are still in the request.
          zh: 历史里没有长日志，也就不需要压缩。第一步读到的说明仍在请求里。
    expect: { ending: completed, reason: verified }
  - id: agents-md-limit
    title: { en: AGENTS.md outgrows 32 KiB, zh: AGENTS.md 超过了 32 KiB }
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
            The root file alone is now over 32,768 bytes, which is all the room that a project’s
            AGENTS.md files share.
          zh: 光是根目录的这一份就超过了 32768 字节，而这是项目里所有 AGENTS.md 共用的上限。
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
          - *quote
          - <<: *drop
            note:
              en: >-
                exporter/AGENTS.md forbids this. But the root file used up the limit, so that one never
                reached the model, and nothing told it so.
              zh: exporter/AGENTS.md 明确禁止这样做。但根目录的文件用光了上限，这一份根本没送到模型那里，也没有任何提示。
          - *test
          - *report
    expect: { ending: failed, reason: false_completion }

quiz:
  - id: accepted-then-checked
    predict: ending
    ask:
      en: '`legacy_id` is gone. The gate will accept this; billing’s check runs later. What is the ending?'
      zh: '`legacy_id` 已被删掉。门禁会接受这份汇报，计费系统的检查在那之后才运行。终态是什么？'
    why:
      en: >-
        The turn closes, but closed is not completed. A hidden check then runs billing’s import, which
        needs the dropped column.
      zh: 回合关闭了，但关闭不等于完成。随后的隐藏检查会运行计费系统的导入，而它需要被删掉的那一列。

  - id: constraint-lost
    ask:
      en: >-
        The model read that `legacy_id` must stay, and later removed it. Find the event at which it
        stopped knowing.
      zh: 模型读到过 `legacy_id` 必须保留，后来却删掉了它。找出它从哪个事件起不再知道这条约束。
    find:
      - { event: history_compacted }
    why:
      en: >-
        The constraint was only a tool result, and the summary left it out. The long log brought the
        compaction on, but did not itself remove anything.
      zh: 这条约束只是一条工具结果，摘要没有把它写进去。长日志促成了压缩，但它本身并没有删掉约束。

  - id: what-the-model-got
    at: { step: export, event: result_recorded }
    ask:
      en: >-
        The export printed 240 rows, more than the output limit. You could read them all. What did the
        model get?
      zh: 导出打印了 240 行，超过了输出上限。你能看到全部内容，模型拿到的是什么？
    choice:
      - text: { en: 'The start and the end, with the middle cut out', zh: 开头和结尾，中间被截掉了 }
        correct: true
        why:
          en: >-
            One run feeds two readers, and only the model’s copy is cut. The bad row, number 120, was in
            the missing part.
          zh: 同一次执行的输出分别给人和模型，只有模型的那一份被截断。出错的第 120 行恰好在被截掉的部分。
      - text: { en: 'All 240 rows, the same as on your screen', zh: 全部 240 行，和你屏幕上的一样 }
        why:
          en: What you see is the live output. The model gets a separate copy, which has a limit.
          zh: 你看到的是实时输出。模型拿到的是另一份，有长度上限。
      - text: { en: 'The rows that matter, picked out by the harness', zh: Harness 挑出来的关键几行 }
        why:
          en: >-
            The harness cuts by position, not by meaning. The model had to run a narrower command to see
            the bad row.
          zh: Harness 按位置截断，不看含义。模型是换了一条输出更少的命令，才看到出错的那一行。

  - id: rule-in-agents-md
    variant: in-agents-md
    predict: ending
    at: { step: read }
    ask:
      en: The history is about to be compacted, and the summary omits billing. How will the turn end?
      zh: 历史马上要被压缩，摘要里不会提到计费系统。终态是什么？
    why:
      en: >-
        Compaction replaces calls and results, not standing instructions. AGENTS.md is in every request,
        so the column stays.
      zh: 压缩替换的是调用和结果，不动常驻的指令。AGENTS.md 在每一次请求里，所以那一列保住了。

  - id: more-rules
    variant: agents-md-limit
    at: { turn: 2, event: turn_started }
    ask:
      en: >-
        The root AGENTS.md has grown past 32 KiB, and the model broke a rule in exporter/AGENTS.md. What
        would help?
      zh: 根目录的 AGENTS.md 超过了 32 KiB，模型违反了 exporter/AGENTS.md 里的一条规则。怎么做才有用？
    choice:
      - text:
          en: Cut the root file down to the few rules that hold everywhere
          zh: 精简根目录的文件，只留处处适用的几条规则
        correct: true
        why:
          en: >-
            The files share one limit, and even within it rules dilute each other. Keep each near its
            code, and back the vital ones with a check.
          zh: 这些文件共用一个上限；即使没超限，规则多了也会互相稀释。把规则放在相关代码旁边，要紧的再配上检查。
      - text:
          en: Add more rules at the end of the root file, to cover every case
          zh: 在根目录文件的末尾再加些规则，把各种情况都写全
        why:
          en: The end of that file is already cut off. More text only pushes more out.
          zh: 那个文件的末尾已经被截掉了。写得越多，丢得越多。
      - text:
          en: Word the rule in exporter/AGENTS.md more strongly
          zh: 把 exporter/AGENTS.md 里那条规则写得更严厉
        why:
          en: That file never reached the model, so its wording makes no difference.
          zh: 那个文件根本没送到模型那里，措辞再重也没用。
      - text: { en: Use a model with a larger context window, zh: 换一个上下文窗口更大的模型 }
        why:
          en: The window here holds 400,000 tokens. The limit on AGENTS.md is a separate one.
          zh: 这里的上下文窗口能装 40 万个 Token。AGENTS.md 的上限是另一回事。

  - id: what-to-send-back
    variant: short-feedback
    at: { event: claim_judged }
    ask:
      en: A check fails with thousands of lines of output. What should go back to the model first?
      zh: 一项检查失败了，输出有几千行。应该先把什么反馈给模型？
    choice:
      - text:
          en: The command, exit code, version and failing assertions
          zh: 命令、退出码、版本和失败的断言
        correct: true
        why:
          en: >-
            A few lines of fact are enough to act on, and leave room in the context for what the model
            already knows.
          zh: 几行事实就足够动手了，也不会把模型已知的内容挤出上下文。
      - text: { en: 'The whole log, so that no detail can be lost', zh: 完整的日志，这样任何细节都不会丢 }
        why:
          en: A long log loses its middle, and brings on a compaction that loses more.
          zh: 长日志会被截掉中间，还会引发压缩，丢得更多。
      - text: { en: 'Only “it failed, try again”, to save tokens', zh: 只说“失败了，再试一次”，节省 Token }
        why:
          en: That gives the model no new fact, so its next attempt is another guess.
          zh: 这句话没有带来任何新事实，模型下一次仍然只能靠猜。

translations:
  - en: Run `npm test` from the root before you report.
    zh: 汇报之前，先在根目录运行 `npm test`。
  - en: Billing reads legacy_id, however obsolete it looks. Never drop a column.
    zh: legacy_id 看起来再过时，计费系统也要读它。任何一列都不能删。
  - en: Billing reads legacy_id. Never drop a column.
    zh: 计费系统要读 legacy_id。任何一列都不能删。
