import type { recording as english } from '../en/recording.ts';

export const recording: typeof english = {
  willSend: (url) => `任务内容，以及模型读到的工作区文本，都会发送到 ${url}`,
  staysHere:
    '模型的命令只在 Turnlab 的工作区里运行，不会在这台电脑上执行。按 Ctrl+C 可以停止，已完成的运行会保留。',
  unencrypted: (withKey) =>
    `这个地址不是 https，同一网络里的其他人可以看到这些文本${withKey ? '和你的密钥' : ''}。`,
  leftOut: (keys) => `以下内容指向原脚本里的步骤或审查发现，录制时不会使用：${keys}。`,
  holdsKey: '场景的这个文件里含有 OPENAI_API_KEY 的密钥，学生也会拿到它。请先把密钥删掉。',
  noRoom: (room, most) =>
    `一个场景最多有 ${most} 个变体，这个场景还能再加 ${room} 个。请减小 --runs，或删掉一些变体。`,
  run: (number, runs, model) => `第 ${number} 次运行（共 ${runs} 次），模型：${model}`,
  progress: {
    labels: { report: '汇报', sentBack: '被退回', broken: '回复不完整', compacted: '历史已压缩' },
    retrying: '内容为空、被截断或无法解析，重新请求。',
    byHook: 'Stop 钩子不同意结束。',
    noAnswer: '超时未回复',
    waiting: (why, seconds) => `请求失败（${why}），${seconds} 秒后重试。`,
  },
  saved: (id, ending) => `已保存为 ${id}：${ending}`,
  interrupted: (kept) =>
    kept === 0 ? '已停止。还没有完成的运行，所以没有写入任何文件。' : '已停止。已完成的运行都已保留。',
  replayDiffers: (id) =>
    `${id} 已保存，但回放结果与录制时不同。如果录制期间改过场景，请重新录制；否则这是 Turnlab 的缺陷，请附上文件反馈。`,
  table: {
    run: '运行',
    ending: '终态',
    calls: '调用',
    tokens: 'Token',
    counted: '服务方计数',
    warnings: '警告',
    atLeast: (count) => `至少 ${count}`,
    notGiven: '未提供',
    none: '无',
  },
  wrote: (runs, path) =>
    `已把 ${runs} 次运行写入 ${path}。接下来可以查看回放，给步骤加上 \`note\`，再分享出去：`,
  out: {
    exists: '文件已存在，未作改动。要往里面追加运行，请把它也作为要录制的场景；要覆盖它，请加 --force。',
    inWorkspace: '这个位置在场景的工作区文件夹里，模型会读到它。请换一个工作区之外的文件。',
    notYaml: '录制结果要写入场景文件。请给 --out 一个以 .yaml 结尾的文件名。',
    rescued: (file, other) =>
      `${file} 在运行期间被改动，现在或者无法加载，或者任务和文件变了，或者少了刚保存的运行，所以没有动它。全部运行改为写入 ${other}。`,
  },
};
