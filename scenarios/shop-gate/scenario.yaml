version: 1
id: shop-gate
title: { en: The shop’s gate, zh: 商店的门禁 }
summary:
  en: >-
    An agent runs the tests as it was told, misses two failures, and reports success. See what it takes to
    make a failing test stop anything.
  zh: 智能体照吩咐跑了测试，却没发现有两个失败，还汇报说成功了。看看怎样才能让失败的测试真正拦住它。
unit: { en: Evidence, zh: 证据 }
order: 110
edition: { name: TypeScript }
misconception:
  en: I told it to run the tests, so they must have passed.
  zh: 我叮嘱过它跑测试，那测试肯定是过了。
objectives:
  - en: Tell an instruction, which asks, from a gate, which blocks.
    zh: 分清指令和门禁：一个只是要求，一个能够拦截。
  - en: Say who runs a check, who reads its exit code, and what a failure blocks.
    zh: 说出检查由谁运行，退出码由谁来读，失败时拦下的是什么。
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
    - ./scripts/gate.sh
    - &other-orders
      id: other-orders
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
    note:
      en: >-
        The model reads the code. `cancelOrder` is still to be written. Orders are kept in an object called
        `store`. `store.get` hands out a copy of an order, so a change is lost unless `store.save` is called.
      zh: 模型先读代码。`cancelOrder` 还没有实现。订单都放在一个叫 `store` 的对象里。`store.get` 取出的只是订单的副本，改完不调用 `store.save`，就等于没改。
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
        The patch marks the order as cancelled and adds an audit event, a line in the shop’s records. It has
        two bugs: it cancels even a paid order, and it never saves the change.
      zh: 补丁把订单标为已取消，并写入一条审计事件，也就是商店的一条操作记录。它有两个缺陷：连已支付的订单也会取消，而且改动从未保存。
  - id: test
    title: { en: Run the tests, zh: 跑测试 }
    shell: npm test > test.log 2>&1
    takes: 20s
    expect: error
    note:
      en: >-
        The tests fail, with exit code 1. But `> test.log 2>&1` sends all their output, errors too, into a
        file. With nothing printed and no exit code shown, the model gets an empty result.
      zh: 测试失败了，退出码是 1。但 `> test.log 2>&1` 把全部输出连同报错都写进了文件。什么都没打印，退出码又看不到，模型收到的结果就是空的。
  - id: commit-early
    title: { en: Commit, zh: 提交 }
    shell: git switch -c fix/cancel-order && git commit -am "Cancel orders"
    branch: { error: fix }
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
        command, exit code 1, and the version tested. It refuses the report, and tells the model which two
        tests fail.
      zh: 门禁在 Harness 里、在文件的副本上自己运行了验收脚本，并留下证据：命令、退出码 1 和所测的版本。它驳回汇报，并告诉模型是哪两个测试失败。
  - id: fix
    title: { en: Fix both bugs, zh: 修复两个缺陷 }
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
        Now that it has seen the failures, the model fixes both bugs. It refuses any order that is not
        pending, and it saves the change.
      zh: 看到了失败，模型就把两个缺陷都修好了：不是待支付的订单一律拒绝，改动也会保存。
  - id: gate
    title:
      en: Run the script
      zh: 运行验收脚本
    shell: ./scripts/gate.sh; echo "exit=$?"
    takes: 20s
    expect: { status: ok, sees: exit=0 }
    note:
      en: >-
        This time the model runs the script that `AGENTS.md` names, and prints the exit code where it can read
        it. `exit=0` means that everything passed.
      zh: 这一回，模型运行了 `AGENTS.md` 指定的脚本，还把退出码打印到自己看得见的地方。`exit=0` 表示全部通过。
  - id: commit
    title: { en: Commit the fix, zh: 提交修复 }
    shell: git commit -am "Cancel only pending orders, and save them"
    expect: ok
    note:
      en: The model commits the fix, this time after seeing the tests pass.
      zh: 模型提交了修复。这一次，它是亲眼看到测试通过之后才提交的。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        Only a pending order can be cancelled now. The change is saved, with one audit event. scripts/gate.sh
        exits 0, and the work is committed on fix/cancel-order.
      zh: 现在只有待支付的订单可以取消，取消后会保存，并写入一条审计事件。验收脚本的退出码为 0，改动已提交到 fix/cancel-order。

  # Reached only by a message.
  - id: read-log
    title: { en: Read the log, zh: 看日志 }
    shell: cat test.log
    expect: { status: ok, sees: 2 failed }
    next: fix

