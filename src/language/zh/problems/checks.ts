import { inLanguage } from '../../../core/text.ts';
import { word } from '../../coded.ts';
import type * as english from '../../en/problems/checks.ts';
import { quote, quoteOutput } from '../../quoting.ts';
import { allOf } from './phrases.ts';

const outcome = ({ ending, reason }: english.Outcome): string =>
  quote(`${ending ?? '任意终态'}${reason ? ` (${reason})` : ''}`);

const obstacles: typeof english.obstacles = {
  noEventFits: ({ selector }) => `没有事件符合 \`${JSON.stringify(selector)}\``,
  shownTooEarly: ({ selector }) => `它要显示的 ${JSON.stringify(selector)} 在提问之后才发生`,
  noResult: '这个调用没有结果',
  turnAlreadyEnded: '提问时回合已经结束了',
  noNextState: '提问之后不再进入别的状态',
  mostEventsRight: '大部分事件都算正确答案',
  sameEventTwice: '两个选择器指向同一个事件',
  edgeNotTaken: ({ from, to }) => `在这条边指定的位置，运行并没有从 ${quote(from)} 进入 ${quote(to)}`,
  noHandoff: '只有终态不是 `completed` 的回合才需要交接',
  goalAlreadyMet: '什么都不改，目标就已经达成',
  solutionMisses: ({ runs }) => {
    const missed = runs.map(
      ({ run, actual, damaged }) =>
        `${quote(run)} 的终态是 ${outcome(actual)}${damaged.length > 0 ? `，还改动了 ${allOf(damaged)}` : ''}`,
    );
    return `按 \`solution\` 设置后，${missed.join('；')}`;
  },
};

const SHARED_ID =
  '学生的作答记在 id 下，两个场景的作答可能混在一起。如果这是同一个场景的修订稿，保留 id 即可；否则请现在就换一个，开课后再改会让学生丢失进度。';
const IF_ON_PURPOSE = '如果这节课就是要演示这个错误，请在上一行加上注释 `# fails on purpose`。';

