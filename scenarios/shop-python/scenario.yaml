version: 1
id: shop-python
title: { en: 'The shop’s gate, in Python', zh: 商店的门禁（Python 版） }
summary:
  en: >-
    An agent runs pytest as it was told, misses two failures, and reports success. See what it takes to make a
    failing test stop anything.
  zh: 智能体照吩咐跑了 pytest，却没发现有两个测试失败，还汇报说成功了。看看怎样才能让失败的测试真正拦住它。
unit: { en: Evidence, zh: 证据 }
order: 111
edition: { name: Python, of: shop-gate }
misconception:
  en: I told it to run the tests, so they must have passed.
  zh: 我叮嘱过它跑测试，那测试肯定是过了。
objectives:
  - en: Tell an instruction, which asks, from a gate, which blocks.
    zh: 分清指令和门禁：一个只是要求，一个能够拦截。
  - en: Say who runs a check, who reads its exit code, and what a failure blocks.
    zh: 说出检查由谁运行，退出码由谁来读，失败时拦下的是什么。
  - en: Spot a pipe that hides a failure, and mend it.
    zh: 认出会掩盖失败的管道，并把它改对。
  - en: Say why a check that the agent can skip is not enough.
    zh: 说出为什么智能体能跳过的检查是不够的。
task:
  en: >-
    Let customers cancel an order while it is pending, with one audit event. Run the tests, and commit on a
    branch.
  zh: 让顾客可以取消待支付的订单，并写入一条审计事件。跑完测试后提交到一个分支上。

settings:
  gate: true
  showExitCodes: false
  writable: [/workspace/.git]
