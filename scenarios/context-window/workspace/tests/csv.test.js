import { expect, test } from 'vitest';
import { columns, countCells, toRow } from '../exporter/csv.js';

test('a comma in a value does not add a cell', () => {
  const row = toRow({ id: 1, plan: 'basic', legacy_id: 'A-1,B-2' });
  expect(countCells(row)).toBe(columns.length);
});
