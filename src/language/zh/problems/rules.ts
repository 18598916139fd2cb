import type { rules as english } from '../../en/problems/rules.ts';
import { quote } from '../../quoting.ts';
import { anyOf, suggest } from './phrases.ts';

const instead = (found: string | null): string =>
  found === null ? '但规则到这里就结束了' : `实际却是 ${quote(found)}`;

export const rules: typeof english = {
  notARule: ({ written }) =>
    `${quote(written)} 还不是一条规则。规则要列出命令开头的几个词，再说明遇到这样的命令时怎么处理，例如 \`prefix_rule(pattern=["git", "push"], decision="forbidden")\`。`,

  codeInRules: ({ found }) =>
    `这里应当是 \`(\`，${instead(found)}。规则的参数只能直接写出，不支持变量和循环。`,
  stringExpected: ({ found }) =>
    `这里应当是字符串，${instead(found)}。每个词都要放在成对的半角引号里，例如 \`"git"\`，不能用中文引号。`,
  commaExpected: ({ closer, found }) =>
    `这里应当是半角逗号或右括号 \`${closer}\`，${instead(found)}。缺了就补上；如果写成了全角符号，请改成半角。`,

  hostExecutableRule: '模拟环境不支持 `host_executable`，请删掉它。在这里，绝对路径总是按程序名来匹配规则。',
  networkRule: '模拟环境不支持 `network_rule`。请把允许访问的域名列在 `settings.network` 下。',
  unknownFunction: ({ name, suggestion }) => `未知的函数 ${quote(name)}。${suggest(suggestion)}`,
  unnamedArgument: ({ names }) => `请写出这个参数的名字：${anyOf(names)}。`,
  unknownArgument: ({ name, suggestion }) => `未知的参数 ${quote(name)}。${suggest(suggestion)}`,
  repeatedArgument: ({ name }) => `${quote(name)} 写了两次。请只保留一个。`,

  noPattern: '这条规则没有写要匹配的命令。请补上，例如 `pattern=["git", "push"]`。',
  emptyPattern: '`pattern` 是空的。请至少写一个词。',
  emptyAlternatives: '可选词的列表是空的。请至少写一个词。',
  listForString: '这里应当是字符串，不是列表。请去掉方括号。',
  stringForList: '这里应当是列表，例如 `["git", "push"]`。请加上方括号。',
  unknownDecision: ({ written }) =>
    `\`decision\` 不能是 ${quote(written)}。请使用 \`allow\`（允许）、\`prompt\`（先询问）或 \`forbidden\`（禁止）。`,
  blankJustification: '`justification` 是空的。请写上理由，或把它删掉。',

  emptyExample: '这个示例是空的。请写一条命令，或把它删掉。',
  unclosedExample: '这个示例里有引号没有闭合。请补上。',
  exampleMatches: ({ command }) =>
    `示例 ${quote(command)} 写在 \`not_match\` 里，却能被这条规则匹配。请修改 \`pattern\` 或示例。`,
  exampleDoesNotMatch: ({ command }) =>
    `示例 ${quote(command)} 写在 \`match\` 里，却不能被这条规则匹配。请修改 \`pattern\` 或示例。`,

  spacesInWord: '一对引号里写了好几个词，这条规则永远匹配不上。请给每个词单独加引号。',
};
