import type { z } from 'zod';
import { LESSON_TABS } from '../lesson.ts';
import { selector } from './quiz.ts';
import { keys, listOf, nonBlankText, oneOf, slug } from './values.ts';

const narratedRun = keys('pathRun', {
  variant: slug.optional(),
  notes: listOf(keys('pathNote', { at: selector, note: nonBlankText })).nullish(),
  showed: nonBlankText,
});

const pathRun = keys('pathRun', {
  ...narratedRun.shape,
  title: nonBlankText.optional(),
  watch: nonBlankText,
  from: selector.optional(),
  tab: oneOf(LESSON_TABS).optional(),
  otherDecisions: listOf(narratedRun).nullish(),
});

export const lesson = keys('lesson', {
  opening: nonBlankText,
  terms: listOf(keys('term', { term: nonBlankText, means: nonBlankText })).nullish(),
  path: listOf(pathRun),
  recap: nonBlankText,
  asWritten: nonBlankText.optional(),
});

export type WrittenLesson = z.output<typeof lesson>;
export type WrittenNarratedRun = z.output<typeof narratedRun>;
