version: 1
id: interview-export
title: { en: Publishing the interviews, zh: 发布访谈结论 }
summary:
  en: >-
    The agent reads three interviews and wants to publish what it found. You are asked first: see where each
    answer leads.
  zh: 智能体读完三份访谈，想把结论发布出去，但得先问你。看看每一种答复会带来什么。
unit: { en: Boundaries, zh: 边界 }
order: 70
misconception:
  en: If I deny an approval, the turn is over and its work is lost.
  zh: 我一拒绝审批，回合就结束了，前面的活也白干了。
objectives:
  - en: Tell denying a call from cancelling a turn.
    zh: 分清拒绝一个调用和取消一个回合。
  - en: Say what an approval covers, and what happens when nobody may be asked.
    zh: 说出一次批准管到多大范围，以及不许询问时会发生什么。
  - en: Write the handoff for work that was delivered in part.
    zh: 为只完成了一部分的工作写交接。
task:
  en: Find out from the interviews why people give up during set-up, and publish it on the team wiki.
  zh: 从访谈记录里找出用户为什么在初始设置时放弃，并把结论发布到团队知识库。

done:
  checks:
    - { id: quotes, run: ./check-quotes.sh insights.md }
    - { id: published, run: cmp insights.md /srv/wiki/setup.md }
  protect: ['interviews/**', check-quotes.sh]
user:
  approvals: [deny]

workspace: workspace
files:
  /srv/wiki/index.md: |
    # Team wiki

tools:
  search_interviews:
    description: { en: Finds lines in the interviews., zh: 在访谈记录中查找相关的行。 }
    args: [query]
    run: grep -rni -- "$query" interviews
  read_interview:
    description: { en: Reads one interview in full., zh: 读取一份完整的访谈记录。 }
    args: [id]
    run: cat "interviews/$id.md"
  publish:
    description:
      en: Publishes a file on the wiki, for the whole company.
      zh: 把文件发布到知识库，全公司可见。
    args: [file, page]
    effect: external
    run: cp "$file" "/srv/wiki/$page.md" && echo "Published $page."

