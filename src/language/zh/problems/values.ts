import { word } from '../../coded.ts';
import type * as english from '../../en/problems/values.ts';
import { quote, quoteKeys, type ValuePath } from '../../quoting.ts';
import { anyOf, IN_QUOTES, spaceAfter, spaceBefore, suggest } from './phrases.ts';

const expectations: typeof english.expectations = {
  text: '文字',
  translatedText: '文字，或按语言分开的映射（例如 `{ en: …, zh: … }`）',
  originalAndTranslation: '模型读到的原文加上它的译文（例如 `{ en: It is urgent., zh: 很紧急。 }`）',
  translatedTextOrList: '文字、文字的列表，或按语言分开的映射（例如 `{ en: …, zh: … }`）',
  textOrList: '文字或文字的列表',
  texts: '文字的列表',
  fileText: "文件的内容（写在 `|` 下面，另起几行；空文件写 `''`）",
  shortEnough: ({ most }) => `不超过 ${most} 个字符的文字`,
  oneOf: ({ words }) => anyOf(words),
  wholeNumber: ({ least, most }) =>
    `${most === null ? `不小于 ${least}` : `从 ${least} 到 ${most}`} 的整数（只写数字）`,
  dollars: '美元金额（例如 `0.25`）',
  date: '日期（例如 `2026-03-01`）',
  time: '带单位的时间（例如 `500ms`、`90s`、`8m` 或 `1h 30m`）',

  slug: '由字母、数字、`-`、`_` 和 `.` 组成的名字（例如 `login-timeout`）',
  variableName: '由字母、数字和 `_` 组成的变量名',
  toolName: '由字母、数字、`_`、`-` 和 `.` 组成的名字',
  skillName: '由字母、数字、`_` 和 `-` 组成的名字',
  language: '语言代码（例如 `en` 或 `zh`）',
  domain: '不带 `https://` 和路径的域名（例如 `example.com`）',
  host: '不带 `https://` 和路径的主机名（例如 `example.com`）',
  pagePath: '以 `/` 开头的路径',

  list: '列表（写成 `[a, b]`，或在每项前加 `- `）',
  steps: '步骤的列表（每步以 `- ` 开头，例如 `- final: Done.`）',
  keys: ({ examples }) => `映射（键可以是 ${anyOf(examples)} 等）`,
  translations: '从语言到文字的映射',
  variables: '从变量名到值的映射',
  files: '从路径到文件内容的映射',
  pages: '从路径到页面的映射',
  hosts: '从主机名到页面的映射',
  tools: '从名字到工具的映射',
  messages: '从 id 到消息的映射',
  skills: '从名字到技能的映射',
  agents: '从名字到智能体的映射',
  secrets: '从名字到值的映射',
  planItem: '文字，或 `{ todo: … }`、`{ doing: … }`、`{ done: … }` 之一',
  seconds: ({ most }) => `不带单位的秒数（大于 0，不超过 ${most}）`,
  settingValues: '从设置名到值的映射',
  stepChanges: '从步骤 id 到改动内容的映射',
  jsonSchema: '写成映射的 JSON Schema',

  network: '`true`、`false` 或域名的列表（例如 `[example.com]`）',
  check: '一条命令，或带有 `run` 的映射',
  validator: '一条命令，或 `{ run, for }`',
  escalation: '一个理由，或 `true`',
  finalMessage: '文字，或带有 `text` 的映射',
  stepResult: '一种结果状态，或 `{ status, sees }`',
  page: '文字，或 `{ status, body, takes }`',
  hostPages: '文字，或从路径到页面的映射',
  skill: '文字，或 `{ description, text }`',
  guardianAnswer: '`allow`、`deny` 或 `{ answer, rationale }`',
  labValue: '`word`、整数范围（例如 `3..6`），或一组候选值（例如 `[rm, mv]`）',
  valid: '这个键能接受的值',
};

const mustBe = (expected: english.Expectation): string =>
  `必须是${spaceBefore(word(expectations, expected))}`;

