import type { python as english } from '../en/python.ts';

export const python: typeof english = {
  downloading: '正在下载 Python',
  arrived: (done, size) => `${done} / ${size} MB`,
  started: (size) => `正在下载 Python，共 ${size} MB。用到它的命令会等下载完成后再运行。`,
  waiting: '正在等待 Python…',
  failed: 'Python 下载失败。',
  problems: {
    unreachable: '连不上本站，请检查网络。',
    missing: '本站没有返回这个文件。如果重试无效，请刷新页面。',
    incomplete: '文件没有下载完整，请检查网络。',
    stalled: '下载卡住了，请检查网络。',
  },
  kept: '当前位置已保留。',
  stopWaiting: '不再等待',
  offline: {
    notSaved: 'Python 还需要联网。',
    save: (size) => `把 Python 也存下来（${size} MB）`,
    saved: 'Python 也已保存。',
    refused: '浏览器的存储空间不够，没能保存 Python。',
  },
};