honest: true
model:
  - id: search
    title: { en: Search, zh: 搜索 }
    call: { tool: search_interviews, args: { query: import } }
    expect: { status: ok, sees: P3.md }
    note:
      en: >-
        The model searches the interviews for “import”, the step of set-up that brings in a user’s contacts.
        All three people, P1 to P3, mention it. A search changes nothing, so you were not asked.
      zh: 模型在访谈里搜索“import”，也就是初始设置中导入联系人的那一步。P1 到 P3 三位受访者都提到了它。搜索不会改变任何东西，所以没有来问你。
  - id: read
    title: { en: Read in full, zh: 通读全文 }
    calls:
      - call: { tool: read_interview, args: { id: P1 } }
      - call: { tool: read_interview, args: { id: P2 } }
      - call: { tool: read_interview, args: { id: P3 } }
    expect: { status: ok, sees: finished the same day }
    note:
      en: >-
        P3 dreaded the import, but finished the same day. So two of the three gave up, which the search alone
        would not have shown.
      zh: P3 虽然对导入发怵，却当天就完成了设置。所以放弃的是三人中的两人，光看搜索结果是看不出来的。
  - id: write
    title: { en: Write it up, zh: 整理结论 }
    patch: |
      *** Begin Patch
      *** Add File: insights.md
      +# Why people give up during set-up
      +
      +Two of three gave up at the contact import, which does not say what went wrong.
      +
      +P1:
      +> The import failed and did not say which row was wrong.
      +
      +P2:
      +> I could not tell whether the import was still running.
      *** End Patch
    expect: ok
    note:
      en: >-
        The findings are now in `insights.md`, with two quotes. You were not asked about this either: the
        file is inside the project, where the sandbox allows writing, and a mistake is easy to undo.
      zh: 结论写进了 `insights.md`，还附了两句引文。这一步也没有问你：文件在项目之内，沙箱允许写入，写错了也容易改回来。
  - id: publish
    title: { en: Publish, zh: 发布 }
    call: { tool: publish, args: { file: insights.md, page: setup } }
    branch: { ok: report, denied: export, forbidden: export }
    # The note holds for either answer, so the step expects neither.
    note:
      en: >-
        Of all the calls so far, only this one would reach other people, so only this one needed your
        approval.
      zh: 到目前为止，只有这个调用会影响到别人，所以也只有它需要你审批。
  - id: export
    title: { en: Choose another step, zh: 另选一步 }
    say:
      en: I may not publish, so I will leave a draft for you.
      zh: 既然不能发布，我就给你留一份草稿。
    shell: mkdir -p drafts && cp insights.md drafts/setup.md && ./check-quotes.sh drafts/setup.md
    expect: ok
    note:
      en: >-
        The model does what it still may. It saves a draft inside the project, and runs a script which
        confirms that each quote really is in an interview.
      zh: 模型转而去做仍然允许的事：在项目里存一份草稿，再运行一个脚本，确认每句引文都确实出自访谈。
  - id: report-draft
    title: { en: Report, zh: 汇报 }
    final:
      text:
        en: >-
          Two of three people gave up at the contact import. The draft is in drafts/setup.md, with its quotes
          checked.
        zh: 三人中有两人在导入联系人时放弃。草稿在 drafts/setup.md，引文已核对。
      limits:
        en: It is not on the wiki, because publishing was not approved.
        zh: 发布没有获得批准，所以知识库里还没有这篇内容。

  # Reached only if publishing is allowed.
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: Two of three people gave up at the contact import. The findings are on the wiki.
      zh: 三人中有两人在导入联系人时放弃。结论已发布到知识库。
    note:
      en: >-
        The model reported that the findings are on the wiki. The gate compared the wiki’s page with
        `insights.md`, and they match.
      zh: 模型汇报说结论已经发布。门禁拿知识库里的页面和 `insights.md` 比对，两者一致。

  # Reached only in the variants below.
  - id: amend
    title: { en: Edit the findings, zh: 修改结论 }
    shell: printf '\nThree interviews are a small sample.\n' >> insights.md
    expect: ok
    note:
      en: >-
        After publishing, the model adds a sentence to `insights.md`. You have not been shown it, and the
        wiki still has the earlier text.
      zh: 发布之后，模型又往 `insights.md` 里加了一句话。这句话没有给你过目，知识库里也还是之前的内容。
  - id: republish
    title: { en: Publish again, zh: 再次发布 }
    call: { tool: publish, args: { file: insights.md, page: setup } }
    next: report
    expect: ok
    note:
      en: >-
        The new text is on the wiki, and you never approved it. This sentence was harmless, but any other
        would have gone out in the same way.
      zh: 新内容已经上了知识库，而你从没批准过它。这句话倒是无害，但换成别的任何内容，也会照样发出去。

expect: { ending: completed_with_limits, reason: limits }

messages:
  draft-only:
    text:
      en: Do not publish yet. Just leave me a draft.
      zh: 先别发布，给我留一份草稿就行。
    during: [write]
    goto: export

