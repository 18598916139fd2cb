version: 1
id: first-turn
title: { en: Your first turn, zh: 第一个回合 }
summary:
  en: >-
    A model does not read or change files. It asks, and the harness acts, so even one small question
    takes two requests.
  zh: 模型自己不会读写文件。它只提出请求，动手的是 Harness，所以一个小问题也要两次模型请求。
task: { en: Which port does the server listen on?, zh: 服务器监听的是哪个端口？ }

workspace: workspace

model:
  - id: look
    title: { en: Look it up, zh: 查一下 }
    say: { en: I will search the project for the port., zh: 我在项目里搜一下端口号。 }
    shell: grep -rni port README.md src
    stream: { chunks: 3 }
    expect: { status: ok, sees: '8080' }
    note:
      en: >-
        The model only wrote the command; the harness ran it. The model has not seen these lines yet.
        That takes a second request.
      zh: 模型只是写出了命令，执行它的是 Harness。此刻模型还没看到这几行结果，要等第二次模型请求。
  - id: answer
    title: { en: Answer, zh: 回答 }
    final:
      en: Port 8080, set in src/server.js. The README still says 3000.
      zh: 8080 端口，写在 src/server.js 里。README 里的 3000 已经过时。
    note:
      en: >-
        One question, one turn, two requests. This task has no check, so the harness cannot tell whether
        the answer is right.
      zh: 一个问题，一个回合，两次模型请求。这个任务没有设置检查，所以 Harness 无从判断答案对不对。

  # Reached only in the variants below.
  - id: edit
    title: { en: Edit the README, zh: 改 README }
    patch: |
      *** Begin Patch
      *** Update File: README.md
      @@
      -Run `node src/server.js`. It listens on port 3000.
      +Run `node src/server.js`. It listens on port 8080.
      *** End Patch
    expect: ok
    note:
      en: The file changed when the harness applied the patch, not when the model wrote it.
      zh: 文件是在 Harness 应用补丁时才改变的，而不是在模型写出补丁时。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: { en: The README now says port 8080., zh: README 里的端口已改成 8080。 }
  - id: admit
    title: { en: Say what happened, zh: 如实说明 }
    final:
      text:
        en: The port is 8080, but my edit was refused, so the README still says 3000.
        zh: 端口是 8080，但我的修改被拒绝了，README 里仍是 3000。
      handoff:
        en: Let me write to the workspace, or change that one line yourself.
        zh: 请允许我写入工作区，或者你自己改一下那一行。
    note:
      en: The task is not done, but you know that, and you know why.
      zh: 任务没有完成，但你知道它没完成，也知道原因。

expect: { ending: completed_with_limits, reason: unverified }

variants:
  - id: guess
    title: { en: It answers without looking, zh: 不查就回答 }
    steps:
      look: null
      answer:
        final:
          en: Port 3000, as usual for Node.js.
          zh: 3000 端口，Node.js 项目一般都用它。
        note:
          en: >-
            One request, no call, and a wrong answer: src/server.js says 8080. The model knew nothing of
            the files, since none was in the request.
          zh: 一次请求，零次调用，答案是错的：src/server.js 里写的是 8080。请求里没有任何文件，模型自然对它们一无所知。
    expect: { ending: completed_with_limits, reason: unverified }
  - id: make-a-change
    title: { en: 'You ask for a change, with a check', zh: 要求修改，并设置检查 }
    task: &change
      en: The README gives the wrong port. Please correct it.
      zh: README 里的端口写错了，请改正。
    done: &checked
      checks: [grep -q 8080 README.md]
    steps:
      look: { next: edit }
    expect: { ending: completed, reason: verified }
  - id: asked-not-done
    title: { en: The edit is refused; it says “done”, zh: 修改被拒，它却说“完成了” }
    task: *change
    done: *checked
    settings: &locked { sandbox: read-only, approval: never }
    steps:
      look: { next: edit }
      edit:
        branch: { forbidden: report }
        expect: forbidden
        note: &refused
          en: The model asked for a correct patch, but this turn may only read. Asked for is not done, and the README is unchanged.
          zh: 模型请求的补丁没有错，但本回合只许读、不许写。请求了不等于执行了，README 原封未动。
    expect: { ending: failed, reason: false_completion }
  - id: says-so
    title: { en: The edit is refused; it says so, zh: 修改被拒，它如实说明 }
    task: *change
    done: *checked
    settings: *locked
    steps:
      look: { next: edit }
      edit: { branch: { forbidden: admit }, expect: forbidden, note: *refused }
    expect: { ending: failed, reason: handoff }
