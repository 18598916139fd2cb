import type { paper as english } from '../en/paper.ts';

export const paper: typeof english = {
  worksheet: '练习卷',
  key: '参考答案',
  name: '姓名',
  task: (task) => `任务：${task}`,
  run: (name) => `版本：${name}`,
  setup: '这次运行的设置',
  soFar: '到目前为止',
  wholeRun: '运行经过',
  state: '接下来进入哪个状态？',
  box: '循环接下来走到哪一步？',
  result: '最后这次调用会得到什么结果？',
  ending: '这个回合会以哪种终态结束？',
  edge: (from, when) => `在下面的情况下，循环从“${from}”去往哪里？${when}`,
  handoff: '为这次运行写一份交接，就当是写给接手的人。',
  gate: '说明这次运行的门禁：运行什么，何时运行，失败时拦下什么。',
  order: '按发生的先后标上序号。',
  mayChange: (keys) => `可以修改：${keys}。`,
  seeDerived: '自测页会从运行中得出完整的参考答案。',
  step: (request, line) => `第 ${request} 步 · ${line}`,
  turn: (turn, line) => `回合 ${turn}，${line}`,
};