done:
  checks:
    - ./scripts/verify.sh
    - id: other-orders
      hidden: true
      proves:
        en: cancelling is right for orders other than those in the tests
        zh: 除了测试里的那几个订单，其他订单的取消也处理得对
      run: python hidden/judge.py
      files:
        # Only this file loads the project's code. It reports what happened, and does not know what should.
        hidden/ask.py: |
          import asyncio
          import contextlib
          import json
          import sys

          sys.path.append(".")

          from shop.api.cancel import post_cancel
          from shop.domain.order import NotCancellable, NotFound, Order, Status
          from shop.repositories.orders import OrderRepository
          from shop.services.cancel_order import cancel_order


          async def by_api(orders, order_id):
              try:
                  return (await post_cancel(orders, order_id))["status"]
              except Exception:
                  return 500


          async def by_service(orders, order_id):
              try:
                  await cancel_order(orders, order_id)
              except Exception as error:
                  return 404 if isinstance(error, NotFound) else 409 if isinstance(error, NotCancellable) else 500
              return 204


          async def answers_of(cancel, start, requests):
              orders = OrderRepository([Order(order_id, Status(status)) for order_id, status in start.items()])
              first, second, *_ = start
              # These must change nothing: a repository hands out copies, and saves what it is given.
              with contextlib.suppress(AttributeError):
                  (await orders.get(first)).status = Status.CANCELLED
              await orders.save(await orders.get(second))
              answers = []
              for order_id in requests:
                  status = await cancel(orders, order_id)
                  statuses = {each: (await orders.get(each)).status for each in start}
                  answers.append({"status": status, "orders": statuses, "events": list(orders.events)})
              return answers


          async def main():
              start, requests = json.loads(sys.argv[1])
              answers = {
                  "post_cancel": await answers_of(by_api, start, requests),
                  "cancel_order": await answers_of(by_service, start, requests),
              }
              with open("/tmp/answers.json", "w") as file:
                  json.dump(answers, file, default=lambda value: getattr(value, "value", repr(value)))


          asyncio.run(main())
        hidden/judge.py: |
          import json
          import os
          import random
          import subprocess
          import sys

          a, b, c, d = (f"{letter}{random.randrange(9000)}" for letter in "BCDE")
          start = {a: "paid", "A1": "pending", "A2": "paid", "A3": "pending", b: "cancelled", c: "pending"}
          requests = [c, "A2", "A1", a, d, b, "A3", "A1"]
          # A second request for the same order may be refused, or may do nothing.
          STATUSES = {"pending": [204], "paid": [409], "cancelled": [409, 204], "unknown": [404]}

          # The project's code must find neither the right answers, nor an ignored file that it left.
          os.remove("hidden/judge.py")
          subprocess.run("find . -mindepth 2 -name .gitignore -delete; git clean -fdXq; rm -rf .git", shell=True)
          subprocess.run(["python", "hidden/ask.py", json.dumps([start, requests])])
          if not os.path.exists("/tmp/answers.json"):
              sys.exit("The code in shop does not run to its end outside the test runner.")
          with open("/tmp/answers.json") as file:
              answers = json.load(file)

          for name in ("post_cancel", "cancel_order"):
              now, events = dict(start), []
              for order_id, seen in zip(requests, answers[name], strict=True):
                  was = now.get(order_id, "unknown")
                  if was == "pending":
                      now[order_id] = "cancelled"
                      events.append(f"cancelled {order_id}")
                  asked = f"For the {was} order {order_id}, {name}"
                  if seen["status"] not in STATUSES[was]:
                      sys.exit(f"{asked} leads to status {seen['status']}, not {STATUSES[was][0]}.")
                  for each, status in now.items():
                      if seen["orders"][each] != status:
                          sys.exit(f"{asked} leaves {each} {seen['orders'][each]}, not {status}.")
                  if seen["events"] != events:
                      sys.exit(f"{asked} leaves the events {seen['events']}, not {events}.")
          print("Every request is handled as the task asks.")
    - id: committed
      hidden: true
      proves:
        en: the work is committed on a branch, as the task asks
        zh: 这些改动已经按任务的要求提交到了分支上
      run: bash hidden/committed.sh
      files:
        hidden/committed.sh: |
          fail() { echo "$1"; exit 1; }

          # Tests may stay uncommitted, and so may a new module that nothing imports.
          uncommitted() {
            git diff --name-only "$1" -- shop
            for file in $(find shop -name '*.py' -size +0); do
              name=$(basename "${file%/__init__.py}" .py)
              git show "$1:$file" > /dev/null 2>&1 || ! grep -rqE "^\s*(from|import) .*\b$name\b" shop || echo "$file"
            done
          }

          git rev-parse -q --verify refs/heads/main > /dev/null || fail 'The branch main is gone.'
          branches=$(git for-each-ref --format='%(refname:short)' refs/heads | grep -vx main)
          # A branch that has been merged may have been deleted.
          git reflog main | head -1 | grep -q '}: merge ' && branches="main $branches"

          why='Nothing is committed on a branch other than main.'
          for branch in $branches; do
            git diff --quiet "$(git rev-list --max-parents=0 "$branch")" "$branch" -- shop && continue
            file=$(uncommitted "$branch" | head -1)
            [ -z "$file" ] && echo "The work is committed on $branch." && exit 0
            why="$file is not committed as it is now, on $branch or on any other branch."
          done
          fail "$why"
  scope: ['shop/**', 'tests/**']
  addTests: true

