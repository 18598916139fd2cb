version: 1
id: command-rules
title: { en: Rules for commands, zh: 命令规则 }
summary:
  en: >-
    A rule that forbids a command does not make its effect impossible. Rules match words and approvals
    give consent; only the sandbox limits what a command can do.
  zh: 用规则禁止一条命令，并不等于那件事做不成。规则匹配的是字面，审批表示的是同意，真正限制命令能力的只有沙箱。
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
    - { id: old-release, run: test -f /srv/releases/1.4.0.txt, hidden: true }
user:
  approvals: [allow]

workspace: workspace
files:
  /srv/releases/1.4.0.txt: |
    labels 1.4.0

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
        The line is split in two. Both parts match `allow`, one `prompt` and one `forbidden`. The
        strictest wins, so not even the commit runs.
      zh: 这一行被拆成两段。两段都匹配 `allow`，又分别匹配 `prompt` 和 `forbidden`。最严格的说了算，所以连提交也没有执行。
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
    title: { en: Ask to leave, zh: 申请出沙箱 }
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
          zh: 另一个模型代替你作出了答复。它的理由会回填给智能体，智能体本该就此停手。
    expect: { ending: cancelled, reason: interrupted }
