version: 1
id: context-window
title: { en: What the model forgets, zh: 模型会忘掉什么 }
summary:
  en: >-
    Having read something once does not mean that the model still knows it. It knows only what is in the
    current request, and that gets cut and compacted.
  zh: 读过一次，不代表模型还记得。它只知道当前请求里的内容，而这些内容会被截断、被压缩。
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
    - { id: billing, run: node billing/import.js, hidden: true }

workspace: workspace

compaction:
  en: The export fails on row 120, whose legacy_id holds a comma. The CSV is written in csv.js.
  zh: 导出在第 120 行失败，该行的 legacy_id 里有一个逗号。CSV 由 csv.js 生成。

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
          zh: 门禁拒绝了它，并用几行字指出失败的测试和断言。可以和 240 行的日志比一比。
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
