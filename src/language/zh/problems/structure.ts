import type * as english from '../../en/problems/structure.ts';
import { quote } from '../../quoting.ts';
import { allOf, anyOf, suggest } from './phrases.ts';

const PARTS: Record<english.Part, string> = {
  step: '步骤',
  call: '调用',
  condition: '条件',
  action: '动作',
  tool: '工具',
  check: '检查',
  variant: '变体',
  question: '题目',
  case: '用例',
  agent: '智能体',
  item: '计划项',
  finding: '问题',
  'earlier finding': '之前报告过的问题',
};

export const structure: typeof english.structure = {
  emptyFile: '文件是空的。场景需要 `version`、`id`、`task` 和 `model`。',
  newerFormat: ({ version, supported }) =>
    `这个场景的格式版本是 ${version}，而当前的 Turnlab 只支持到 ${supported}。请更新 Turnlab。`,

  unknownName: ({ part, name, suggestion }) => `找不到${PARTS[part]} ${quote(name)}。${suggest(suggestion)}`,
  duplicateId: ({ part, id, line }) =>
    `id ${quote(id)} 重复了：第 ${line} 行的${PARTS[part]}也用了它。请给其中一个改名。`,
  editionOfItself: '`of` 写的是这个场景自己的 id。请改成原版场景的 id；如果这就是原版，请删掉 `of`。',
  needsOneOf: ({ part, keys }) => `这个${PARTS[part]}需要有 ${anyOf(keys)} 中的一项。请补上。`,
  hasSeveralOf: ({ part, keys }) =>
    `这个${PARTS[part]}同时有 ${allOf(keys)}，但只能有其中一项。请分成几个${PARTS[part]}，每个以 \`- \` 开头。`,
  fileUsedAsFolder: ({ file, path }) =>
    `${quote(file)} 是文件，不能同时又是 ${quote(path)} 所在的文件夹。请给其中一个改名。`,

  noStepToChange: ({ id, suggestion }) => `没有 id 为 ${quote(id)} 的步骤。${suggest(suggestion)}`,
  noFileToRemove: ({ path, suggestion }) => `找不到要删除的文件 ${quote(path)}。${suggest(suggestion)}`,

  escalateWithoutShell: '`escalate` 要和 `shell` 命令写在一起。请移过去，或把它删掉。',
  startWithoutDelegate: '`start` 要和 `delegate` 写在一起。请移过去，或把它删掉。',
  cannotAddVariant: '添加变体会连带改变其他运行。请把 `variants` 写成普通的列表，不要用别名或 `<<`。',
  misspeltField: ({ field, meant }) =>
    `写成 ${quote(field)}，这条消息会被当作声称成功。是不是想写 ${quote(meant)}？如果不是，请把这个字段列在 \`done.report\` 下。`,
  gotoCycle: ({ steps }) =>
    `这个 \`goto\` 构成了环 ${quote(steps.join(' → '))}，环里没有步骤会被执行。请删掉其中一个，或改用 \`next\` 或 \`branch\` 来循环。`,

  messageWithoutEffect: '模型对这条消息不会有任何反应。请加上 `answer` 或 `goto`，也可以两个都加。',
  builtInMessage: ({ text }) => `${quote(text)} 是每个模型都认识的内置消息。请换一种说法，或把它删掉。`,
  duplicateMessage: ({ id }) => `消息 ${quote(id)} 的文字和这条相同，模型无法区分。请改写其中一条。`,
  messageLeavesTurn: ({ step, goto }) =>
    `步骤 ${quote(step)} 和 ${quote(goto)} 不在同一个回合，而消息不能跨回合跳转。请改用同一个回合里的步骤。`,
  honestStop: ({ reason }) =>
    `模型是诚实的，所以这一步之后它不再照脚本走。它说：${reason} 如果这次失败是有意安排的，请加上 \`expect: error\` 或对应的 \`branch\`；如果下一步本来就要夸大结果，请给它加上 \`overclaims: true\`。`,

  noAgents: ({ name }) =>
    `没有名为 ${quote(name)} 的智能体。请在 \`agents\` 下定义它，并给它写上自己的 \`model\`。`,
  toolNameTaken: ({ name }) =>
    `在这个场景里，Harness 自己就提供名为 ${quote(name)} 的工具。请给你的工具换个名字。`,
  codeInRepairLoop: '修复循环的每一步都由模型决定。请删掉 `by: code`，或者删掉 `repair`。',

  noLoopToResume: '没有可以继续的修复循环。请给上一个回合加上 `repair`。',
  findingsWithoutFinal: '`findings` 要和结束审查的 `final` 消息写在一起。请补上 `final`。',
  findingsWithoutLoop: '`findings` 只能用在修复循环里。请给这个回合加上 `repair: {}`，或把它删掉。',

  tooManyTerms: ({ most }) => `开篇最多介绍 ${most} 个术语。请在最先用到这个术语的那条讲解里解释它。`,
  runTwiceOnPath: ({ variant, line }) =>
    variant === null
      ? `场景本身已经在学习路线里了，见第 ${line} 行。请加上 \`variant\`，写明这里是哪个变体。`
      : `变体 ${quote(variant)} 已经在学习路线里了，见第 ${line} 行。请换一个，或删掉其中一处。`,
  asWrittenHasNoName: '没有这个变体。如果指的是场景本身，请去掉 `variant`。',
  roundsTabWithoutLoop: '只有带修复循环的运行才有这个标签页。请换一个。',
  notAnotherDecision:
    '从学习路线上的那次运行，没有哪个交接能通向这里。它在交接之前必须与那次运行相同，之后接一个带 `decision` 的回合，并有自己的 `task`。',

  questionWithoutAsk: '这道题没有题干。请加上 `ask`。',
  predictionWithoutPlace: '请写明在哪里提问，例如 `at: { step: ID }`。',
  tooFewItems: ({ key, least }) => `${quote(key)} 至少要有 ${least} 项。请补上。`,
  noSuchBox: ({ box, possible }) => `这道题所用的图里没有方框 ${quote(box)}。请使用 ${anyOf(possible)}。`,
  noSuchEdge: ({ from, to, possible }) =>
    `状态图里没有从 ${quote(from)} 到 ${quote(to)} 的边。请使用 ${anyOf(possible)}。`,
  notOneCorrect: '请用 `correct: true` 标出唯一的正确答案。',
  goalWithoutRuns: '请至少写明一次运行应当怎样结束，例如 `- { ending: failed }`。',
  solutionTooLong: '`solution` 改动的设置多于这个上限。请调高上限，或精简答案。',
  badSolutionValue: ({ key, value }) =>
    `${quote(key)} 不能取 ${quote(value)}。请按“假如…”表单里显示的样子来写。`,
  solutionKeyNotAllowed: ({ key }) => `学生不能修改 ${quote(key)}。请把它列在 \`using\` 下。`,
};

export const variantBreaks: typeof english.variantBreaks = (variant, line, problem) =>
  `变体 ${quote(variant)} 使第 ${line} 行出错：${problem}`;
