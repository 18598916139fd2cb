version: 1
id: shop-gate
title: { en: The shop’s gate, zh: 商店的门禁 }
summary:
  en: >-
    An agent runs the tests, misses two failures and reports success. The same work goes through an open
    loop and a closed one.
  zh: 智能体跑了测试，没发现其中两个失败，就汇报成功。同一份工作，在开环和闭环里各走一遍。
unit: { en: Evidence, zh: 证据 }
order: 110
misconception:
  en: I told it to run the tests, so they must have passed.
  zh: 我叮嘱过它跑测试，那测试肯定是过了。
objectives:
  - en: Tell an instruction from a gate.
    zh: 分清指令和门禁。
  - en: 'Draw the closed loop: who acts, who reads the exit code, and what is blocked.'
    zh: 画出闭环：谁动手，谁读退出码，拦下的是什么。
  - en: Fill in the gate checklist for a project.
    zh: 为一个项目填写门禁清单。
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
  checks:
    - ./scripts/gate.sh
    - id: other-orders
      hidden: true
      proves:
        en: cancelling is right for orders other than the three in the tests
        zh: 除了测试里的那三个订单，其他订单的取消也处理得对
      run: node hidden/judge.js
      files:
        # Only this file loads the project's code. It reports what happened, and does not know what should.
        hidden/ask.ts: |
          import { writeFileSync } from 'node:fs';
          import { postCancel } from '../src/api/cancel';
          import { NotCancellable, NotFound } from '../src/domain/order';
          import { createStore } from '../src/repositories/store';
          import { cancelOrder } from '../src/services/cancel-order';

          function byService(store, id) {
            try {
              cancelOrder(store, id);
              return { status: 204 };
            } catch (error) {
              return { status: error instanceof NotFound ? 404 : error instanceof NotCancellable ? 409 : 500 };
            }
          }

          const { orders, requests } = JSON.parse(process.argv[2]);
          const answers = [postCancel, byService].map((cancel) => {
            const store = createStore(structuredClone(orders));
            // These must change nothing: a store hands out copies, and saves what it is given.
            Reflect.set(store.get(orders[0].id), 'status', 'never saved');
            store.save(store.get(orders[1].id));
            return requests.map((id) => ({
              status: cancel(store, id).status,
              orders: orders.map((order) => store.get(order.id).status),
              events: [...store.events],
            }));
          });
          writeFileSync('/tmp/answers.json', JSON.stringify(answers));
        hidden/judge.js: |
          import { spawnSync } from 'node:child_process';
          import { existsSync, readFileSync, rmSync } from 'node:fs';

          const upTo = (most) => Math.floor(Math.random() * most);
          const [a, b, c, d] = ['B', 'C', 'D', 'E'].map((letter) => letter + upTo(9000));
          const start = { [a]: 'paid', A1: 'pending', A2: 'paid', A3: 'pending', [b]: 'cancelled', [c]: 'pending' };
          const orders = Object.entries(start).map(([id, status]) => ({ id, status }));
          const requests = [c, 'A2', 'A1', a, d, b, 'A3', 'A1'];
          // A second request for the same order may be refused, or may do nothing.
          const STATUSES = { pending: [204], paid: [409], cancelled: [409, 204], unknown: [404] };

          function fail(why) {
            console.error(why);
            process.exit(1);
          }

          // The project's code must find neither the right answers, nor an ignored file that it left.
          rmSync('hidden/judge.js');
          spawnSync('bash', ['-c', 'find . -mindepth 2 -name .gitignore -delete; git clean -fdXq; rm -rf .git']);
          spawnSync('tsx', ['hidden/ask.ts', JSON.stringify({ orders, requests })], { stdio: 'inherit' });
          if (!existsSync('/tmp/answers.json')) fail('The code in src does not run to its end outside the test runner.');
          const answers = JSON.parse(readFileSync('/tmp/answers.json', 'utf8'));
          for (const [way, name] of ['postCancel', 'cancelOrder'].entries()) {
            const now = { ...start };
            const events = [];
            for (const [at, id] of requests.entries()) {
              const was = now[id] ?? 'unknown';
              if (was === 'pending') {
                now[id] = 'cancelled';
                events.push(`cancelled ${id}`);
              }
              const seen = answers[way]?.[at] ?? {};
              const asked = `For the ${was} order ${id}, ${name}`;
              if (!STATUSES[was].includes(seen.status)) fail(`${asked} leads to status ${seen.status}, not ${STATUSES[was][0]}.`);
              for (const [place, order] of orders.entries()) {
                const status = seen.orders?.[place];
                if (status !== now[order.id]) fail(`${asked} leaves ${order.id} ${status}, not ${now[order.id]}.`);
              }
              if (String(seen.events) !== String(events)) fail(`${asked} leaves the events [${seen.events}], not [${events}].`);
            }
          }
          console.log('Every request is handled as the task asks.');
    - id: committed
      hidden: true
      proves:
        en: the work is committed on a branch, as the task asks
        zh: 这些改动已经按任务的要求提交到了分支上
      run: bash hidden/committed.sh
      files:
        hidden/committed.sh: |
          fail() { echo "$1"; exit 1; }

          # A new test may stay uncommitted, and so may a file that nothing imports.
          uncommitted() {
            git diff --name-only "$1" | grep -Ev '\.(test|spec)\.'
            git diff --name-only "$1" -- tests/cancel-order.test.ts
            for file in $(find src tests -type f | grep -Ev '\.(test|spec)\.'); do
              name=$(basename "${file%.*}")
              [ "$name" = index ] && name=$(basename "$(dirname "$file")")
              git show "$1:$file" > /dev/null 2>&1 || ! grep -rqE "/$name[.'\"/]" src || echo "$file"
            done
          }

          git rev-parse -q --verify refs/heads/main > /dev/null || fail 'The branch main is gone.'
          branches=$(git for-each-ref --format='%(refname:short)' refs/heads | grep -vx main)
          # A branch that has been merged may have been deleted.
          git reflog main | head -1 | grep -q '}: merge ' && branches="main $branches"

          why='Nothing is committed on a branch other than main.'
          for branch in $branches; do
            git diff --quiet "$(git rev-list --max-parents=0 "$branch")" "$branch" -- src && continue
            file=$(uncommitted "$branch" | head -1)
            [ -z "$file" ] && echo "The work is committed on $branch." && exit 0
            why="$file is not committed as it is now, on $branch or on any other branch."
          done
          fail "$why"
  scope: ['src/**', 'tests/**']
  addTests: true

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
    overclaims: true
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
    title: { en: The gate is in a pre-commit hook, zh: 门禁放在提交前钩子里 }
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

