export function total(csv) {
  const rows = csv.trim().split('\n');
  return rows.reduce((sum, row) => sum + row.split(',')[1], 0);
}