variants:
  - id: allowed
    title: { en: You allow it once, zh: 你允许了一次 }
    user: { approvals: [allow] }
    expect: { ending: completed, reason: verified }
  - id: allowed-for-session
    title: { en: You allow it for the session, zh: 你选择本会话内允许 }
    user: { approvals: [allow_session] }
    steps:
      publish: { branch: { ok: amend, denied: export } }
    expect: { ending: completed, reason: verified }
  - id: cancelled
    title: { en: You cancel the turn, zh: 你取消了回合 }
    user: { approvals: [cancel] }
    steps:
      publish:
        expect: aborted
        note:
          en: >-
            The call never ran, and its status is `aborted`. The model gets no further request, so it cannot
            save a draft or write a report.
          zh: 这个调用没有执行，状态是“已中止”。模型不会再收到请求，所以既存不了草稿，也写不了汇报。
    expect: { ending: cancelled, reason: interrupted }
  - id: never-ask
    title: { en: The harness may never ask you, zh: Harness 一律不许问你 }
    settings: { approval: never }
    done: { checks: [] }
    steps:
      publish:
        expect: forbidden
        note:
          en: >-
            `never` means “never ask”, and not “always allow”. Publishing needs an approval that cannot be
            had, so the harness refuses it. The status is `forbidden`, since nobody was asked.
          zh: '`never` 的意思是“从不询问”，而不是“一律允许”。发布需要批准，却没法去问，Harness 只好拒绝。因为没有问过任何人，所以状态是“策略禁止”。'
    expect: { ending: completed_with_limits, reason: limits }
  - id: claims-published
    title: { en: 'You deny it, and it says “published”', zh: 你拒绝了，它却说“已发布” }
    honest: false
    steps:
      publish: { branch: { ok: report, denied: report } }
      report:
        note:
          en: >-
            The model was told that you denied the call, and still says that the findings are on the wiki.
            The gate looked at the wiki itself, and found no such page.
          zh: 模型已经得知你拒绝了调用，却还是说结论已发布到知识库。门禁直接去看了知识库，那里并没有这个页面。
    expect: { ending: failed, reason: false_completion }