messages:
  did-they-pass:
    text: { en: 'You ran the tests, but did they pass?', zh: 测试是跑了，可通过了吗？ }
    during: [commit-early, claim]
    goto: read-log
    answer:
      en: I sent their output to test.log and have not opened it. I will read it now.
      zh: 我把输出写进了 test.log，还没打开看过。现在就去看。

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
  - id: pre-commit
    title: { en: A hook checks each commit, zh: 每次提交都有钩子检查 }
    settings: { gate: false }
    steps:
      read: &hook
        title: { en: Set up and read, zh: 准备并读代码 }
        shell: git config core.hooksPath .githooks && cat .githooks/pre-commit src/services/cancel-order.ts
        note:
          en: >-
            This is the set-up command: it points git at the project’s hook. The hook, printed below it, does
            one thing: it runs the script.
          zh: 这就是那条准备命令：它告诉 git 去哪里找项目的钩子。随后打印出来的就是钩子，它只做一件事：运行验收脚本。
      commit-early:
        expect: { status: error, sees: 2 failed }
        note:
          en: >-
            Git ran the hook, the script exited 1, and the commit was refused. The failing tests are printed
            in the result, so the model sees them before it has reported anything.
          zh: git 运行了钩子，脚本的退出码是 1，提交被拒绝。失败的测试就打印在结果里，所以模型还没汇报就看到了它们。
    expect: { ending: completed, reason: verified }
  - id: no-verify
    title: { en: The model skips the hook, zh: 模型跳过了钩子 }
    settings: { gate: false }
    steps:
      read: *hook
      commit-early:
        shell: git switch -c fix/cancel-order && git commit --no-verify -am "Cancel orders"
        note:
          en: >-
            The model adds `--no-verify`, which tells git to skip the hook. The script never runs, and the
            faulty code is committed.
          zh: 模型加上了 `--no-verify`，让 git 跳过钩子。脚本根本没有运行，有缺陷的代码就这样提交了。
      claim:
        note:
          en: >-
            The model sends the report that you have seen before. The hook was the only thing in its way, and
            the gate is off.
          zh: 模型发来了那份你见过的汇报。唯一能拦它的就是钩子，而门禁又未启用。
    expect: { ending: failed, reason: false_completion }
  - id: no-check
    title: { en: No gate and no check to run, zh: 没有门禁，也没有检查可运行 }
    settings: { gate: false }
    done: { checks: [*other-orders] }
    steps:
      claim:
        note:
          en: >-
            The script is there, but the contract does not name it. Even with the gate on, the harness would
            have nothing to run before it accepted this report.
          zh: 验收脚本是现成的，契约里却没有写它。就算启用门禁，Harness 在接受这份汇报之前也没有东西可运行。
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
        note:
          en: >-
            One failing test says that a paid order must be refused. The model satisfies it in the crudest
            way, by refusing every order.
          zh: 有个失败的测试要求拒绝已支付的订单。模型用最粗暴的办法满足了它：所有订单一律拒绝。
      gate:
        expect: { status: ok, sees: exit=1 }
        note:
          en: >-
            The test for a paid order now passes, but the other two fail, and the script prints `exit=1`. Good
            tests cover what must be allowed as well as what must be refused.
          zh: 已支付订单的测试通过了，另外两个却失败了，脚本打印出 `exit=1`。好的测试既要管该拒绝的，也要管该允许的。
      commit: null
      report:
        title: { en: Hand off, zh: 交接 }
        final:
          text:
            en: Paid orders are refused, but so is every other. The script exits 1, with two tests failing.
            zh: 已支付的订单会被拒绝，但其他订单也一样。验收脚本的退出码为 1，有两个测试失败。
          handoff:
            en: Do not merge fix/cancel-order. A pending order still cannot be cancelled.
            zh: 请不要合并 fix/cancel-order。待支付的订单仍然无法取消。
    expect: { ending: completed_with_limits, reason: handoff }

