import type { ruleHelp as english } from '../en/rule-help.ts';
import { code } from '../rich.ts';

export const ruleHelp: typeof english = {
  atLine: (line, message) => `第 ${line} 行：${message}`,
  faults: {
    notARule: (line) =>
      `${code(line)} 还不是一条规则。规则要列出命令开头的几个词，再说明遇到这样的命令时怎么处理。`,
    name: () => `这里的每条规则都要以 ${code('prefix_rule(')} 开头。`,
    quotes: () => `每个词都要用半角引号括起来，例如 ${code('"git"')}，不能用中文引号。`,
    punctuation: () => '少了逗号或右括号。各项之间要用半角逗号隔开，每个括号都要闭合。',
    pattern: () => `规则必须写明要匹配的词，至少一个，例如 ${code('pattern=["git", "push"]')}。`,
    brackets: () =>
      `一组词要放在方括号里，例如 ${code('["git", "push"]')}；${code('decision')} 和 ${code('justification')} 则不加方括号。`,
    argument: () =>
      `规则里只能有 ${code('pattern')}、${code('decision')}、${code('justification')}、${code('match')} 和 ${code('not_match')} 这几项，每项都要写出名字，且只写一次。`,
    decision: () =>
      `${code('decision')} 只能是 ${code('"allow"')}（允许）、${code('"prompt"')}（先询问）或 ${code('"forbidden"')}（禁止）。`,
    justification: () => `${code('justification')} 是空的。请写上理由，或把它删掉。`,
    example: () =>
      `有一个示例对不上。示例必须是完整的命令：${code('match')} 里的要能被这条规则匹配，${code('not_match')} 里的则不能。`,
    spaces: () => '一对引号里写了好几个词，这条规则永远匹配不上。请给每个词单独加引号。',
  },
  example: '正确的规则是这样写的：',
  didYouMean: '你是不是想这样写？',
  thisForbids: '要禁止它，可以这样写：',
  use: '改成这条规则',
  write: { forbidden: '禁止它', prompt: '先询问', allow: '允许它' },
};