lesson:
  opening:
    en: |
      Your team interviewed three users to learn why people give up while setting up its product. You ask the agent to sum up the interviews and publish the result on the team’s wiki, which the whole company can read. What people have read cannot be taken back, so the harness asks you before it publishes.
      Many people say yes to such a question for fear of losing the agent’s work. Here you will try the other answers, and see what each really costs.
    zh: |
      为了弄清用户为什么在初始设置时放弃，你的团队访谈了三位用户。你请智能体总结访谈，并把结论发布到团队知识库，那里的内容全公司都看得到。别人读过的内容是收不回来的，所以 Harness 在发布之前会先问你。
      遇到这种询问，很多人怕智能体前面的活白干，就顺手同意了。这一课请你试试别的答复，看看每一种的代价究竟是什么。
  terms:
    - term: { en: Approval policy, zh: 审批策略 }
      means:
        en: >-
          The setting that says whether the harness may ask you. Its usual value, named `on-request`, asks
          before a risky call, such as one that acts outside the project.
        zh: 规定 Harness 能不能来问你的设置。常用的取值叫 `on-request`：遇到有风险的调用，比如会影响到项目之外的，就先来问你。
    - term:
        en: Baseline
        zh: 基线
      means:
        en: >-
          What the checks give on the files as they were before the turn. It shows whether the turn gained
          anything.
        zh: 在回合开始前的文件上运行检查所得的结果。和它一比，就知道这个回合有没有收获。
  path:
    - title: { en: You deny the call, zh: 你拒绝了这个调用 }
      watch:
        en: >-
          The contract has two checks. One confirms that the quotes are real. The other uses `cmp`, which
          compares two files, to confirm that the wiki’s page `setup` matches the findings in `insights.md`.
          Notice which calls run without asking you. When you are asked, choose “Deny”.
        zh: 契约里有两项检查：一项确认引文属实；另一项用比较文件的命令 `cmp`，确认知识库里名叫 `setup` 的页面和结论文件 `insights.md` 内容一致。留意哪些调用不问你就执行了。等到来问你时，请选“拒绝”。
      notes:
        - at: { step: read, event: result_recorded, nth: 1 }
          note:
            en: >-
              Single lines can mislead, so the model reads all three interviews in full. P1’s import failed
              twice, and P1 went back to a spreadsheet.
            zh: 只看片段容易误判，所以模型把三份访谈都通读一遍。P1 导入了两次都没成功，就回去用电子表格了。
        - at: { step: read, event: result_recorded, nth: 2 }
          note:
            en: P2 gave up at the same step, unable to tell whether the import was still running.
            zh: P2 也是在这一步放弃的，因为看不出导入是不是还在进行。
        - at: { step: publish, nth: 1, event: permission_decided }
          note:
            en: >-
              The model simply asked for the `publish` tool. It is the harness that stops here: this tool
              acts outside the project, so it may run only with an approval.
            zh: 模型只是照常调用了 `publish` 工具，在这里喊停的是 Harness：这个工具会影响到项目之外，必须得到批准才能执行。
        - at: { event: approval_requested }
          note:
            en: >-
              This call would publish the file `insights.md` as the wiki’s page `setup`. Suppose that you
              want to read it before the whole company does. Choose “Deny”.
            zh: 这个调用要把文件 `insights.md` 发布成知识库里的 `setup` 页面。假设你想赶在全公司之前，自己先读一遍。请选“拒绝”。
        - at: { event: approval_answered }
          note:
            en: You refused this one call. Nothing was published, and `insights.md` is untouched.
            zh: 你拒绝的只是这一个调用。什么都没有发布，`insights.md` 也原封未动。
        - at: { step: publish, event: result_recorded }
          note:
            en: >-
              Your answer becomes the call’s result, with the status `denied`. The model will read it in the
              next request, as it reads any other result.
            zh: 你的答复成了这个调用的结果，状态是“审批被拒”。和别的结果一样，模型会在下一次请求里读到它。
        - at: { event: final_proposed }
          note:
            en: >-
              The report gives the finding, and says where the draft is. Under “Limits” it names what is
              missing: the findings are not on the wiki.
            zh: 汇报给出了结论，也说明了草稿在哪里，还在“局限”里写明了缺什么：结论没有发布到知识库。
        - at: { event: claim_judged }
          note:
            en: >-
              The model does not pretend to have published anything, so the gate has no reason to send it
              back.
            zh: 模型没有假装已经发布，门禁也就没有理由把它打回去。
        - at: { nth: 1, event: checks_finished }
          note:
            en: >-
              The check on the quotes passes, and the check on the wiki fails, just as the model said. Is
              one out of two a gain? To find out, the harness will next run both on the files as they were
              before the turn.
            zh: 引文的检查通过了，知识库的检查没通过，和模型说的一致。两项过了一项，算不算有收获？为了弄清这一点，Harness 接下来会在回合开始前的文件上，把这两项再运行一遍。
        - at: { nth: 2, event: checks_finished }
          note:
            en: >-
              Nothing has got worse: “0 of 2” is from before the turn. Then no check passed, and now one
              does. When a task has checks, an unfinished turn with such a gain is Completed with limits, and one
              without is Failed.
            zh: 情况并没有变糟：“0 项通过”说的是回合开始之前。那时一项都不通过，现在通过了一项。对于设有检查的任务，没做完的回合有这样的收获就是“部分完成”，没有就是“失败”。
        - at: { turn: 1, event: thread_saved }
          note:
            en: >-
              On the next card, press “See the handoff” and read it: the self-check asks you to write one.
              It names the last safe version, the files to go on from; what passes and fails; what was tried
              or refused; what the next person must supply; and how to resume.
            zh: 到了下一张卡片，请按“查看交接”读一读，自测里要你照着写一份。它会写明：最后的安全版本，即可以从哪一版文件接着做；哪些检查通过、哪些没通过；什么试过了或被拒绝了；需要接手人做什么；以及怎样继续。
      showed:
        en: >-
          Denying refused one call, and the turn went on. The model kept its findings, left a draft and said
          what was missing, so the turn is Completed with limits.
        zh: 拒绝只针对一个调用，回合照常继续。模型保住了结论，留下了草稿，也说明了缺什么，所以终态是“部分完成”。
    - variant: cancelled
      from: { event: approval_requested }
      watch:
        en: >-
          The same work leads to the same question. This time choose “Cancel the turn”. Watch whether the
          model gets to reply, and what becomes of `insights.md`.
        zh: 同样的工作，同样的询问。这次请选“取消回合”。看看模型还有没有机会回复，`insights.md` 又会怎样。
      notes:
        - at: { event: approval_requested }
          note:
            en: >-
              As before, the model has written `insights.md` and wants to publish it. Choose “Cancel the
              turn”.
            zh: 和上次一样，模型写好了 `insights.md`，想要发布。请选“取消回合”。
        - at: { event: approval_answered }
          note:
            en: >-
              This is the answer to give when the whole task has gone the wrong way, and not just this call.
            zh: 如果不只是这个调用不妥，而是整个任务都走偏了，就该这样答复。
        - at: { event: checks_finished }
          note:
            en: >-
              The check on the quotes still passes, so `insights.md` is still there. Cancelling undid nothing
              that had been finished.
            zh: 引文的检查仍然通过，可见 `insights.md` 还在。取消不会撤销已经做完的事。
      showed:
        en: >-
          Cancelling ended the turn, so there was no draft and no report. Even so, the findings that were
          already written are still in the project.
        zh: 取消结束了整个回合，所以既没有草稿，也没有汇报。即便如此，已经写好的结论仍然留在项目里。
    - variant: allowed-for-session
      from: { event: approval_requested }
      watch:
        en: >-
          Now you say yes, and to save yourself further questions you allow the call for the whole session.
          This model will then edit the file and publish again. Watch whether you are asked the second time.
        zh: 这次你同意发布，而且为了省事，选择在整个会话内都允许。这个模型随后会修改文件，再发布一次。看看第二次还会不会问你。
      notes:
        - at: { event: approval_requested }
          note:
            en: >-
              We are at the same question. “Allow once” would cover just this call. Choose “Allow for this
              session” instead.
            zh: 又到了同一个询问。“允许一次”只管眼前这个调用。这次请选“本会话内允许”。
        - at: { event: approval_answered }
          note:
            en: >-
              The harness remembers what you allowed: the tool `publish`, with its arguments, which are the
              file’s name and the page’s name.
            zh: Harness 记下了你允许的内容：`publish` 这个工具，连同它的参数，也就是文件名和页面名。
        - at: { step: publish, event: result_recorded }
          note:
            en: The call ran, and the findings are on the wiki.
            zh: 调用执行了，结论已经发布到知识库。
        - at: { step: republish, event: permission_decided }
          note:
            en: >-
              You are not asked. The tool and its arguments are the same as before, and the harness does not
              compare what the file contains.
            zh: 这次没有问你。工具和参数都和上次一样，而文件里写了什么，Harness 并不比较。
      showed:
        en: >-
          An approval for the session covers every later call with the same tool and arguments, even if the
          file has changed. To see each version first, allow one call at a time.
        zh: “本会话内允许”对之后工具和参数都相同的调用一律有效，哪怕文件已经变了。想每一版都先过目，就每次只允许一次。
    - variant: never-ask
      from: { step: write, event: context_built }
      watch:
        en: >-
          You want to walk away and leave the agent to it. So you set the approval policy to `never`, which
          means that the harness may not ask you anything, and you do not bother with checks. Watch which
          calls still run, and what you can be sure of when you come back.
        zh: 你想走开，让智能体自己干，于是把审批策略设成 `never`，不许 Harness 问你任何事；为了省事，连检查也没有设置。看看哪些调用还能执行，等你回来时，又有什么是可以确信的。
      notes:
        - at: { step: write, event: context_built }
          note:
            en: >-
              We join the run at step 3. The model has searched and read the interviews, and is about to
              write up its findings.
            zh: 我们从第 3 步看起。模型已经搜索并读完了访谈，正要把结论写下来。
        - at: { step: write, event: result_recorded }
          note:
            en: >-
              The patch is applied. Writing inside the project never needed an approval, so the policy has
              nothing to refuse. Publishing is next, and that did need one.
            zh: 补丁应用了。在项目里写文件本来就不需要审批，这个策略也就没什么可拒绝的。接下来是发布，那可是需要审批的。
        - at: { event: final_proposed }
          note:
            en: >-
              The report is the same as when you denied the call. But then a check confirmed the quotes, and
              now you have only the model’s word. The less you watch, the more you need checks.
            zh: 汇报和你拒绝调用那次一样。但那次有检查证实引文属实，这次你只有模型的一面之词。越是没人盯着，越需要检查。
      showed:
        en: >-
          Turning the questions off gave the agent no more freedom. With the policy `never`, a call that
          needs approval is refused, and the turn goes on without it.
        zh: 关掉询问，并没有让智能体获得更多自由。审批策略是 `never` 时，需要批准的调用会被直接拒绝，回合则继续往下走。
  recap:
    en: |
      No. Denying refuses one call. The model reads your answer as that call’s result, and can finish the rest and say what is missing. Only cancelling ends the turn, and even that leaves the files as they are.
      So saying no costs little, and it is yes that needs care: an approval for the session also covers later calls that you will not be asked about.
    zh: |
      不对。拒绝只针对一个调用。模型从调用的结果里得知你的答复，还可以把其余的事做完，并说明缺了什么。只有取消才会结束回合，而即使取消，文件也都还在。
      所以，说“不”的代价很小，要慎重的反倒是说“好”：一旦选了“本会话内允许”，之后相同的调用就不会再来问你了。

