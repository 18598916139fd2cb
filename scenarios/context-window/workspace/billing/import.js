import { columns } from '../exporter/csv.js';

if (!columns.includes('legacy_id')) {
  console.error('The export has no legacy_id, so no invoice can be matched to a customer.');
  process.exit(1);
}