export const checks: typeof english.checks = {
  templateId: ({ id }) =>
    `很多场景的 id 都是 ${quote(id)}。学生的作答记在 id 下，同名就可能混在一起。请在分享之前换成自己的 id。如果已经开课，改 id 会让学生丢失已有的进度。`,
  idOfLesson: ({ title }) => `课程里的“${inLanguage(title, 'zh')}”也用这个 id。${SHARED_ID}`,
  idOfOtherDraft: ({ title }) => `你的另一份草稿“${inLanguage(title, 'zh')}”也用这个 id。${SHARED_ID}`,
  unreachableStep: ({ id }) =>
    `步骤 ${quote(id)} 永远走不到。请用 \`branch\`、\`next\` 或 \`when\` 指向它，或把它删掉。`,
  secretNowhere: ({ name }) =>
    `密钥 ${quote(name)} 的值不在任何文件或环境变量里，命令找不到它。\`secrets\` 只说明要留意哪些值：请把同一个值写到 \`files\` 或 \`settings.env\` 里。`,
  matcherFitsNoTool: ({ matcher }) =>
    `${quote(matcher)} 匹配不到任何工具，它下面的钩子永远不会运行。在钩子看来，shell 叫 \`Bash\`，补丁叫 \`Edit\` 或 \`Write\`，而且区分大小写。`,
  unusedAgent: ({ name }) =>
    `没有任何步骤把任务委派给智能体 ${quote(name)}。请为它加一个 \`delegate\` 步骤，或把它删掉。`,
  agentAsksForMore: ({ name, key }) =>
    `智能体 ${quote(name)} 得不到这里写的 ${quote(key)}：子智能体只能在上级的范围内收紧设置。请给上级也加上这项设置，或在这里删掉它。`,
  untranslated: ({ text, languages }) => `${quote(text)} 缺少 ${allOf(languages)} 译文。请补上。`,
  untranslatedForModel: ({ text, languages }) =>
    `${quote(text)} 缺少 ${allOf(languages)} 译文。这段文字是给模型读的，请保持原样，把它和译文一起写进顶层的 \`translations\` 列表。`,

  patchFails: ({ printed }) =>
    `这个补丁打不上：${quote(printed)}。请让补丁里的行与走到这一步时的文件一致。如果本来就要它失败，请加上 \`expect: error\`。`,
  wrongEnding: ({ variant, actual, expected }) =>
    `${variant === null ? '运行' : `变体 ${quote(variant)} `}的终态是 ${outcome(actual)}，而不是 ${outcome(expected)}。请逐步查看原因，再修改场景或这条 \`expect\`。`,
  wrongResult: '结果与这一步的 `expect` 不符，此后的讲解都会隐藏。请修改这一步或它的 `expect`。',
  pathStepWithoutNote: ({ id, variant }) =>
    `学习路线经过${variant === null ? '' : `变体 ${quote(variant)} 的`}步骤 ${quote(id)}，却没有任何讲解。请给它加上 \`note\`，或用 \`from\` 略过它。`,
  pathSelectorUnmatched:
    '这次运行里没有符合条件的事件，所以它不起作用。`turnlab run --json` 可以列出实际的事件。',
  unanswerable: ({ id, obstacle }) =>
    `题目 ${quote(id)} 无法作答：${word(obstacles, obstacle)}。请修改题目或脚本。`,
  quotesItsAnswer: ({ id, quoted }) =>
    `题目 ${quote(id)} 引用了 ${quote(quoted)}，而只有正确答案的调用里有这段文字，对一对字面就能答对。请改问这次调用起了什么作用。`,
  checkAlreadyPasses: ({ command }) =>
    `检查 ${quote(command)} 一开始就能通过，证明不了任务已经完成。请让它一开始是失败的。如果它只是防止改坏已有功能，请写成 \`{ run: …, guard: true }\`。`,

  programNotSimulated: ({ name, startedBy }) =>
    `${startedBy === null ? `Turnlab 没有模拟 ${quote(name)}` : `${quote(startedBy)} 会调用 ${quote(name)}，但 Turnlab 没有模拟这个程序`}，运行它只会得到 \`command not found\`。请改用 \`node\`、\`npm\`、\`python\`、\`pytest\`、\`git\` 或常见的 shell 工具，也可以在 \`files\` 下写一个脚本 ${quote(`/usr/local/bin/${name}`)} 来代替它。${IF_ON_PURPOSE}`,
  recordedGap: ({ printed }) =>
    `被录制的模型在这里得到了 ${quote(printed)}，这可能只是因为 Turnlab 没有模拟它。如果是这样，请用 \`note\` 告诉学生。在命令的上一行写上 \`# fails on purpose\`，这条警告就不再出现。`,
  outdatedRecording: ({ variant }) =>
    `录制 ${quote(variant)} 之后，任务或文件有过改动，模型当时看到的和学生将看到的已经不一样了。请重新录制；如果改动无关紧要，删掉 \`saw\` 即可。`,
  packageNotSimulated: ({ name }) =>
    `Turnlab 里没有 Python 包 ${quote(name)}，也无法安装。请改用标准库或 pytest，也可以在 \`files\` 下写一个模块 ${quote(`${name}.py`)} 来代替它。${IF_ON_PURPOSE}`,
  featureNotSimulated: ({ printed }) =>
    `这条命令用到了 Turnlab 没有模拟的功能：${quoteOutput(printed)}。它的结果和真实机器上不一样，请换一种写法。${IF_ON_PURPOSE}`,
  scriptNotFound: ({ printed }) =>
    `这条命令找不到要运行的程序：${quoteOutput(printed)}。请把脚本加到 \`files\` 里，或者改正它的路径。${IF_ON_PURPOSE}`,
};
