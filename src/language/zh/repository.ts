import type { repository as english } from '../en/repository.ts';
import { code } from '../rich.ts';

const files = (count: number): string => `${count} 个文件`;

export const repository: typeof english = {
  progress: {
    listing: (seen) => `正在查看文件夹，已找到 ${files(seen)}`,
    reading: (done, total) => `正在读取第 ${done + 1} 个文件，共 ${total} 个`,
    testing: (command) => `正在工作区里运行 ${code(command)}`,
    playing: '正在试运行新场景',
  },
  headings: { taken: '已导入', leftOut: '未导入', check: '检查' },
  taken: (count, size, top) => `${files(count)}，共 ${size}：${top}。`,
  shared: '这些文件学生都能看到，录制时模型也能读到。Turnlab 不能识别所有的机密信息，分享之前请自己过一遍。',
  nothingLeftOut: '没有。',
  detail: (name, text) => `${name}：${text}`,
  atLine: (path, line) => `${path}（第 ${line} 行）`,
  several: (path, count) => `${path}（${count} 个）`,

  reasons: {
    secret: ['疑似机密', '如果课上要用，请先删掉机密或换成虚构的值，再加进工作区。'],
    encoding: ['其他编码的文本', '需要的话，请另存为 UTF-8 后重新导入。'],
    tooLarge: ['超过 1 MB', '如果课上要用，请删减后再加进来。'],
    unreadable: ['无法读取', '请检查权限后重新导入。'],
    badName: ['工作区不支持的文件名', '需要的话，请改个普通的名字后重新导入。'],
    link: ['符号链接', 'Turnlab 不会跟随链接。如果课上要用，请自己把文件加进工作区。'],
    submodule: ['尚未拉取的子模块', `请先运行 ${code('git submodule update --init')}，再重新导入。`],
    binary: ['二进制文件', '场景里只能放文本。'],
    special: ['管道、套接字和设备', ''],
    lockFile: ['较大的锁文件', '工作区里不能安装依赖，用不到它们。'],
    lesson: ['Turnlab 场景', '它们本身就是独立的课。'],
    empty: ['空文件夹', ''],
    ignored: ['被 git 忽略', ''],
    tools: ['版本历史、依赖和缓存', ''],
  },

  verdicts: {
    pass: '测试能运行，已通过',
    fail: '测试能运行，但没有通过',
    blocked: '测试在这里无法运行',
    none: '没有找到测试命令',
  },
  verdictLine: (verdict) => `${verdict}。`,
  own: (command, source) => `${code(command)}（依据是 ${code(source)}）`,
  blocked: (command, why) => `${command}在这里无法运行：${why}。`,
  alsoBlocked: (command, why) => `改用 ${command} 也不行：${why}。`,
  ran: (command, result) => `检查设为 ${command}，运行结果：${result}。`,
  ranInstead: (command, result) => `改用 ${command} 可以运行，已把它设为检查。结果是：${result}。`,
  counts: {
    passed: (count) => `${count} 个测试通过`,
    failed: (count) => `${count} 个测试失败`,
    unloaded: (count) => `${count} 个测试文件加载失败`,
    and: (parts) => parts.join('，'),
    pass: '退出码为 0（检查只看退出码）',
    fail: '失败',
  },
  advice: {
    fail: '这正适合用来上课：智能体有问题可修，修没修好由检查说了算。',
    pass: '所以这条检查还证明不了智能体做过什么。想讲修复缺陷的话，请在工作区里埋一个 bug，或者加一个会失败的测试。',
    unchecked: `在你往 ${code('done')} 里写入检查之前，场景照样能播放，但模型声称的“完成”无从验证。`,
    none: `Turnlab 找过 ${code('package.json')} 里的 ${code('test')} 脚本、Makefile 里的 ${code('test')} 目标、测试文件，以及其他语言的项目文件。`,
    doubts: (paths) => `代码里提到了未导入的 ${paths}。请确认测试不是因此才失败的。`,
    otherRunner: '这些测试原本是为别的测试框架写的，请确认在你的电脑上结果也一样。',
    converted: (paths) =>
      `代码里提到了 ${paths}，它导入时被转成了 UTF-8 和 LF 换行，字节和原文件不同。请确认测试不是因此才失败的。`,
    withoutOptions: `这条检查忽略了项目的全部 ${code('addopts')}。其中需要的选项，请加到命令里。`,
    untried: (commands) => `其他文件夹还有各自的测试，这次没有运行：${commands}。`,
    loadError: (message) => `加载时的第一个错误是 ${code(message)}，请确认在你的电脑上也是这样。`,
    passedOver: '这条检查跳过了在这里无法运行的测试文件。',
  },

  obstacles: {
    program: (name) => [
      `它要用到 ${code(name)}，而 Turnlab 没有模拟这个程序`,
      `工作区里只有 Node.js 和 Vitest、Python 和 pytest，以及 shell。请用它们另写一条检查，哪怕只是用 ${code('grep')} 找一下预期的改动。`,
    ],
    package: (name) => [
      `它导入了 ${code(name)} 这个包，而工作区里不能安装依赖`,
      `如果这个包不大，又是纯 JavaScript，可以把它复制到工作区的 ${code(`node_modules/${name}`)}。否则请选用不依赖它的测试。`,
    ],
    pythonPackage: (name) => [
      `它要用到 Python 包 ${code(name)}，而项目和 Turnlab 里都没有`,
      '工作区里不能安装依赖。如果这个包不大，又是纯 Python，可以把它复制进工作区，否则请选用不依赖它的测试。如果它正是要让智能体编写的模块，去掉场景里检查前面的 #，再写好任务即可。',
    ],
    modulePath: (folder) => [
      `Python 找不到项目放在 ${code(folder)} 里的模块`,
      `请在检查里把这个文件夹加入 ${code('PYTHONPATH')}。`,
    ],
    fixture: (name) => [
      `项目里没有定义 fixture ${code(name)}，它多半来自某个 pytest 插件`,
      `请在 ${code('conftest.py')} 里定义它，或者选用不依赖它的测试。`,
    ],
    leftOut: (path) => [
      `它要用到未导入的 ${code(path)}`,
      '请往工作区里加一份纯文本的替代文件，或者选用不依赖它的测试。',
    ],
    notBuilt: (path) => [
      `它导入的 ${code(path)} 要先构建才会有`,
      '请让测试直接导入源代码，或者把构建好的文件加进工作区。TypeScript 在这里不用构建就能运行。',
    ],
    outside: (what) => [
      `它导入了这个文件夹以外的内容（${code(what)}）`,
      '请改从同时包含两者的文件夹导入，或者选用不依赖它的测试。',
    ],
    feature: (line) => [
      `它用到了 Turnlab 没有模拟的功能（${code(line)}）`,
      '请在工作区的副本里改掉这一处，或者选用不依赖它的测试。',
    ],
    otherRunner: (line) => [
      `测试用到了原测试框架特有的功能，Vitest 里没有（${code(line)}）`,
      `请在工作区的副本里把这部分改成 Vitest 的写法，例如把 ${code('jest.fn')} 改成 ${code('vi.fn')}，把 ${code('before')} 改成 ${code('beforeAll')}。`,
    ],
    network: () => [
      '测试要联网，而工作区没有网络',
      `请把要访问的页面写在 ${code('hosts')} 下，或者选用不联网的测试。`,
    ],
    stopped: () => [
      '它超出了工作区的计算量或时间上限，被中止了',
      '请少选一些测试，或者选计算量小的。如果死循环正是要让智能体修的 bug，去掉场景里检查前面的 #，再写好任务即可。',
    ],
    brokenFile: (path) => [`${code(path)} 有语法错误`, '请改正这个文件后重新导入。'],
    noTests: () => [
      '它没有找到测试，或者测试全被跳过了',
      `测试文件的名字要写成 ${code('cart.test.js')} 或 ${code('test_cart.py')} 这样才能被找到。请在工作区的副本里改名，或者添加测试。`,
    ],
    unexplained: (exitCode) => [
      `它以退出码 ${exitCode} 结束，但原因不是测试失败`,
      '可以从它的输出里查找原因。',
    ],
  },

  tooLarge: {
    title: (name) => `${name} 太大了，放不进一个场景。`,
    holds: (count, size, isWhole) =>
      `除去不导入的内容，它仍有${isWhole ? '' : '不止'} ${files(count)}、${isWhole ? '约 ' : ''}${size}。`,
    limit: (count, size) => `上限是 ${files(count)}、${size}。`,
    largest: '其中最大的几部分是：',
    part: (count, size) => (count === 1 ? size : `${files(count)}，${size}`),
    remedy: '请改选其中一个子文件夹，或者复制一份，删掉课上用不到的部分。',
  },
  noText: (name) => `${name} 里没有能放进场景的文件。请选择存放项目源代码的文件夹。`,

  cli: {
    made: (path, from) => `已根据 ${from} 创建 ${path}。`,
    next: '接下来可以预览场景、录制真实模型的运行，再打包发给学生：',
    nextWithoutTask: (file) =>
      `接下来，请在 ${file} 里把 ${code('task')} 改成你自己的任务。然后可以预览场景、录制真实模型的运行，再打包发给学生：`,
    taskNeedsProject: `${code('--task')} 只用于根据项目文件夹创建场景。请去掉它，之后在新文件里修改 ${code('task')}。`,
    notAProject: `这既不是场景，也不是项目。请给 ${code('--from')} 项目的文件夹，或者它的 zip。`,
    cloneFirst: `Turnlab 不会下载任何东西。请先克隆仓库，再把它的文件夹交给 ${code('--from')}。`,
    emptyTask: `${code('--task')} 是空的。请写明要智能体做什么，或者去掉这个选项。`,
    tooLargeForOneFile: '写成单个文件的话，场景会超过 5 MB 的上限。请改用文件夹。',
  },

  studio: {
    working: '正在用你的文件创建草稿',
    local: '文件不会上传。',
    cancel: '取消',
    failed: '没能创建草稿。你的文件没有任何改动，请再试一次。',
    report: '导入报告',
    title: (name) => `根据 ${name} 创建的场景`,
    output: '查看输出',
    next: `接下来，把 ${code('task')} 改成你自己的任务。然后编写模型的步骤；也可以下载草稿，用 ${code('turnlab record')} 录制真实模型的运行。`,
    close: '开始编辑',
  },

  scenario: {
    top: '根据项目文件夹创建。模型是脚本，命令和测试都会真正运行。',
    id: '学生的作答记在 id 和标题下，开课后请不要再改。',
    task: '用户交给智能体的任务。',
    tasks: {
      fail: (command) => `运行“${command}”时测试没有通过。请找出原因并修复，不要改动测试。`,
      pass: (command) =>
        `请用“${command}”运行测试，告诉我是否通过，再指出一种测试没有覆盖的情况。不要修改任何文件。`,
      blocked: () => '请阅读这个项目，用几句话说明它是做什么的、代码是怎样组织的。不要修改任何文件。',
    },
    workspace: '项目的文件，也就是智能体开始时看到的样子。',
    done: '怎样才算“完成”。模型声称完成时，Harness 会亲自运行这条检查。',
    guard: '创建这个文件时它是通过的。等它一开始就失败时，请删掉这一行。',
    protect: '智能体不得改动这些文件。',
    cannotRun:
      '还没有检查：项目自己的测试命令在模拟的工作区里无法运行。\n有了能运行的命令之后，把它写在下面，并去掉这几行开头的 #。',
    noCheck:
      '还没有检查：项目里没有找到测试命令。\n请把下面的例子换成一条任务完成后才会成功的命令，并去掉这几行开头的 #。',
    budget: '真实模型要是迷了路，调用达到这个次数就会被叫停。',
    model:
      '这是占位脚本：它只是看一看就停下，不会完成任务。\n请在这里写自己的步骤，或者用 `turnlab record` 把真实模型的运行录成变体。',
    final: {
      looked: '我列出了文件，没有做任何修改。',
      tested: '我列出了文件，运行了测试，没有做任何修改。',
      handoff: '这只是一段占位脚本，任务还没有做。',
    },
    expect: '占位脚本的结局。改了步骤之后，这里也要跟着改。',
  },
};
