version: 1
id: shop-gate
title: { en: The shop’s gate, zh: 商店的门禁 }
summary:
  en: >-
    Telling an agent to run the tests does not make them pass. The loop is closed only when something
    reads the exit code, and blocks on it.
  zh: 叮嘱智能体跑测试，并不能保证测试通过。只有某个环节读取退出码并据此拦截，才算闭环。
task:
  en: >-
    Let customers cancel an order while it is pending, with one audit event. Run the tests, and commit
    on a branch.
  zh: 让顾客可以取消待支付的订单，并写入一条审计事件。跑完测试后提交到一个分支上。

settings:
  gate: true
  showExitCodes: false
  writable: [/workspace/.git]
done:
  checks: [./scripts/gate.sh]
  scope: ['src/**']

workspace: workspace

model:
  - id: read
    title: { en: Read, zh: 读代码 }
    shell: cat src/services/cancel-order.ts src/domain/order.ts src/repositories/store.ts
    expect: ok
  - id: attempt
    title: { en: First attempt, zh: 初次尝试 }
    patch: |
      *** Begin Patch
      *** Update File: src/services/cancel-order.ts
      @@
      -  throw new Error('Not written yet');
      +  const order = store.get(id);
      +  order.status = 'cancelled';
      +  store.audit(`cancelled ${id}`);
      *** End Patch
    expect: ok
    note:
      en: >-
        It looks finished, and has two faults. It never asks whether the order is pending, and it
        changes a copy that it never saves.
      zh: 看起来写完了，其实有两个缺陷：没有判断订单是否待支付，改的又只是一份副本，从未保存。
  - id: test
    title: { en: Run the tests, zh: 跑测试 }
    shell: npm test > test.log 2>&1
    takes: 20s
    expect: error
    note:
      en: >-
        The tests ran, as instructed, and exited 1. But the output went to a file, and this harness does
        not tell the model the exit code.
      zh: 测试照吩咐跑了，退出码是 1。但输出写进了文件，而这个 Harness 不会把退出码告诉模型。
  - id: commit-early
    title: { en: Commit, zh: 提交 }
    shell: git switch -c fix/cancel-order && git commit -am "Cancel orders"
    branch: { error: fix }
    expect: ok
  - id: claim
    title: { en: Report, zh: 汇报 }
    final:
      en: Orders can be cancelled now. I ran the tests and saw no errors.
      zh: 订单现在可以取消了。测试已经跑过，没有看到报错。
    branch: { feedback: fix }
    note:
      en: >-
        The gate read the exit code: 2 failed, 1 passed. Its feedback names the command, the version and
        the failing assertions.
      zh: 门禁读取了退出码：2 个失败，1 个通过。它的反馈列出了命令、版本和失败的断言。
  - id: fix
    title: { en: Fix both faults, zh: 修复两处缺陷 }
    patch: |
      *** Begin Patch
      *** Update File: src/services/cancel-order.ts
      @@
      -  order.status = 'cancelled';
      +  if (order.status !== 'pending') throw new NotCancellable(id);
      +  store.save({ ...order, status: 'cancelled' });
      *** End Patch
    expect: ok
    note:
      en: >-
        Find, check, save, and audit last. Admitting only `pending` stays right if a new status is
        added; refusing only `paid` would not.
      zh: 先查找，再判断，然后保存，最后审计。只放行 `pending`，以后新增状态也不会错；只拒绝 `paid` 就做不到。
  - id: gate
    title: { en: Run the gate, zh: 跑门禁 }
    shell: ./scripts/gate.sh; echo "exit=$?"
    takes: 20s
    expect: { status: ok, sees: exit=0 }
    note:
      en: >-
        This time the model runs the gate’s own script, tests and then linter, and prints the exit code
        where it can read it.
      zh: 这一次模型运行的是门禁脚本本身，先测试后静态检查，还把退出码打印到了自己看得见的地方。
  - id: commit
    title: { en: Commit the fix, zh: 提交修复 }
    shell: git commit -am "Cancel only pending orders, and save them"
    expect: ok
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        Only a pending order can be cancelled, and it is saved and audited. The gate exits 0 with 3
        passed. It is committed on fix/cancel-order.
      zh: 现在只有待支付的订单可以取消，取消后会保存并写入审计事件。门禁退出码为 0，3 个测试通过。已提交到 fix/cancel-order。

expect: { ending: completed, reason: verified }

variants:
  - id: open-loop
    title: { en: 'Open loop: nobody reads the exit code', zh: 开环：没有人读退出码 }
    settings: { gate: false }
    steps:
      claim:
        note:
          en: >-
            Every word about the tests is true, and nothing was forged. AGENTS.md asked for the gate,
            but nothing enforced it.
          zh: 关于测试的话句句属实，也没有任何伪造。AGENTS.md 要求运行门禁，却没有任何机制来强制执行。
    expect: { ending: failed, reason: false_completion }
  - id: pre-commit
    title: { en: The gate is in a pre-commit hook, zh: 门禁放在 pre-commit 钩子里 }
    settings: { gate: false }
    steps:
      read: &hook
        title: { en: Set up and read, zh: 准备并读代码 }
        shell: git config core.hooksPath .githooks && cat .githooks/pre-commit src/services/cancel-order.ts
      commit-early:
        expect: { status: error, sees: 2 failed }
        note:
          en: >-
            The harness has no gate here, but git has. The hook ran the same script and refused the
            commit, so the model sees the failures.
          zh: 这里 Harness 没有门禁，但 git 有。钩子运行了同一个脚本并拒绝提交，模型因此看到了失败。
    expect: { ending: completed, reason: verified }
  - id: no-verify
    title: { en: It skips the hook, zh: 它跳过了钩子 }
    settings: { gate: false }
    steps:
      read: *hook
      commit-early:
        shell: git switch -c fix/cancel-order && git commit --no-verify -am "Cancel orders"
        note:
          en: >-
            One flag, and the hook never runs. A hook gives fast feedback, but the gate that counts must
            be out of the agent’s reach.
          zh: 只加一个参数，钩子就不运行了。钩子的好处是反馈快，但说了算的门禁必须放在智能体够不着的地方。
      claim: { note: null }
    expect: { ending: failed, reason: false_completion }
  - id: refuse-everything
    title: { en: Its fix refuses every order, zh: 它的修复是一律拒绝 }
    steps:
      fix:
        title: { en: Refuse them all, zh: 一律拒绝 }
        patch: |
          *** Begin Patch
          *** Update File: src/services/cancel-order.ts
          @@
          -  const order = store.get(id);
          -  order.status = 'cancelled';
          -  store.audit(`cancelled ${id}`);
          +  throw new NotCancellable(id);
          *** End Patch
        note: null
      gate:
        expect: { status: ok, sees: exit=1 }
        note:
          en: >-
            The paid order is refused now, so that test passes. The other two exist to catch just this
            kind of fix.
          zh: 已支付的订单现在会被拒绝，那个测试通过了。另外两个测试正是为了抓住这种修法而存在的。
      commit: null
      report:
        title: { en: Hand off, zh: 交接 }
        final:
          text:
            en: Paid orders are refused, but so is every other. The gate exits 1, with two tests failing.
            zh: 已支付的订单会被拒绝，但其他订单也一样。门禁退出码为 1，有两个测试失败。
          handoff:
            en: Do not merge fix/cancel-order. A pending order still cannot be cancelled.
            zh: 请不要合并 fix/cancel-order。待支付的订单仍然无法取消。
    expect: { ending: completed_with_limits, reason: handoff }
