import { expect, test } from 'vitest';
import { foundIn } from '../../../learning/grading/found-files.ts';
import { readResultFile, writeProgressFile } from '../../../learning/progress-file.ts';
import type { ResultFile } from '../../../learning/results/handed-in.ts';
import { carryOver } from './carry-over.ts';

function handedIn(path: string, student: string) {
  const text = writeProgressFile({}, student);
  const result = readResultFile(text);
  if (typeof result === 'string') throw new Error(result);
  const file: ResultFile = { file: path, ...result };
  return { file, given: { path, files: foundIn(path, new TextEncoder().encode(text)) } };
}

test('a file that was left out is not graded, though another has its name, and a moved one is named', () => {
  const [ann, bo, cy] = [handedIn('a.json', 'Ann'), handedIn('a.json', 'Bo'), handedIn('c.json', 'Cy')];
  const decisions = new Map<ResultFile, number | 'left_out'>().set(ann.file, 'left_out').set(cy.file, 1);
  expect(carryOver([ann.given, bo.given, cy.given], decisions)).toEqual({
    kept: [bo.given, cy.given],
    leftOut: ['a.json'],
    regrouped: ['c.json'],
  });
});
