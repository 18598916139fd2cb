import type { steering as english } from '../en/steering.ts';

export const steering: typeof english = {
  names: {
    change: (key, value) => `${key}：${value}`,
    edited: '已修改',
    edit: (file) => `修改了 ${file}`,
    interrupt: '中断',
    take_seat: '扮演模型',
    hand_back: '交还脚本',
    atStep: (act, step) => `${act}（第 ${step} 步）`,
    moves: (count) => `${count} 次回复`,
  },
  runs: {
    title: '这个场景的各个版本',
    recorded: '录制自真实模型',
    written: '讲师编写的',
    yours: '你的分支',
    none: '还没有。试试“假如…”、修改文件或扮演模型：每一样都会生成一个分支，原来的版本不受影响。',
    open: '尚未走完',
    save: '另存为场景',
    forget: '删除这个分支',
    unsaved: '这个浏览器没法保存分支。要留住某个分支，请复制它的链接。',
    compare: '对比终态',
    map: '终态地图',
    tooLong: '这样一来链接会长得没法分享，所以没有执行。请把改动缩小一些。',
  },
  whatIf: {
    button: '假如…',
    lines: {
      checks: '每行一条命令',
      scope: '任何文件；或每行一个路径',
      protect: '已有的测试；或每行一个路径',
      unprotected: '目前没有。每行一个路径',
      unreadable: '没有；或每行一个路径',
    },
    network: { false: '不许联网', listed: '仅限名单', true: '任何主机' },
    domains: '可以连接的主机',
    domainsHelp: '只写主机名，用逗号分隔，不要带 https:// 或路径',
    globs: '路径里可以用通配符：docs/** 表示 docs 下的所有文件，* 表示名字里的任意一段。',
  },
  edit: { cancel: '取消' },
  afterMessage: '你的消息已送达模型',
  seat: {
    take: '扮演模型',
    modes: { shell: '命令', patch: '补丁', final: '最终消息' },
  },
};
