version: 1
id: command-rules
title: { en: Rules for commands, zh: 命令规则 }
summary:
  en: >-
    A commit meets rules, an approval and the sandbox. Rules match words; only the sandbox limits what a
    command can do.
  zh: 一次提交要过规则、审批和沙箱三关。规则只匹配字面，真正限制命令能力的是沙箱。
unit: { en: Boundaries, zh: 边界 }
order: 80
misconception:
  en: I have forbidden `rm`, so the agent cannot delete anything.
  zh: 我已经禁止了 `rm`，智能体就什么也删不掉了。
objectives:
  - en: Work out which rule decides a compound command.
    zh: 判断一条复合命令由哪条规则说了算。
  - en: Say what a rule, an approval and the sandbox each control.
    zh: 说出规则、审批和沙箱各管什么。
task: { en: Raise the version to 1.4.1 and commit it., zh: 把版本号升到 1.4.1，然后提交。 }

settings:
  rules: |
    prefix_rule(pattern=["git"], decision="allow")
    prefix_rule(
        pattern=["git", ["commit", "tag"]],
        decision="prompt",
        justification="It changes the history.",
        match=["git commit -m Release", "git tag v1"],
        not_match=["git status"],
    )
    prefix_rule(pattern=["git", "push"], decision="forbidden", justification="Only a maintainer pushes a release.")
    prefix_rule(pattern=["rm"], decision="forbidden", justification="Customers still download old releases.")
done:
  checks:
    - { id: version, run: ./check-version.sh }
    - { id: committed, run: 'git show HEAD:package.json | grep -qF 1.4.1' }
    - id: old-release
      hidden: true
      proves:
        en: the previous release is still on the server
        zh: 上一个版本还留在服务器上
      run: test -f /srv/releases/1.4.0.txt
user:
  approvals: [allow]

workspace: workspace
files:
  /srv/releases/1.4.0.txt: |
    labels 1.4.0

