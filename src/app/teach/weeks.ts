/** The weekly plans. Their one source is `docs/weeks/`, where `3.md` is English and `3.zh.md` Chinese. */
import type { Language } from '../../language/registry.ts';
import { TEACH } from '../routing/route.ts';

const FILES = import.meta.glob<string>('../../../docs/weeks/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The plans link to the address of `npm start`, so that their links also work where they are read as docs. */
const LOCAL_SITE = 'http://127.0.0.1:4710/';

export interface Week {
  number: number;
  /** The first heading, after "Week 1:". */
  topic: string;
  /** The paragraph under it. */
  summary: string;
  /** The rest, as Markdown. */
  body: string;
}

/** A week that the language lacks is in English. */
export function weeksIn(language: Language): Week[] {
  const weeks: Week[] = [];
  for (let number = 1; ; number++) {
    const path = `../../../docs/weeks/${number}`;
    const text = FILES[`${path}.${language}.md`] ?? FILES[`${path}.md`];
    if (text === undefined) return weeks;
    const [heading = '', summary = '', ...rest] = text.split(/\r?\n\r?\n/);
    weeks.push({ number, topic: heading.replace(/^.*?[:：] ?/, ''), summary, body: rest.join('\n\n') });
  }
}

export const weekLink = (number: number): string => `${TEACH}?week=${number}`;

/** A plan's link as an address on this site, wherever that is served. `null` if it leads elsewhere. */
export const onThisSite = (link: string): string | null =>
  link.startsWith(`${LOCAL_SITE}#/`) ? link.slice(LOCAL_SITE.length) : null;
