import { columns, countCells, toRow } from './csv.js';
import { customers } from './customers.js';

let failed = 0;
for (const customer of customers) {
  const row = toRow(customer);
  const fits = countCells(row) === columns.length;
  if (!fits) failed++;
  console.log(`row ${customer.id} ${fits ? 'ok' : `has too many cells: ${row}`}`);
}
console.log(`${failed} of ${customers.length} rows failed`);
process.exit(failed > 0 ? 1 : 0);