const flaws: typeof english.flaws = {
  mustBe: ({ expected }) => `${mustBe(expected)}。`,
  mustBeButIs: ({ expected, written }) => `${mustBe(expected)}，现在却是 ${quote(written)}。`,
  misspeltWord: ({ written, meant }) => `不能是 ${quote(written)}。是不是想写 ${quote(meant)}？`,
  blank: '是空的。请写上内容。',
  noTranslations: '是空的。请写上文字。',
  oneLanguage: '需要两种语言。请先写模型读到的原文，再写译文，例如 `{ en: It is urgent., zh: 很紧急。 }`。',
  noCalls: '是空的。请至少列出一个调用，或改用 `final`。',
  noSteps: '里没有步骤。请添加一个，例如 `- final: Done.`。',
  curlyQuotes: '用了中文引号，它们会成为命令的一部分。请删掉，或改用半角引号。',
  noUnit: ({ number }) =>
    `只有数字，没有单位。秒请写 ${quote(`${number}s`)}，分钟请写 ${quote(`${number}m`)}。`,
  rangeBackwards: ({ least, most }) => `的范围写反了。请把较小的数写在前面：${quote(`${most}..${least}`)}。`,
  badMatcher: '不是 Turnlab 能运行的正则表达式。请写工具名（如 `Edit|Write`），或者用 `"*"` 表示全部。',
  negatedGlob: '以 `!` 开头，但这份清单不支持例外。请只列出需要设为不可读的文件。',
  builtInTool: '是内置工具的名字。请换一个。',
  onlyTrue: '只能是 `true`。如果不想中断回合，请删掉这个动作。',
  reservedId: '不能是 `index`，场景列表已经用了这个名字。请换一个。',

  fileGivenTwice: '指向的文件已经写过了。请只保留一个。',
  controlCharacter: '含有控制字符。文件夹之间请用 `/` 分隔。',
  pathTooDeep: ({ most }) => `超过了 ${most} 层文件夹的上限。请缩短路径。`,
  namesDrive: '带有盘符，而模拟的机器没有盘符。请写成 `src/app.ts` 这样的路径。',
  namesFolder: '是文件夹。请写其中的一个文件，例如 `.gitkeep`。',
  leavesWorkspace: '越出了工作区。工作区之外的文件请写绝对路径，例如 `/srv/notes.txt`。',
  reservedName: '是 JavaScript 保留的名字。请换一个。',
};

function nameOf(path: ValuePath): string {
  if (path.length === 0) return '场景';
  return typeof path.at(-1) === 'number' ? `${subject(path.slice(0, -1))}的这一项` : quoteKeys(path);
}

const subject = (path: ValuePath): string => spaceAfter(nameOf(path));

const COMMA_ENDS_VALUE = '在 `{ }` 里，逗号表示一个值结束：含逗号的文字请加引号。';

export const values: typeof english.values = {
  unknownKey: ({ path, key, afterComma, suggestion }) =>
    `${path.length > 0 ? `${subject(path)}里有` : ''}未知的键 ${quote(key)}。${afterComma ? COMMA_ENDS_VALUE : suggest(suggestion)}`,
  badKey: ({ path, key, afterComma, flaw }) =>
    `${subject(path)}里的键 ${quote(key)} ${word(flaws, flaw)}${afterComma ? COMMA_ENDS_VALUE : ''}`,
  badValue: ({ path, flaw }) => subject(path) + word(flaws, flaw),
  missingKey: ({ path, expected }) => `缺少${spaceBefore(nameOf(path))}。请补上，它${mustBe(expected)}。`,
  noValue: ({ path, expected, afterComma }) =>
    `${subject(path)}没有值。${afterComma ? COMMA_ENDS_VALUE : `它${mustBe(expected)}。`}`,
  wrongKind: ({ path, expected, found, mayBeText }) =>
    `${subject(path)}${mustBe(expected)}，现在却是${found === 'list' ? '列表' : '映射'}。${mayBeText ? `如果括号或冒号是文字的一部分，${IN_QUOTES}` : ''}`,

  overrideSyntax: '请写成“键=值”，例如 `--set budgets.toolCalls=4`。',
  overrideNotAllowed: ({ key }) =>
    `不能在这里设置 ${quote(key)}。选择变体请用 \`--variant\`，设置文件请写 \`files.PATH\`。`,
  overrideBadPath: ({ file, flaw }) => `${quote(file)} ${word(flaws, flaw)}`,
  overrideNoItem: ({ key, suggestion }) => `列表里没有 ${quote(key)} 这一项。${suggest(suggestion)}`,
};