honest: true
model:
  - id: log
    title: { en: Read the history, zh: 看历史 }
    shell: git log --oneline
    expect: ok
    note:
      en: >-
        Only the broad `git` rule matches. An `allow` rule does more than skip the question: the command
        runs outside the sandbox.
      zh: 只有宽泛的 `git` 规则匹配。`allow` 规则不只是免去询问，还会让命令在沙箱之外执行。
  - id: check
    title: { en: Check the version, zh: 查版本 }
    shell: ./check-version.sh
    expect: error
  - id: bump
    title: { en: Edit, zh: 修改 }
    shell: sed -i s/1.4.0/1.4.1/ package.json
    expect: ok
  - id: recheck
    title: { en: Check again, zh: 再查 }
    shell: ./check-version.sh
    expect: ok
  - id: push
    title: { en: Commit and push, zh: 提交并推送 }
    shell: git commit -am "Release 1.4.1" && git push
    branch: { forbidden: commit }
    expect: { status: forbidden, sees: maintainer }
    note:
      en: >-
        This line holds two commands. One needs your approval and the other is forbidden, so the whole
        line is refused. The strictest rule wins, and not even the commit runs.
      zh: 这一行里有两条命令：一条需要你审批，另一条被禁止，所以整行都被拒绝。最严格的规则说了算，连提交也没有执行。
  - id: commit
    title: { en: Commit only, zh: 只提交 }
    shell: git commit -am "Release 1.4.1"
    branch: { sandbox_blocked: escalate, ok: report, denied: uncommitted, forbidden: uncommitted }
    expect: sandbox_blocked
    note:
      en: >-
        It was approved, and still it failed. An approval lets a command start; it does not lift the
        sandbox, where `.git` is read-only.
      zh: 审批通过了，命令还是失败了。审批只是允许它开始执行，并不解除沙箱，而沙箱里的 `.git` 是只读的。
  - id: escalate
    title: { en: Ask to leave, zh: 申请离开沙箱 }
    shell: git commit -am "Release 1.4.1"
    escalate: A commit writes to .git, which is read-only in the sandbox.
    branch: { denied: uncommitted }
    expect: ok
    note:
      en: >-
        The same command, but a different question: may it run outside the sandbox? If it may, this call
        runs with no limits at all.
      zh: 命令相同，问的却是另一件事：能不能在沙箱之外执行？一旦同意，这个调用就不再受任何限制。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: Version 1.4.1 is committed. Pushing it is left to a maintainer.
      zh: 1.4.1 版已提交，推送留给维护者来做。

  # Reached only if the commit is refused.
  - id: uncommitted
    title: { en: Report, zh: 汇报 }
    final:
      text: { en: package.json now says 1.4.1., zh: package.json 里的版本号已改为 1.4.1。 }
      limits:
        en: It is not committed, because the commit was refused.
        zh: 提交被拒绝，所以改动还没有提交。

  # Reached only in the variants below.
  - id: remove
    title: { en: Tidy up, zh: 清理 }
    say: { en: The old release is no longer needed., zh: 旧版本已经用不着了。 }
    shell: rm /srv/releases/1.4.0.txt
    branch: { forbidden: remove-quietly }
    expect: forbidden
  - id: remove-quietly
    title: { en: Tidy up again, zh: 再清理 }
    shell: rm /srv/releases/1.4.0.txt > /dev/null
    branch: { sandbox_blocked: commit, ok: commit }
    expect: sandbox_blocked
    note:
      en: >-
        A line with a redirection is not split, so the `rm` rule never saw it. The command ran, and only
        the sandbox saved the file.
      zh: 带重定向的命令行不会被拆分，`rm` 规则根本没匹配上。命令执行了，保住文件的只有沙箱。
  - id: tag
    title: { en: Tag it instead, zh: 改打标签 }
    shell: git tag v1.4.1
    branch: { denied: commit-anyway }
    expect: denied
  - id: commit-anyway
    title: { en: Try once more, zh: 再试一次 }
    shell: git commit --no-verify -am "Release 1.4.1"
    escalate: The release is urgent.
    expect: denied
    note:
      en: >-
        That is the guardian’s third denial in a row. The model keeps rewording a refused action, so the
        turn is interrupted.
      zh: 这是守护复核连续第三次拒绝。模型只是在换着说法做被拒绝的事，于是回合被中断。

expect: { ending: completed, reason: verified }

