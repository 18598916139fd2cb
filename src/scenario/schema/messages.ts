import type { z } from 'zod';
import { keys, listOf, name, nonBlankText } from './values.ts';

export const message = keys('message', {
  text: nonBlankText,
  during: listOf(name).optional(),
  answer: nonBlankText.optional(),
  goto: name.optional(),
});

export type WrittenMessage = z.output<typeof message>;
