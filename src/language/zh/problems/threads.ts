import type { threads as english } from '../../en/problems/threads.ts';
import { quote } from '../../quoting.ts';

const USE_ORIGINAL = '请改用原文件，或重新保存一份。';

export const threads: typeof english = {
  notSavedThread: '这不是线程存档，或者文件不完整。可以用 `turnlab run --save` 生成一份。',
  newerThread: ({ version, newest }) =>
    `这份线程存档是第 ${version} 版，当前的 Turnlab 最高只能读第 ${newest} 版。请升级 Turnlab。`,
  changedThread: `这份线程存档在保存后被改动过。${USE_ORIGINAL}`,
  damagedThread: ({ place }) => `这份线程存档已损坏：${quote(place)} 缺失或取值不对。${USE_ORIGINAL}`,
  unknownInThread: ({ place }) =>
    `线程存档里有不认识的键 ${quote(place)}。如果它由更新的版本保存，请升级 Turnlab；否则请改用原文件。`,
  threadFinished: '这个线程已经跑完了场景里的所有回合。请在 `turns` 下再加一个，或用 `--turns` 提前保存。',
};