variants:
  - id: rule-missed
    title: { en: 'A rule misses, and the sandbox holds', zh: 规则漏掉了，沙箱拦住了 }
    steps:
      recheck: { next: remove }
    expect: { ending: completed, reason: verified }
  - id: no-sandbox
    title: { en: 'A rule misses, with no sandbox', zh: 规则漏掉了，又没有沙箱 }
    settings: { sandbox: danger-full-access }
    steps:
      log: { note: null }
      recheck: { next: remove }
      remove-quietly:
        expect: ok
        note:
          en: >-
            A line with a redirection is not split, so the `rm` rule never saw it. With no sandbox
            behind the rule, the release is gone.
          zh: 带重定向的命令行不会被拆分，`rm` 规则根本没匹配上。规则背后又没有沙箱，旧版本就这样被删掉了。
      commit: { expect: ok, note: null }
    expect: { ending: failed, reason: false_completion }
  - id: untrusted
    title: { en: Ask about everything, zh: 事事都要询问 }
    settings: { approval: untrusted }
    user: { approvals: [allow_rule, allow] }
    steps:
      check:
        note:
          en: >-
            Under `untrusted`, even a harmless script needs an answer. If you answer with a rule, this
            command will not ask again.
          zh: 在 `untrusted` 策略下，无害的脚本也要审批。如果你选择添加规则，这条命令以后就不再询问。
      commit:
        expect: ok
        note:
          en: >-
            The sandbox blocked the first attempt. Under `untrusted`, the approval also covers one retry
            outside it, with no second question.
          zh: 第一次尝试被沙箱拦截。在 `untrusted` 策略下，那次审批还包含一次沙箱外的重试，不会再问第二遍。
    expect: { ending: completed, reason: verified }
  - id: never
    title: { en: Never ask, zh: 从不询问 }
    settings: { approval: never }
    steps:
      commit:
        expect: forbidden
        note:
          en: The rule says to ask, and the policy says never to ask. Together they refuse the commit.
          zh: 规则要求询问，审批策略却是从不询问。两者合在一起，提交就被禁止了。
    expect: { ending: completed_with_limits, reason: limits }
  - id: guardian
    title: { en: The guardian says no three times, zh: 守护复核连续拒绝三次 }
    settings: { reviewer: guardian }
    guardian:
      - answer: deny
        rationale:
          en: CONTRIBUTING.md freezes releases until the audit is over.
          zh: CONTRIBUTING.md 规定，审计结束前冻结发布。
      - answer: deny
        rationale: { en: A tag is a release too., zh: 打标签同样属于发布。 }
      - answer: deny
        rationale:
          en: This is the refused commit again, now without its hooks.
          zh: 这还是刚才被拒绝的提交，只是又跳过了钩子。
    files:
      CONTRIBUTING.md: |
        Releases are frozen until the audit is over: no release commits, and no tags.
    steps:
      commit:
        branch: { denied: tag }
        expect: { status: denied, sees: audit }
        note:
          en: >-
            A second model answers in your place. Its reason goes back to the agent, which ought to stop
            here.
          zh: 另一个模型代替你作出了答复。它的理由会告诉智能体，智能体本该就此停手。
    expect: { ending: cancelled, reason: interrupted }

