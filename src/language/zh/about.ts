import type { About } from '../about.ts';

export const about: About = { name: '中文', locale: 'zh-CN', complete: true };