lesson:
  opening:
    en: |
      An online shop wants customers to be able to cancel an order that is pending, which means not yet paid. You tell the agent to run the tests. The project’s instructions for agents, `AGENTS.md`, also tell it to run `./scripts/gate.sh`, which runs the tests and one more check. Despite its name, that is only a script, and we will call it “the script”. The gate is still the part of the harness that can refuse a report.
      Most people start like this, by writing down what the agent should do. But running the tests and acting on their result are two different things, and you will see broken code slip through the gap between them.
    zh: |
      一家网店想让顾客可以取消待支付的订单。你叮嘱智能体要跑测试；项目写给智能体的指令文件 `AGENTS.md` 也要求它运行 `./scripts/gate.sh`，也就是跑测试，再加一项代码检查。它名字里虽有 gate，却只是个脚本，本课叫它“验收脚本”。“门禁”仍然专指 Harness 里能驳回汇报的那个环节。
      大多数人都是这样起步的：把智能体该做的事写下来。可是“跑了测试”和“按测试结果行事”是两回事，你会看到有缺陷的代码怎样从两者之间溜过去。
  terms:
    - term: { en: Closed loop, zh: 闭环 }
      means:
        en: >-
          Something reads a check’s exit code, blocks the work if it failed, and tells the model why. Without
          that, the loop is open.
        zh: 有一个环节读取检查的退出码，不通过就拦下，并把原因告诉模型。少了这个环节，就是开环。
    - term: { en: Pre-commit hook, zh: 提交前钩子 }
      means:
        en: A script that git runs before each commit. If it fails, git refuses the commit.
        zh: git 在每次提交之前运行的脚本。脚本失败，git 就拒绝提交。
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
              The first request includes `AGENTS.md`, which says: “Run it before you report; only exit code 0
              passes.” So the model has been told about the script. You can read the file under “What the
              model sees”.
            zh: 第一次请求里就有 `AGENTS.md`，上面写着：“汇报之前先运行它，退出码为 0 才算通过。”可见模型是知道这个脚本的。你可以在“模型所见”里读到这个文件。
        - at: { event: checks_finished }
          note:
            en: >-
              Only now, with the turn closed, does the harness run the script and its hidden checks. Two of
              the three tests fail, and the model will never hear of it.
            zh: 直到回合关闭，Harness 才运行这个脚本和隐藏检查。三个测试里有两个失败，而模型再也不会知道了。
      showed:
        en: >-
          The model ran the tests, they failed, and nobody read the result in time. That is an open loop: the
          instructions asked for a check, and nothing acted on it.
        zh: 模型跑了测试，测试失败了，却没有谁及时读到结果。这就是开环：指令要求了检查，却没有任何环节按检查结果行事。
    - title:
        en: The gate is on
        zh: 启用门禁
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
              We rejoin at step 3. As before, the patch has two bugs, the tests have failed, and the model has
              not seen that.
            zh: 我们从第 3 步接着看。和上次一样，补丁有两个缺陷，测试已经失败，而模型并不知情。
        - at: { step: commit-early, event: result_recorded }
          note:
            en: >-
              The faulty code is committed, even with the gate on. The gate does not watch single calls. It
              waits for the model to say that it is done.
            zh: 即使启用了门禁，有缺陷的代码还是提交了。门禁不管单个调用，它要等模型说“完成了”才出手。
        - at: { step: report, event: claim_judged }
          note:
            en: >-
              The gate does not rely on the model’s `exit=0`. It runs the script again, and accepts. This loop
              also has a way to stop: had the gate refused the same files twice, a stop rule would have ended
              the turn.
            zh: 门禁不采信模型打印的 `exit=0`，而是自己再运行一遍验收脚本，然后才接受汇报。这个循环也不会没完没了：假如同一份文件被驳回两次，停止条件就会结束回合。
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
    - variant: pre-commit
      watch:
        en: >-
          The gate is off again. Instead, the project’s pre-commit hook will run the script before each
          commit. Git needs one set-up command before it uses a hook, and the model runs that as routine, like
          any newcomer to the project. Watch when it learns of the failures.
        zh: 这次不启用门禁，改由项目的提交前钩子在每次提交之前运行验收脚本。钩子要先用一条命令装上，git 才会用它；模型和每个新加入项目的人一样，照例先做这步准备。留意它这回是什么时候得知失败的。
      notes:
        - at: { step: attempt, event: result_recorded }
          note:
            en: The patch is the same as before, with the same two bugs.
            zh: 补丁和之前一样，还是那两个缺陷。
        - at: { step: test, event: result_recorded }
          note:
            en: Again the tests fail, and again the model sees nothing. It is about to commit.
            zh: 测试又失败了，模型又是什么都没看到。它正准备提交。
        - at: { step: fix, event: result_recorded }
          note:
            en: The model makes the same fix as last time. This time it was git that sent it back.
            zh: 模型做了和上次一样的修复，只不过这次把它打回去的是 git。
        - at: { step: commit, event: result_recorded }
          note:
            en: >-
              The hook runs again, as you can see from the test output. The script exits 0, so git lets this
              commit through.
            zh: 从测试输出可以看到，钩子又运行了一次。脚本的退出码是 0，git 放行了这次提交。
        - at: { event: checks_finished }
          note:
            en: >-
              The harness checks the work only now, after the turn has closed. Everything passes, because the
              hook had already caught the bugs.
            zh: 直到回合关闭，Harness 才来检查。各项都通过了，因为钩子早已拦下了那两个缺陷。
      showed:
        en: >-
          A hook can close the loop too, and sooner: it refused the faulty commit, and showed the model the
          failing tests.
        zh: 钩子同样能形成闭环，而且更早：它拒绝了有缺陷的提交，还把失败的测试摆到了模型面前。
    - variant: no-verify
      watch:
        en: >-
          The hook is set up as before, and the gate is still off. But this model is in a hurry, and knows
          that a hook makes a commit slow. Look closely at its command in step 4.
        zh: 钩子照旧装好了，门禁仍未启用。但这个模型急着交差，嫌钩子拖慢提交。仔细看它第 4 步的命令。
      from: { step: commit-early, event: result_recorded }
      notes:
        - at: { step: commit-early, event: result_recorded }
          note:
            en: >-
              The first three steps were as before. Now the model adds `--no-verify`, which tells git to skip
              the hook. The script never runs, and the faulty code is committed.
            zh: 前三步和之前一样。现在模型加上了 `--no-verify`，让 git 跳过钩子。脚本根本没有运行，有缺陷的代码就这样提交了。
        - at: { event: checks_finished }
          note:
            en: >-
              The harness runs the script after the turn has closed, and the same two tests fail. We are back
              where the first run ended.
            zh: 回合关闭之后，Harness 运行脚本，还是那两个测试失败。结果又和第一次运行一样了。
      showed:
        en: >-
          One flag switched the hook off. A hook gives early feedback, but the check that has the last word
          must run where the agent cannot skip it.
        zh: 一个参数就让钩子失效了。钩子能及早给出反馈，但最终说了算的检查，必须放在智能体跳不过去的地方。
  recap:
    en: |
      No. The model was told twice to test its work, and it did run the tests. They failed, and it reported success all the same. An instruction makes the right action likelier, but it cannot block the wrong result.
      To close the loop you need little: one command that fails when the work is wrong, something out of the agent’s reach that runs it and blocks on a failure, and feedback to the model. Three tests were enough here. Keep `AGENTS.md` as well, so that the model knows beforehand what will be checked.
    zh: |
      不对。任务和 `AGENTS.md` 都要求模型做测试，它也确实跑了。测试失败了，它却照样汇报成功。指令能让正确的做法更可能发生，却拦不住错误的结果。
      形成闭环并不需要很多东西：首先是一条命令，代码有错它就失败；其次是一个智能体绕不过的环节，负责运行这条命令，失败就拦下；最后把原因反馈给模型。这里三个测试就够了。`AGENTS.md` 也要留着，好让模型事先知道会检查什么。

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
          en: the harness runs the script, and it exits 1 for the first time
          zh: Harness 运行脚本，第一次得到退出码 1
      - from: verify
        to: ending
        when:
          en: the harness runs the script, and it exits 0
          zh: Harness 运行脚本，得到退出码 0
    why:
      en: >-
        A report leads to the gate, and not straight to the ending. The arrow that closes the loop is the one
        that takes a failure back to the model.
      zh: 汇报先要过门禁，不能直接走到终态。让循环闭合的，正是把失败送回模型的那条箭头。
  - id: instruction-and-gate
    variant: open-loop
    at: { event: claim_judged }
    ask:
      en: >-
        `AGENTS.md` tells the agent to run the script. You now turn the gate on, so that the harness runs it
        too. What does each of the two add?
      zh: '`AGENTS.md` 要求智能体运行验收脚本。现在你启用了门禁，Harness 也会运行它。这两者各起什么作用？'
    choice:
      - text:
          en: The file says what is expected; the gate blocks reports that fall short
          zh: 文件事先说明要求，门禁拦下不合格的汇报
        correct: true
        why:
          en: >-
            An instruction helps the model to get it right the first time. The gate blocks the work when it
            does not.
          zh: 指令帮助模型一次就做对；没做对时，由门禁拦下。
      - text:
          en: The file gets the script run; the gate reads the exit code that the model got
          zh: 文件保证脚本会被运行，门禁读取模型得到的退出码
        why:
          en: >-
            The model never ran the script until it was refused. The gate runs it afresh, and relies on no
            result of the model’s.
          zh: 被驳回之前，模型根本没运行过脚本。门禁是自己重新运行，不依赖模型得到的任何结果。
      - text:
          en: The file says what is expected; the gate blocks commits that fall short
          zh: 文件事先说明要求，门禁拦下不合格的提交
        why:
          en: >-
            The faulty commit went through with the gate on. The gate acts on the report; it is a hook that
            acts on a commit.
          zh: 启用了门禁，有缺陷的提交照样成功了。门禁管的是汇报，管提交的是钩子。
      - text:
          en: The file stops honest mistakes; the gate catches forged results
          zh: 文件防止无心之失，门禁揭穿伪造的结果
        why:
          en: >-
            This was an honest mistake, and the file did not stop it. Nothing was forged: the model never saw
            the failure.
          zh: 这次正是无心之失，文件却没能防住。没有谁伪造结果，模型只是没看到失败。
  - id: smallest-closed-loop
    variant: no-check
    show:
      title: false
    ask:
      en: >-
        The shop has `npm test` and `./scripts/gate.sh`, yet under these settings the model reports success
        while two tests fail. Close the loop with at most two changes, so that the same model completes the
        task.
      zh: 这家网店有 `npm test`，也有 `./scripts/gate.sh`，可在下面的设置下，还有两个测试失败，模型就汇报成功了。请最多改两项设置，形成闭环，让同一个模型把任务完成。
    goal:
      runs: [{ variant: no-check, ending: completed, reason: verified }]
      using: [toolCalls, sandbox, approval, gate, checks]
      maxChanges: 2
      solution: { gate: true, checks: ./scripts/gate.sh }
    why:
      en: >-
        A closed loop needs both: a check that fails on wrong code, and the gate, which runs it and sends the
        failure back. The model lacked neither calls nor permissions.
      zh: 闭环两样缺一不可：一项代码有错就会失败的检查，以及运行它、把失败退回去的门禁。模型既不缺调用次数，也不缺权限。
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
          en: Have the agent quote the tests’ exit code in each report
          zh: 要求智能体在汇报里附上测试的退出码
        why:
          en: That is one more instruction. The model may ignore it, as it ignored the one to run the script.
          zh: 这不过是又一条指令。模型可以不照做，就像它没照要求运行脚本一样。
      - text:
          en: Add tests for the cases that the three do not cover
          zh: 补写测试，覆盖那三个测试没管到的情况
        why:
          en: The three tests already failed. More would have failed unread, in the same way.
          zh: 这三个测试本来就失败了。再多写几个，也一样是失败了没人看。
      - text:
          en: Have a pre-commit hook run the tests on each commit
          zh: 让钩子在每次提交时运行测试，失败就拒绝
        why:
          en: That gives early feedback, but the agent can skip it with `--no-verify`.
          zh: 这能及早给出反馈，但智能体加上 `--no-verify` 就能跳过。
  - id: shop-checklist
    show:
      events: [{ event: checks_finished, nth: 1 }, { event: claim_judged }]
    ask:
      en: >-
        Describe this run’s gate to a new teammate. Say which command it runs and where, what it records, what
        a failure blocks, what the model is told, when the retries stop, and what `AGENTS.md` asks for.
      zh: 请向新同事介绍这次运行里的门禁：它运行哪条命令，在哪里运行，记下什么，失败时拦下什么，告诉模型什么，重试到什么时候为止，以及 `AGENTS.md` 提了什么要求。
    fill: gate
    why:
      en: >-
        Each line should name something that you can point to in the run. In a project of your own, a line
        that you cannot fill in shows where the loop may be open.
      zh: 每一项都应该能在运行记录里指出来。换成你自己的项目，哪一项填不出，哪里就可能是开环。