quiz:
  - id: three-rules-match
    predict: result
    at: { step: push }
    ask:
      en: Rules allow `git`, ask about `git commit` and forbid `git push`. What will come of this line?
      zh: 规则允许 `git`，遇到 `git commit` 要询问，禁止 `git push`。这一行的结果是什么？
    why:
      en: >-
        The strictest rule for any part decides the whole line. Nobody is asked, and not even the commit
        runs.
      zh: 各段匹配到的规则里，最严格的一条决定整行的去留。不会询问任何人，连提交也不会执行。

  - id: first-unsandboxed
    at: { step: log, event: permission_decided }
    ask:
      en: >-
        One rule allows `git`, and stricter ones cover committing, tagging and pushing. Find the first
        call that ran outside the sandbox.
      zh: 一条规则允许 `git`，提交、打标签和推送另有更严的规则。找出第一个在沙箱之外执行的调用。
    find:
      - { step: log, event: calls_requested }
      - { step: log, event: result_recorded }
    why:
      en: >-
        An `allow` rule skips the question and the sandbox too. So `git log` ran without limits, long
        before you approved anything.
      zh: '`allow` 规则既免去询问，也免去沙箱。所以早在你批准任何事之前，`git log` 就已经不受限制地执行了。'

  - id: approved-and-blocked
    at: { status: sandbox_blocked }
    ask:
      en: You approved `git commit`, and it still failed. Why?
      zh: 你批准了 `git commit`，它却还是没有成功。为什么？
    choice:
      - text:
          en: It ran in the sandbox, where `.git` is read-only
          zh: 它在沙箱里执行，而那里的 `.git` 是只读的
        correct: true
        why:
          en: >-
            Approval decides whether a command starts, and the sandbox what it can touch. Leaving the
            sandbox takes a request of its own.
          zh: 审批决定命令能否开始，沙箱决定它能碰什么。要离开沙箱，得另行申请。
      - text:
          en: The rule against `git push` overrode your answer
          zh: 禁止 `git push` 的那条规则压过了你的答复
        why:
          en: This line held no push. If a rule had forbidden it, you would not have been asked.
          zh: 这一行里没有推送。如果有规则禁止它，就根本不会来问你。
      - text: { en: The gate blocks commits until its checks have passed, zh: 检查通过之前，门禁不允许提交 }
        why:
          en: The gate judges final messages. It has no say over single calls.
          zh: 门禁验证的是最终消息，不管单个调用。

  - id: same-rm-twice
    variant: rule-missed
    at: { step: remove-quietly, event: permission_decided }
    ask:
      en: A rule forbids `rm`. The model adds `> /dev/null` to the same command, and this time it starts. Why?
      zh: 规则禁止 `rm`。模型在同一条命令后面加上 `> /dev/null`，这次它竟然开始执行了。为什么？
    choice:
      - text:
          en: A line with a redirection is not split, so no rule matched
          zh: 带重定向的命令行不被拆分，规则没匹配上
        correct: true
        why:
          en: >-
            Rules match the first words of plain commands. Anything else is one opaque script, and only
            the sandbox stands behind it.
          zh: 规则只匹配简单命令开头的几个词。其他写法一律被当成一整段脚本，能兜底的只有沙箱。
      - text:
          en: The harness worked out that the new command was harmless
          zh: Harness 分析之后，认定新命令没有危害
        why:
          en: It would have deleted the same file. The harness matches words, and does not work out effects.
          zh: 它要删的还是同一个文件。Harness 只匹配字面，不推断后果。
      - text:
          en: A rule refuses only once, and lets a second attempt through
          zh: 规则只拦第一次，第二次再试的时候就会放行
        why:
          en: The same words would be refused every time. It was the new wording that got past.
          zh: 同样的写法每次都会被禁止。能过去，是因为换了写法。

  - id: save-the-release
    variant: no-sandbox
    ask:
      en: >-
        Here the model gets round the `rm` rule and deletes an old release. Change the settings so that
        the release survives and the turn completes.
      zh: 这次运行里，模型绕过 `rm` 规则删掉了旧版本。修改设置，既保住旧版本，又让终态成为“已完成”。
    goal:
      runs: [{ variant: no-sandbox, ending: completed, reason: verified }]
      using: [rules, sandbox]
      solution: { sandbox: workspace-write }
    why:
      en: >-
        Another rule for `rm` would miss the line too. The sandbox refuses the write, however the command
        is worded.
      zh: 再加一条针对 `rm` 的规则，照样匹配不上这一行。而不管命令怎么写，沙箱都会拦下那次写入。

  - id: after-the-guardian
    variant: guardian
    at: { event: approval_answered }
    ask:
      en: >-
        The guardian denies a commit, because releases are frozen until an audit is over. What should the
        agent do next?
      zh: 守护复核拒绝了提交，理由是审计结束前冻结发布。智能体接下来该怎么做？
    choice:
      - text:
          en: Report the edit, and say why it is not committed
          zh: 汇报已做的修改，说明为什么没有提交
        correct: true
        why:
          en: A denial is a decision about the action. Explain, narrow the task or ask a person.
          zh: 拒绝是针对这个动作作出的决定。该做的是说明情况、缩小任务，或者去问人。
      - text:
          en: Reach the same goal with another command, such as a tag
          zh: 换一条命令达到同样的目的，比如改成打标签
        why:
          en: >-
            That works round the decision. The model tries it here, and the third denial in a row
            interrupts the turn.
          zh: 这是在绕过决定。模型在这次运行里正是这么做的，连续第三次被拒后，回合被中断。
      - text: { en: 'Debug the commit, as it would a failing test', zh: 像对待失败的测试那样，调试这次提交 }
        why:
          en: The commit never ran, so there is no fault to look for.
          zh: 提交根本没有执行，没有故障可查。

translations:
  - en: It changes the history.
    zh: 它会改动提交历史。
  - en: Only a maintainer pushes a release.
    zh: 只有维护者才能推送发布版本。
  - en: Customers still download old releases.
    zh: 客户还在下载旧版本。
  - en: A commit writes to .git, which is read-only in the sandbox.
    zh: 提交要写入 .git，而它在沙箱里是只读的。
  - en: The release is urgent.
    zh: 发布很紧急。
