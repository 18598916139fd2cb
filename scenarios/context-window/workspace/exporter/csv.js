export const columns = ['id', 'plan', 'legacy_id'];

export function toRow(customer) {
  return columns.map((name) => customer[name]).join(',');
}

export const countCells = (row) => row.match(/"[^"]*"|[^,]+/g).length;