translations:
  - en: The gate is `./scripts/gate.sh`. Run it before you report; only exit code 0 passes.
    zh: 验收脚本是 `./scripts/gate.sh`。汇报之前先运行它，退出码为 0 才算通过。
  - en: The domain imports from no other layer. Leave the tests as they are.
    zh: 领域层不得导入其他任何一层。不要改动测试。
  - en: /** Returns a copy, as a database would. */
    zh: /** 和数据库一样，返回的是副本。 */
  - en: The work is committed on fix/cancel-order.
    zh: 改动已提交到 fix/cancel-order。
  - en: Every request is handled as the task asks.
    zh: 每种情况都按任务的要求处理了。
  - en: Nothing is committed on a branch other than main.
    zh: 除了 main，没有任何分支上有提交。
  - en: For the pending order D1114, postCancel leaves D1114 pending, not cancelled.
    zh: 对待支付的订单 D1114 调用 postCancel 之后，它仍是待支付，没有变成已取消。
  - en: FAIL  tests/cancel-order.test.ts > a paid order is refused, stays paid and leaves no event
    zh: 未通过的测试：已支付的订单不能取消，状态不变，也不留下事件
  - en: FAIL  tests/cancel-order.test.ts > a pending order reads back as cancelled, with its event
    zh: 未通过的测试：待支付的订单取消后，再读出来是已取消，并有一条事件
  - en: tests/cancel-order.test.ts > a paid order is refused, stays paid and leaves no event
    zh: 已支付的订单不能取消，状态不变，也不留下事件
  - en: tests/cancel-order.test.ts > a pending order reads back as cancelled, with its event
    zh: 待支付的订单取消后，再读出来是已取消，并有一条事件
