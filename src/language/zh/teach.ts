import type { teach as english } from '../en/teach.ts';

export const teach: typeof english = {
  lede: '老师要用的都在这里：备课、课堂演示、收作业，以及编写自己的课。',
  plans: {
    title: '每周教案',
    text: '每周一页，可以打印，也可以直接照着讲。时间都是估计值，还没有在课堂上试过。',
    week: (number) => `第 ${number} 周`,
    all: '各周教案',
    print: '打印',
    missing: (weeks) => ['没有这一周的教案', `教案只有第 1 周到第 ${weeks} 周。`],
  },
  lecture: {
    title: '课堂演示',
    presenter: '放大字号，方便投影。可以用翻页笔逐步播放。',
    questions: ['显示题目', '关掉之后，播放器不再停下来让人预测，课程页也不再列出自测。'],
    here: '这两项只对这个浏览器生效。',
  },
  class: {
    title: '你的班级',
    pack: ['打包课程', '选好要教的课，导出成单个 HTML 文件、SCORM 课件包或练习卷。'],
    results: ['查看成绩', '把学生交来的文件拖进来，看看他们错在哪里。'],
    grade: ['实验评分', '重新运行每个学生的代码，并下载成绩。'],
  },
  own: {
    title: '自己的材料',
    studio: ['工作室', '编写一课或一个实验，也可以复制现成的来改。草稿都在这里。'],
    repository: ['导入代码仓库', '把项目文件夹拖进工作室，就能生成一个场景。'],
    transcript: ['演示真实智能体的日志', '逐步查看 Codex、Claude Code 等智能体的一次会话。'],
    record: '想在课堂上回放真实模型，先用 `turnlab record` 录制一次。',
  },
};
