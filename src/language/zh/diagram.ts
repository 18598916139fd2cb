import type { diagram as english } from '../en/diagram.ts';

export const diagram: typeof english = {
  node: '状态',
  edge: '状态转移',
  transition: (from, to) => `从“${from}”到“${to}”`,
  picture: '这张图只供查看，不能编辑。同样的内容见“各状态的文字说明”。',
  attribution: 'React Flow，绘制这张图所用的库',
};