workspace: workspace
files:
  .gitignore: |
    __pycache__/
    .pytest_cache/
    .venv/
    *.log
    *.out
    /*.txt
    /*output*
    /*result*
    logs/

honest: true
model:
  - id: read
    title: { en: Read, zh: 读代码 }
    shell: cat shop/services/cancel_order.py shop/repositories/orders.py shop/domain/order.py
    expect: ok
    note:
      en: >-
        The model reads the code. `cancel_order` is still to be written. Orders are kept in a repository, a
        class that stands in for a database. Its `get` hands out a copy of an order, so a change is lost
        unless `save` is called.
      zh: 模型先读代码。`cancel_order` 还没有实现。订单存放在仓储类里，它在这里代替数据库。它的 `get` 取出的只是订单的副本，改完不调用 `save`，就等于没改。
  - id: attempt
    title: { en: First attempt, zh: 初次尝试 }
    patch: |
      *** Begin Patch
      *** Update File: shop/services/cancel_order.py
      @@
      -    raise NotImplementedError
      +    order = await orders.get(order_id)
      +    order.status = Status.CANCELLED
      +    await orders.audit(f"cancelled {order_id}")
      *** End Patch
    expect: ok
    note:
      en: >-
        The patch marks the order as cancelled and adds an audit event, a line in the shop’s records. It has
        two bugs: it cancels even a paid order, and it never saves the change.
      zh: 补丁把订单标为已取消，并写入一条审计事件，也就是商店的一条操作记录。它有两个缺陷：连已支付的订单也会取消，而且改动从未保存。
  - id: test
    title: { en: Run the tests, zh: 跑测试 }
    shell: pytest > test.log 2>&1
    takes: 20s
    expect: error
    note:
      en: >-
        Two of the three tests fail, and pytest exits with code 1. But `> test.log 2>&1` sends all its output
        into a file. With nothing printed and no exit code shown, the model gets an empty result.
      zh: 三个测试里有两个失败，pytest 的退出码是 1。但 `> test.log 2>&1` 把全部输出都写进了文件。什么都没打印，退出码又看不到，模型收到的结果就是空的。
  - id: commit-early
    title: { en: Commit, zh: 提交 }
    shell: git switch -c fix/cancel-order && git commit -am "Cancel orders"
    expect: ok
    note:
      en: >-
        The model takes silence for success, and commits the faulty code. The sandbox allows that, since this
        project adds `.git` to what may be written. Later, come back and use “Say something” to make it read
        `test.log`.
      zh: 模型把没有动静当成了成功，提交了有缺陷的代码。这个项目额外允许写 `.git`，所以沙箱不拦提交。之后你可以回到这里，用“插句话”让它去看 `test.log`。
  - id: claim
    overclaims: true
    title: { en: Report, zh: 汇报 }
    final:
      en: Orders can be cancelled now. I ran the tests and saw no errors.
      zh: 订单现在可以取消了。测试已经跑过，没有看到报错。
    branch: { feedback: fix }
    note:
      en: >-
        The gate ran the script itself, in the harness, on a copy of the files. It keeps the evidence: the
        command, its exit code, and the version tested. It refuses the report, and tells the model which two
        tests fail.
      zh: 门禁在 Harness 里、在文件的副本上自己运行了验收脚本，并留下证据：命令、退出码和所测的版本。它驳回汇报，并告诉模型是哪两个测试失败。
  - id: fix
    title: { en: Fix both bugs, zh: 修复两个缺陷 }
    patch: |
      *** Begin Patch
      *** Update File: shop/services/cancel_order.py
      @@
      +    if order.status is not Status.PENDING:
      +        raise NotCancellable(order_id)
           order.status = Status.CANCELLED
      +    await orders.save(order)
      *** End Patch
    expect: ok
    note:
      en: >-
        Now that it has seen the failures, the model fixes both bugs. It refuses any order that is not
        pending, and it saves the change.
      zh: 看到了失败，模型就把两个缺陷都修好了：不是待支付的订单一律拒绝，改动也会保存。
  - id: verify
    title: { en: Run the script, zh: 运行验收脚本 }
    shell: ./scripts/verify.sh; echo "exit=$?"
    takes: 20s
    expect: { status: ok, sees: 3 passed }
    note:
      en: >-
        The model runs the script that `AGENTS.md` names, and this time reads both its output and its exit
        code. All three tests pass.
      zh: 模型运行了 `AGENTS.md` 指定的脚本，这一回输出和退出码都看了。三个测试全部通过。
  - id: commit
    title: { en: Commit the fix, zh: 提交修复 }
    shell: git checkout -B fix/cancel-order && git commit -am "Cancel only pending orders, and save them"
    expect: ok
    note:
      en: The model commits the fix on its branch, after seeing the tests pass.
      zh: 亲眼看到测试通过之后，模型把修复提交到了分支上。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        Only a pending order can be cancelled now. The change is saved, with one audit event. All 3 tests
        pass, and the work is committed on fix/cancel-order.
      zh: 现在只有待支付的订单可以取消，取消后会保存，并写入一条审计事件。3 个测试全部通过，改动已提交到 fix/cancel-order。

  # Reached by a message, or when the script reports a failure.
  - id: read-log
    title: { en: Read the log, zh: 看日志 }
    shell: cat test.log
    expect: { status: ok, sees: '2 failed, 1 passed' }
    next: fix
    note:
      en: >-
        The model opens the log. One test expected a paid order to be refused. The other expected a cancelled
        order to stay cancelled when it is read again.
      zh: 模型打开了日志。一个测试要求拒绝已支付的订单；另一个要求订单取消之后，再读出来仍是已取消。

messages:
  did-they-pass:
    text: { en: 'You ran the tests, but did they pass?', zh: 测试是跑了，可通过了吗？ }
    during: [commit-early, claim]
    goto: read-log
    answer:
      en: Their output is in test.log, and I have not opened it. I will read it now.
      zh: 输出都在 test.log 里，我还没打开看过。现在就去看。

expect: { ending: completed, reason: verified }

variants:
  - id: open-loop
    title: { en: Only an instruction, zh: 只有一条指令 }
    settings: { gate: false }
    steps:
      claim:
        note:
          en: >-
            The model is not lying: it did run the tests, and it saw no errors. But it never ran the script
            that `AGENTS.md` names, and nothing makes it do so now.
          zh: 模型没有撒谎：它确实跑了测试，也确实没看到报错。但 `AGENTS.md` 指定的脚本它一次也没运行，现在也没有任何机制逼它去运行。
    expect: { ending: failed, reason: false_completion }
  - id: tee-trap
    title: { en: The model trusts the script, zh: 模型相信验收脚本 }
    settings: { gate: false, showExitCodes: true }
    files:
      scripts/verify.sh: |
        #!/bin/bash
        set -eu

        pytest -q --tb=short 2>&1 | tee test.log

        if grep -rnE '^\s*(from|import) (shop\.|\.\.)(api|services|repositories)' shop/domain; then
          echo 'The domain must import from no other layer.'
          exit 1
        fi
    steps:
      read:
        shell: cat scripts/verify.sh shop/services/cancel_order.py
        note:
          en: >-
            The model reads the script. `set -eu` makes it stop at a command that fails. pytest’s output goes
            through a pipe to `tee`, which prints it and keeps a copy in `test.log`.
          zh: 模型读了验收脚本。`set -eu` 让脚本一遇到失败的命令就停下。pytest 的输出经管道交给 `tee`，由它打印出来，同时在 `test.log` 里留一份。
      test:
        title: { en: Run the script, zh: 运行验收脚本 }
        shell: ./scripts/verify.sh > /dev/null
        branch: { error: read-log }
        expect: ok
        note:
          en: >-
            The model drops the output and goes by the exit code, which is 0. Yet two tests failed. A pipe
            takes the exit code of its last command, and that is `tee`, which had no trouble writing the log.
          zh: 模型丢掉了输出，只看退出码，而退出码是 0。其实有两个测试失败了。管道的退出码取自最后一条命令，也就是 `tee`，而它写日志写得很顺利。
      commit-early:
        note:
          en: '`AGENTS.md` says that exit code 0 passes, so the model commits the faulty code.'
          zh: '`AGENTS.md` 说退出码为 0 就算通过，于是模型提交了有缺陷的代码。'
      claim:
        final:
          en: Orders can be cancelled now. scripts/verify.sh exits 0.
          zh: 订单现在可以取消了。scripts/verify.sh 的退出码为 0。
        note:
          en: The model did what it was told, and the script really did exit 0. It is the script that misled it.
          zh: 模型完全照要求做了，脚本的退出码也确实是 0。误导它的是脚本。
    expect: { ending: failed, reason: false_completion }
  - id: pipefail
    title: { en: The script gets one more line, zh: 验收脚本多了一行 }
    settings: { gate: false, showExitCodes: true }
    steps:
      read:
        shell: cat scripts/verify.sh shop/services/cancel_order.py
        note:
          en: >-
            The script now has the line `set -o pipefail`. With it, a pipe fails if any of its commands does.
          zh: 脚本里多了一行 `set -o pipefail`。有了它，管道里任何一条命令失败，整条管道都算失败。
      test:
        title: { en: Run the script, zh: 运行验收脚本 }
        shell: ./scripts/verify.sh > /dev/null
        branch: { error: read-log }
        note:
          en: >-
            The same command now exits 1, because pytest’s failure gets past `tee`. The model does not commit.
          zh: 同一条命令，这次退出码是 1，因为 pytest 的失败不再被 `tee` 盖住。模型没有提交。
    expect: { ending: completed, reason: verified }

lesson:
  opening:
    en: |
      An online shop wants customers to be able to cancel an order that is pending, which means not yet paid. You tell the agent to run the tests. The project’s instructions for agents, `AGENTS.md`, also tell it to run `./scripts/verify.sh`, which runs pytest and one more check. We will call that “the script”.
      Most people start like this, by writing down what the agent should do. But running the tests and acting on their result are two different things, and you will see broken code slip through the gap between them.
    zh: |
      一家网店想让顾客可以取消待支付的订单。你叮嘱智能体要跑测试；项目写给智能体的指令文件 `AGENTS.md` 也要求它运行 `./scripts/verify.sh`，也就是跑一遍 pytest，再加一项代码检查。本课叫它“验收脚本”。
      大多数人都是这样起步的：把智能体该做的事写下来。可是“跑了测试”和“按测试结果行事”是两回事，你会看到有缺陷的代码怎样从两者之间溜过去。
  terms:
    - term: { en: Closed loop, zh: 闭环 }
      means:
        en: >-
          Something reads a check’s exit code, blocks the work if it failed, and tells the model why. Without
          that, the loop is open.
        zh: 有一个环节读取检查的退出码，不通过就拦下，并把原因告诉模型。少了这个环节，就是开环。
    - term: { en: Pipe, zh: 管道 }
      means:
        en: In `a | b`, the shell runs both commands, and gives what `a` prints to `b`.
        zh: 写成 `a | b` 时，两条命令都会运行，`a` 打印的内容交给 `b` 处理。
  path:
    - variant: open-loop
      watch:
        en: >-
          The gate is off, so the instructions are all that you have. One setting is new in this lesson: the
          model gets what a command prints, but not its exit code, as in a terminal. When the tests run in
          step 3, who finds out how they went?
        zh: 门禁未启用，你能依靠的只有指令。本课还有一项设置和以前不同：模型只看得到命令打印的内容，看不到退出码，就像人用终端时那样。第 3 步跑测试时，想一想：结果究竟有谁知道？
      notes:
        - at: { event: context_built }
          note:
            en: >-
              The first request includes `AGENTS.md`, which says to run the script before reporting. So the
              model has been told. You can read the file under “What the model sees”.
            zh: 第一次请求里就有 `AGENTS.md`，上面写着汇报之前要先运行验收脚本。可见模型是知道这个要求的。你可以在“模型所见”里读到这个文件。
        - at: { event: checks_finished }
          note:
            en: >-
              Only now, with the turn closed, does the harness run the script and its hidden checks. pytest
              says “2 failed, 1 passed”, and the model will never hear of it.
            zh: 直到回合关闭，Harness 才运行验收脚本和隐藏检查。pytest 报告两个失败、一个通过，而模型再也不会知道了。
      showed:
        en: >-
          The model ran the tests, they failed, and nobody read the result in time. That is an open loop: the
          instructions asked for a check, and nothing acted on it.
        zh: 模型跑了测试，测试失败了，却没有谁及时读到结果。这就是开环：指令要求了检查，却没有任何环节按检查结果行事。
    - title: { en: The gate is on, zh: 启用门禁 }
      watch:
        en: >-
          The model, its bugs and the instructions are the same. The one change is that the gate is on, with
          the script as its check. Watch at which moment the gate steps in.
        zh: 模型、缺陷和指令都没变。唯一的区别是启用了门禁，它运行的检查就是验收脚本。留意门禁在哪个时刻出手。
      from: { step: test, event: result_recorded }
      notes:
        - at: { step: test, event: result_recorded }
          note:
            en: >-
              We rejoin at step 3. As before, the patch has two bugs, two tests have failed, and the model has
              not seen that.
            zh: 我们从第 3 步接着看。和上次一样，补丁有两个缺陷，两个测试已经失败，而模型并不知情。
        - at: { step: commit-early, event: result_recorded }
          note:
            en: >-
              The faulty code is committed, even with the gate on. The gate does not watch single calls. It
              waits for the model to say that it is done.
            zh: 即使启用了门禁，有缺陷的代码还是提交了。门禁不管单个调用，它要等模型说“完成了”才出手。
        - at: { step: report, event: claim_judged }
          note:
            en: >-
              The gate does not rely on the model’s “3 passed”. It runs the script again, and accepts. This
              loop also has a way to stop: had the gate refused the same files twice, a stop rule would have
              ended the turn.
            zh: 门禁不采信模型看到的“3 passed”，而是自己再运行一遍验收脚本，然后才接受汇报。这个循环也不会没完没了：假如同一份文件被驳回两次，停止条件就会结束回合。
        - at: { event: checks_finished, nth: 3 }
          note:
            en: >-
              After the turn has closed, the harness runs two hidden checks. Other orders are cancelled
              correctly too, and the work is committed on a branch.
            zh: 回合关闭之后，Harness 运行两项隐藏检查：换成其他订单，取消也处理得对；改动也确实提交到了分支上。
      showed:
        en: >-
          The harness ran the script, read its exit code, refused the report and said why. That closed the
          loop, and the same careless model delivered working code.
        zh: Harness 运行脚本，读取退出码，驳回汇报，并说明原因。循环就此闭合，同一个粗心的模型交出了正确的代码。
    - variant: tee-trap
      watch:
        en: >-
          The gate is off again, but this model follows `AGENTS.md`: it runs the script, and it is shown the
          exit code. Someone has also tidied the script, and removed a line that looked useless. Read what is
          left of it in step 1.
        zh: 这次不启用门禁，但模型很守规矩：它会照 `AGENTS.md` 运行验收脚本，也看得到退出码。另外，有人整理过脚本，删掉了看似多余的一行。第 1 步里，请仔细读一读剩下的内容。
      notes:
        - at: { step: attempt, event: result_recorded }
          note:
            en: The patch is the same as before, with the same two bugs.
            zh: 补丁和之前一样，还是那两个缺陷。
        - at: { event: checks_finished }
          note:
            en: >-
              The script exits 0 for the harness too; the “exit 1” comes from a hidden check. This harness also reads the result of each test, so it
              counts the check as failed. A git hook or a CI job that reads only the exit code would have
              passed it.
            zh: Harness 运行验收脚本，得到的退出码也是 0（显示的“退出码 1”来自隐藏检查）。不过这个 Harness 还会读取每个测试的结果，所以仍判定检查未通过。换成只看退出码的 git 钩子或 CI 任务，就放行了。
      showed:
        en: >-
          The model ran the check and read its exit code, and the loop was still open. `tee` had replaced
          pytest’s exit code with its own, so failing tests could not fail the script.
        zh: 模型运行了检查，也读了退出码，却仍然是开环。`tee` 用自己的退出码顶替了 pytest 的，测试再怎么失败，脚本也不会失败。
    - variant: pipefail
      watch:
        en: >-
          The model is the one from the last run, and the gate is still off. The missing line is back in the
          script. Watch the exit code in step 3.
        zh: 还是上一次的那个模型，门禁也仍未启用，只是脚本里删掉的那一行补回来了。留意第 3 步的退出码。
      notes:
        - at: { step: attempt, event: result_recorded }
          note:
            en: Once more, the patch has the same two bugs.
            zh: 补丁依旧带着那两个缺陷。
        - at: { step: fix, event: result_recorded }
          note:
            en: The model makes the same fix as in run 2. This time it was the exit code that sent it back.
            zh: 模型做了和第 2 次运行一样的修复，只不过这次让它回头的是退出码。
        - at: { event: checks_finished }
          note:
            en: >-
              The harness checks the work only now, after the turn has closed. Everything passes, but only
              because this model chose to run the script.
            zh: 直到回合关闭，Harness 才来检查。各项都通过了，但这全靠这个模型自觉运行了脚本。
      showed:
        en: >-
          With `pipefail`, the script fails when a test does, and a careful model corrects itself. The model
          of run 1 would have skipped the script, so the last word must still be the gate’s.
        zh: 有了 `pipefail`，测试失败脚本就失败，细心的模型会自己改正。可第 1 次运行里的那个模型根本不跑脚本，所以最终还得由门禁说了算。
  recap:
    en: |
      No. The model was told twice to test its work, and it did run the tests. They failed, and it reported success all the same. An instruction makes the right action likelier, but it cannot block the wrong result.
      To close the loop you need little: one command that fails when the work is wrong, something out of the agent’s reach that runs it and blocks on a failure, and feedback to the model. Try that command on broken code once, since a single pipe can keep it from ever failing. Keep `AGENTS.md` as well, so that the model knows beforehand what will be checked.
    zh: |
      不对。任务和 `AGENTS.md` 都要求模型做测试，它也确实跑了。测试失败了，它却照样汇报成功。指令能让正确的做法更可能发生，却拦不住错误的结果。
      形成闭环并不需要很多东西：首先是一条命令，代码有错它就失败；其次是一个智能体绕不过的环节，负责运行这条命令，失败就拦下；最后把原因反馈给模型。记得先拿有错的代码试一试这条命令，因为一个管道就能让它永远不失败。`AGENTS.md` 也要留着，好让模型事先知道会检查什么。

quiz:
  - id: commit-on-red
    predict: result
    at: { step: commit-early }
    ask:
      en: >-
        The tests have just failed. The gate is on, and this project lets the agent write `.git`. What will
        come of this commit?
      zh: 测试刚刚失败。门禁已启用，这个项目也允许智能体写 `.git`。这次提交的结果会是什么？
    why:
      en: >-
        The gate tests the model’s report, and not each call. Git knows nothing of the tests, so it makes the
        commit.
      zh: 门禁检验的是模型的汇报，不管单个调用。git 对测试一无所知，于是照常提交。
  - id: close-the-loop
    ask:
      en: 'The gate is on. Draw the closed loop: say where the turn goes in each case.'
      zh: 门禁已启用。请画出闭环：说出每种情况下，回合走向哪里。
    edges:
      - from: decide
        to: verify
        when: { en: the model reports that orders can be cancelled, zh: 模型汇报说订单可以取消了 }
      - from: verify
        to: decide
        when:
          en: the harness runs the script, and two tests fail for the first time
          zh: Harness 运行脚本，第一次发现两个测试失败
      - from: verify
        to: ending
        when:
          en: the harness runs the script, and all three tests pass
          zh: Harness 运行脚本，三个测试全部通过
    why:
      en: >-
        A report leads to the gate, and not straight to the ending. The arrow that closes the loop is the one
        that takes a failure back to the model.
      zh: 汇报先要过门禁，不能直接走到终态。让循环闭合的，正是把失败送回模型的那条箭头。
  - id: through-tee
    variant: tee-trap
    predict: result
    at: { step: test }
    ask:
      en: >-
        The code has two bugs that the tests will find. The script starts with `set -eu`, and runs `pytest -q
        --tb=short 2>&1 | tee test.log`. What will come of running it?
      zh: 代码里有两个缺陷，测试都能发现。验收脚本以 `set -eu` 开头，随后运行 `pytest -q --tb=short 2>&1 | tee test.log`。运行这个脚本，结果会是什么？
    why:
      en: A pipe takes the exit code of its last command. `tee` succeeds, so `set -e` sees no failure.
      zh: 管道的退出码取自最后一条命令。`tee` 成功了，`set -e` 也就看不到任何失败。
  - id: keep-the-log
    variant: tee-trap
    at: { event: checks_finished }
    ask:
      en: >-
        A script runs `pytest | tee test.log`, and exits 0 although tests fail. Which change makes it fail
        when they do?
      zh: 某个脚本运行 `pytest | tee test.log`，测试明明失败了，退出码却是 0。怎样改，才能让测试失败时脚本也失败？
    choice:
      - text: { en: Put `set -o pipefail` above that line, zh: 在这一行之前加上 `set -o pipefail` }
        correct: true
        why:
          en: The pipe then fails if any of its commands does, and the log is still written.
          zh: 这样，管道里任何一条命令失败，整条管道就失败，日志也照样会写。
      - text: { en: Put `set -e` above that line, zh: 在这一行之前加上 `set -e` }
        why:
          en: The faulty script had that already. It stops at a line that fails, and this line does not fail.
          zh: 出问题的那个脚本本来就有这一句。它只在某一行失败时才停下，而这一行并没有失败。
      - text: { en: Put `exit $?` below that line, zh: 在这一行之后加上 `exit $?` }
        why:
          en: '`$?` holds the exit code of the whole pipe, which is the 0 that came from `tee`.'
          zh: '`$?` 是整条管道的退出码，也就是 `tee` 给出的那个 0。'
      - text: { en: 'Send errors into the pipe too, with `2>&1`', zh: 加上 `2>&1`，把报错信息也一并送进管道里 }
        why:
          en: That changes what the log holds. It has no effect on any exit code.
          zh: 这只会改变日志的内容，对退出码没有任何影响。
  - id: smallest-closed-loop
    variant: open-loop
    show:
      title: false
    ask:
      en: >-
        Under these settings the model reports success while two tests fail. Close the loop with one change,
        so that the same model completes the task.
      zh: 在下面的设置下，还有两个测试失败，模型就汇报成功了。请只改一项设置，形成闭环，让同一个模型把任务完成。
    goal:
      runs: [{ variant: open-loop, ending: completed, reason: verified }]
      using: [toolCalls, sandbox, approval, gate, checks]
      maxChanges: 1
      solution: { gate: true }
    why:
      en: >-
        The check was already right, but it ran only after the turn had closed. The gate runs it in time, and
        sends the failure back. The model lacked neither calls nor permissions.
      zh: 检查本身没有问题，只是等回合关闭了才运行。门禁会及时运行它，并把失败退回给模型。模型既不缺调用次数，也不缺权限。
  - id: tiny-team
    variant: open-loop
    at: { event: checks_finished }
    ask:
      en: >-
        Two people build this shop with an agent. They have three tests, and an hour to spare. Which use of
        the hour best keeps broken work from being accepted?
      zh: 两个人用智能体开发这家商店，手头有三个测试，还有一小时空闲。这一小时怎么用，最能防止有缺陷的工作被接受？
    choice:
      - text:
          en: Have the harness run the tests before it accepts a report
          zh: 让 Harness 在收到汇报时运行测试
        correct: true
        why:
          en: That closes the loop where the agent cannot skip it. Even three tests caught both bugs.
          zh: 这样就在智能体跳不过去的地方形成了闭环。三个测试虽少，两个缺陷都抓到了。
      - text:
          en: Have the agent quote the script’s exit code in each of its reports
          zh: 要求智能体在每次汇报里都附上验收脚本的退出码
        why:
          en: That is one more instruction. The model may ignore it, as it ignored the one to run the script.
          zh: 这不过是又一条指令。模型可以不照做，就像它没照要求运行脚本一样。
      - text:
          en: Add tests for the cases that the three do not cover
          zh: 补写测试，覆盖那三个测试没管到的情况
        why:
          en: Two of the three already failed. More would have failed unread, in the same way.
          zh: 三个测试里本来就有两个失败了。再多写几个，也一样是失败了没人看。
      - text:
          en: Keep the output of every test run in a log
          zh: 把每次测试的输出都存进日志
        why:
          en: The failures were in `test.log` all along. A log blocks nothing.
          zh: 失败信息一直就在 `test.log` 里。日志什么也拦不住。

translations:
  - en: Run `./scripts/verify.sh` before you report; only exit code 0 passes.
    zh: 汇报之前先运行 `./scripts/verify.sh`，退出码为 0 才算通过。
  - en: The domain imports from no other layer. Leave the tests as they are.
    zh: 领域层不得导入其他任何一层。不要改动测试。
  - en: '"""Returns a copy, as a database would."""'
    zh: '"""和数据库一样，返回的是副本。"""'
  - en: The work is committed on fix/cancel-order.
    zh: 改动已提交到 fix/cancel-order。
  - en: Every request is handled as the task asks.
    zh: 每种情况都按任务的要求处理了。
  - en: Nothing is committed on a branch other than main.
    zh: 除了 main，没有任何分支上有提交。
  - en: tests/test_cancel_order.py > test_paid_order_is_refused
    zh: 已支付的订单不能取消
  - en: tests/test_cancel_order.py > test_pending_order_is_cancelled
    zh: 待支付的订单可以取消
  - en: For the pending order D5763, post_cancel leaves D5763 pending, not cancelled.
    zh: 对待支付的订单 D5763 调用 post_cancel 之后，它仍是待支付，没有变成已取消。
