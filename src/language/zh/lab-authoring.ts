import type { labAuthoring as english } from '../en/lab-authoring.ts';

const ROLES = { solution: '参考答案', right: '正确的智能体', wrong: '错误的智能体', starter: '起始代码' };

export const labAuthoring: typeof english = {
  agent: ({ role, name, language }) => `${ROLES[role]}${name && `“${name}”`}（${language}）`,
  passesAll: (cases) => `通过了全部 ${cases} 个用例`,
  passes: (id) => `通过了 ${id}`,
  fails: (ids) => `没通过 ${ids}`,

  keptBack: ({ id, cases, solution, trials }) =>
    `${id} 中不给学生看的内容已经去掉：${[
      cases > 0 ? `${cases} 个私有用例` : '',
      solution ? '参考答案' : '',
      trials > 0 ? `${trials} 个用来验证用例的智能体` : '',
    ]
      .filter((part) => part !== '')
      .join('、')}。`,
  studentsFile: '这个文件是学生版，不含你写的注释，也不能用私有用例评分。请保留你自己的文件，评分时用它。',
  studentsFileUse: '这是学生版。要交给其他教师，请用工作室里的“下载”。',
  linkCarries: '链接里带着这个实验的学生版，不会上传任何内容。',
};
