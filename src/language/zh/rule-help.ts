import type { ruleHelp as english } from '../en/rule-help.ts';
import { rules } from './problems/rules.ts';

export const ruleHelp: typeof english = {
  atLine: (line, message) => `第 ${line} 行：${message}`,
  mistakes: rules,
  howTo:
    '每行写一条规则，也可以不写。下面这条禁止以“git push”开头的命令。decision 还可以是 "prompt"（先询问）或 "allow"（允许）。',
  example: '正确的规则是这样写的：',
  didYouMean: '你是不是想这样写？',
  thisForbids: '要禁止它，可以这样写：',
  use: '改成这条规则',
  write: { forbidden: '禁止它', prompt: '先询问', allow: '允许它' },
};