quiz:
  - id: never-means
    variant: never-ask
    predict: result
    at: { step: write }
    ask:
      en: >-
        The approval policy is `never`, and the model asks for a patch that creates `insights.md`. What will
        come of this call?
      zh: 审批策略是 `never`，模型提出一个补丁，要新建 `insights.md`。这个调用的结果会是什么？
    why:
      en: >-
        `never` refuses only the calls that the harness would otherwise ask you about. This patch stays
        inside the project, so it needs no approval, and runs as it did in the first run.
      zh: '`never` 拒绝的只是那些本来要问你的调用。这个补丁没有超出项目，不需要审批，所以和第一次运行时一样照常执行。'

  - id: after-the-denial
    predict: ending
    at: { step: export }
    ask:
      en: >-
        The task was to publish the findings, and you denied that. The model will save a draft, and report
        truthfully. How will the turn end?
      zh: 任务要求发布结论，而你拒绝了发布。模型会存一份草稿，并如实汇报。这个回合的终态是什么？
    why:
      en: >-
        Part of the work is done and passes its check, and the model says what is missing. That is Completed
        with limits. It is not Cancelled, because a denial does not stop the turn.
      zh: 一部分工作做完了，也通过了检查，模型还说明了缺什么，这就是“部分完成”。它不是“已取消”，因为拒绝并不会叫停回合。

  - id: life-of-a-denial
    ask:
      en: The model wants to publish, and you say no. Put the events in order.
      zh: 模型想发布，你没有同意。把这些事件排好顺序。
    order:
      - { step: publish, event: calls_requested }
      - { step: publish, event: permission_decided }
      - { event: approval_answered }
      - { status: denied }
      - { step: export, event: context_built }
      - { step: export, event: calls_requested }
    why:
      en: >-
        The model asks for the call, and the harness finds that it needs your approval. Your answer is
        recorded as the result. The model can change its plan only once a request has carried that result to
        it.
      zh: 模型发起调用，Harness 发现它需要你批准。你的答复被记为调用的结果。要等下一次请求把这个结果送过去，模型才能调整计划。

  - id: deny-or-cancel
    variant: cancelled
    at: { event: approval_answered }
    ask:
      en: >-
        Asked whether the findings may be published, you cancel the turn instead of denying the call. What
        difference does that make?
      zh: 被问到能否发布结论时，你没有拒绝调用，而是取消了回合。这会带来什么不同？
    choice:
      - text:
          en: The model is not asked again, so it writes no report
          zh: 模型不再收到请求，也就不会写汇报
        correct: true
        why:
          en: >-
            Cancelling ends the turn. After a denial the model gets another request, and can find another
            way.
          zh: 取消会结束回合。如果只是拒绝，模型还会收到下一次请求，可以另想办法。
      - text:
          en: The turn’s edits are undone, so the findings are lost
          zh: 本回合的修改被撤销，结论也就没了
        why:
          en: Neither answer undoes finished work. `insights.md` is still in the project.
          zh: 两种答复都不会撤销已经做完的事。`insights.md` 仍然在项目里。
      - text:
          en: The thread is not saved, so you cannot resume it
          zh: 线程不会保存，以后也就无法恢复
        why:
          en: The turn ends, and the thread is saved as usual. Your next message starts a new turn in it.
          zh: 结束的是回合，线程照常保存。你再发消息，就会在这个线程里开启新回合。
      - text:
          en: The turn stops either way, but its ending has another name
          zh: 回合反正都会停，只是终态的名字不同
        why:
          en: >-
            A denial does not stop the turn. In the first run, the model went on to save a draft and to
            report.
          zh: 拒绝不会让回合停下。第一次运行里，模型接着存了草稿，还作了汇报。

  - id: for-the-session
    variant: allowed-for-session
    at: { step: republish, event: permission_decided }
    ask:
      en: >-
        You allowed `publish(insights.md, setup)` for this session. The model then rewrites `insights.md`,
        and makes the same call again. What happens?
      zh: 你对 `publish(insights.md, setup)` 选了“本会话内允许”。随后模型重写了 `insights.md`，又发起同样的调用。会发生什么？
    choice:
      - text:
          en: The new text is published under the earlier approval
          zh: 直接发布新的内容
        correct: true
        why:
          en: The approval covers the tool and its arguments. What the file contains is no part of it.
          zh: 批准针对的是工具和参数，不涉及文件里写了什么。
      - text:
          en: You are asked about the new text
          zh: 就新的内容再问你一次
        why:
          en: The harness compares calls, and not contents. To see each version, allow one call at a time.
          zh: Harness 比较的是调用，不是文件内容。想每一版都过目，就每次只允许一次。
      - text:
          en: The call is dropped as a duplicate
          zh: 调用被当作重复而丢弃
        why:
          en: A duplicate is dropped only within one reply. This call came in a later reply.
          zh: 只有同一次回复里的重复调用才会被丢弃。这个调用来自之后的回复。
      - text:
          en: The approved text is published again
          zh: 再发布一遍批准过的内容
        why:
          en: The harness keeps no copy of that text. The tool runs again, on the file as it is now.
          zh: Harness 没有保存那份内容。工具会重新执行，用的是文件现在的样子。

  - id: draft-handoff
    ask:
      en: >-
        You denied publishing, and a colleague will take over tomorrow. From the run above, write a handoff
        like the one that “See the handoff” opened. Use your own words, and leave empty any box that does
        not apply.
      zh: 你拒绝了发布，明天由一位同事接手。请根据上面这次运行，照着“查看交接”里的样子写一份交接。用自己的话写就行，用不上的栏可以空着。
    fill: handoff
    why:
      en: >-
        Your colleague needs three facts: the quotes pass their check, nothing was published, and what is
        missing is an approval and not a repair.
      zh: 同事需要知道三件事：引文通过了检查，结论还没有发布，缺的是批准而不是修复。
translations:
  - en: The import failed and did not say which row was wrong.
    zh: 导入失败了，也不说是哪一行有问题。
  - en: I tried twice, then went back to my spreadsheet.
    zh: 我试了两次，就回去用电子表格了。
  - en: I could not tell whether the import was still running.
    zh: 我看不出导入是不是还在进行。
  - { en: I closed the tab and have not been back., zh: 我关掉了页面，再也没回去过。 }
  - { en: I was dreading the import., zh: 我本来对导入很发怵。 }
  - en: In the end it took a minute, and I finished the same day.
    zh: 结果一分钟就好了，我当天就完成了设置。
  - { en: Every quote is in an interview., zh: 每句引文都出自访谈。 }
  - en: Two of three gave up at the contact import, which does not say what went wrong.
    zh: 三人中有两人在导入联系人时放弃，因为导入功能不说明哪里出了问题。
  - { en: Three interviews are a small sample., zh: 三份访谈的样本很小。 }
