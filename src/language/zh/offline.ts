import type { offline as english } from '../en/offline.ts';

export const offline: typeof english = {
  saved: {
    course: '现在断网也能学习本课程。',
    tools: '现在断网也能使用课程、工作室和班级页面。',
  },
  toolsNotSaved: {
    onOpening: '工作室和班级页面还需要联网，打开其中一个，两个都会存下来。',
    onUpdate: '工作室和班级页面还需要联网。要存下它们，请先打开其中一个，再回到这里更新副本。',
  },
  notSaved: {
    waiting: '等网络空闲时，会自动保存一份离线副本。',
    held: '浏览器开启了省流量模式，所以没有保存离线副本。',
    saving: '正在保存离线副本…',
    failed: '离线副本没能保存，请检查网络和存储空间。',
  },
  notUpdated: '浏览器开启了省流量模式，离线副本不会自动更新。',
  updating: '正在更新离线副本…',
  saveNow: '立即保存',
  saveAnyway: '仍然保存',
  updateNow: '立即更新',
};
