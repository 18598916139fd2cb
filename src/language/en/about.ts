import type { About } from '../about.ts';

export const about: About = { name: 'English', locale: 'en', complete: true };