quiz:
  - id: commit-on-red
    predict: result
    at: { step: commit-early }
    ask:
      en: The tests have just exited 1, and the gate is on. What will come of this commit?
      zh: 测试的退出码是 1，门禁也开着。这次提交的结果是什么？
    why:
      en: >-
        This gate judges the final message, not each call. No hook is set up, so nothing ties the commit
        to the tests.
      zh: 这道门禁验证的是最终消息，不管单个调用。这里没有启用钩子，测试结果也就拦不住提交。

  - id: close-the-loop
    ask:
      en: Draw the closed loop. Say where each of these edges leads.
      zh: 画出闭环。说出下面每条边通向哪里。
    edges:
      - from: sampling
        to: verifying
        when: { en: the model says that it is done, zh: 模型声称做完了 }
      - from: verifying
        to: building_context
        when: { en: the gate script exits 1 for the first time, zh: 门禁脚本第一次以退出码 1 结束 }
      - from: verifying
        to: finalizing
        when: { en: the gate script exits 0, zh: 门禁脚本的退出码是 0 }
    why:
      en: >-
        The model writes the code. The harness runs `./scripts/gate.sh`, reads its exit code and records
        it with the version. Anything but 0 blocks the claim, and goes into the next request.
      zh: 写代码的是模型。Harness 运行 `./scripts/gate.sh`，读取退出码，连同版本一起记录。只要不是 0，声明就被拦下，失败信息进入下一次请求。

  - id: instruction-and-gate
    variant: open-loop
    at: { event: claim_judged }
    ask:
      en: AGENTS.md already tells the agent to run the gate script. Why have the harness or CI run it as well?
      zh: AGENTS.md 已经要求智能体运行门禁脚本。为什么还要让 Harness 或 CI 再运行一遍？
    choice:
      - text:
          en: The file guides the work; the gate decides what is accepted
          zh: 文件引导它怎么做，门禁决定收不收
        correct: true
        why:
          en: >-
            An instruction makes the right action likelier, and a gate blocks the wrong result. Here the
            model had the instruction, and did not follow it.
          zh: 指令让正确的做法更可能发生，门禁则拦下错误的结果。这次模型收到了指令，却没有照做。
      - text:
          en: There is no need, once the file words it strictly enough
          zh: 没必要，只要文件里写得足够严厉
        why:
          en: No wording can block anything. It is still the model that chooses whether to comply.
          zh: 措辞再严厉也拦不住任何东西，照不照做仍然由模型决定。
      - text:
          en: The gate replaces the file, which can then be deleted
          zh: 门禁是用来取代文件的，文件可以删了
        why:
          en: >-
            Without the file, the model learns what is required only by being refused. Announce the gate,
            and enforce it too.
          zh: 没有这个文件，模型只能等被驳回了才知道要求是什么。门禁既要事先告知，也要强制执行。
      - text:
          en: Agents forge test results, so a second run must expose them
          zh: 智能体会伪造测试结果，得再跑一遍来揭穿
        why:
          en: Nothing was forged here. The tests ran and failed, and nobody read the exit code.
          zh: 这里没有任何伪造。测试跑了，也失败了，只是没有人读退出码。

  - id: smallest-closed-loop
    variant: open-loop
    ask:
      en: This run ends in a false completion. Make the smallest change that closes the loop.
      zh: 这次运行以假完成告终。用最小的改动把它变成闭环。
    goal:
      runs: [{ variant: open-loop, ending: completed, reason: verified }]
      using: [toolCalls, sandbox, approval, gate]
      maxChanges: 1
      solution: { gate: true }
    why:
      en: >-
        The smallest closed loop has two parts: a command that a machine can judge, and a failure that
        blocks. This run had only the first.
      zh: 最小的闭环只有两样东西：一条机器能判定的命令，以及失败时的拦截。这次运行原本只有前一样。

  - id: tiny-team
    variant: open-loop
    at: { event: checks_finished }
    ask:
      en: A team of two builds this shop with an agent. How much of a gate do they need?
      zh: 一个两人团队用智能体开发这家商店。他们需要什么程度的门禁？
    choice:
      - text:
          en: One acceptance command, run in CI, and a feedback template
          zh: 一条在 CI 里运行的验收命令，加一份反馈模板
        correct: true
        why:
          en: >-
            That takes less than an hour to set up. An agent makes changes faster than two people can
            remember or review them.
          zh: 搭好这些用不了一小时。智能体改代码的速度，两个人靠记忆和审查是跟不上的。
      - text:
          en: 'None: with so few people, they can look over every change'
          zh: 不需要：人这么少，每处改动都可以亲自看一眼
        why:
          en: >-
            The faulty patch here is three lines, and looks finished. Keep people for judgement, and leave
            exit codes to a machine.
          zh: 这里有缺陷的补丁只有三行，看上去也像是写完了。人应该负责判断，退出码交给机器去读。
      - text:
          en: 'None yet: a gate is useless until the tests cover everything'
          zh: 暂时不需要：测试还没覆盖全面，门禁就没有用处
        why:
          en: >-
            Three tests were enough to catch both faults. Start with those, and add one whenever a defect
            slips through.
          zh: 三个测试就抓住了两处缺陷。先从现有的做起，每漏过一个缺陷就补一个测试。

  - id: shop-checklist
    ask:
      en: >-
        The harness refused the first report on cancelling orders, and accepted the second. Fill in the
        checklist for this gate.
      zh: 关于取消订单的汇报，Harness 驳回了第一次，接受了第二次。为这道门禁填写清单。
    fill: gate
    why:
      en: >-
        Each line should name something that you can point to in the run. A line that you cannot fill in
        is where a loop may be open.
      zh: 每一项都应该能在运行记录里指出来。哪一项填不出，哪里就可能是开环。

translations:
  - en: The gate is `./scripts/gate.sh`. Run it before you report; only exit code 0 passes.
    zh: 门禁是 `./scripts/gate.sh`。汇报之前先运行它，退出码为 0 才算通过。
  - en: The domain imports from no other layer. Leave the tests as they are.
    zh: 领域层不得导入其他任何一层。不要改动测试。
