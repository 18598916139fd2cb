import { usePreferences } from '../storage/preferences.ts';
import { writtenIn, type Language } from './entry.ts';

const en = {
  lede: 'The words of the course in English and Chinese, with short notes on putting them to use.',
  search: 'Search in English or Chinese',
  topics: 'Topics',
  terms: 'Terms',
  notes: 'Notes',
  related: 'See also',
  watch: 'See it in a run:',
  source: 'Source',
  fullEntry: 'Open in the glossary',
  found: (count: number): string => (count === 1 ? '1 entry found' : `${count} entries found`),
  nothing: 'Nothing matches. Try fewer or shorter words.',
  showAll: 'Show everything',
  unknown: (id: string): string => `The glossary has no entry called “${id}”. Try searching for it.`,
  bases: {
    documented: 'Documented',
    observed: 'Observed',
    source: 'Read in the source',
    teaching: 'Our teaching model',
  },
};

const zh: typeof en = {
  lede: '课程用到的术语，中英对照，另附简短的实践笔记。',
  search: '用中文或英文搜索',
  topics: '主题',
  terms: '术语',
  notes: '笔记',
  related: '另见',
  watch: '在运行中查看：',
  source: '来源',
  fullEntry: '在术语表中查看',
  found: (count) => `找到 ${count} 条`,
  nothing: '没有找到。试试少写几个词，或换个更短的说法。',
  showAll: '显示全部',
  unknown: (id) => `术语表里没有“${id}”这一条，可以试着搜索一下。`,
  bases: { documented: '官方文档', observed: '实测', source: '见于源码', teaching: '教学模型' },
};

/** The glossary brings its own words, so that the first screen need not download them. */
export function useGlossaryWords(): typeof en & { language: Language } {
  const language = usePreferences((preferences) => writtenIn(preferences.language));
  return { ...{ en, zh }[language], language };
}
