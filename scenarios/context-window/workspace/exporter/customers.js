// Stands in for the database.
export const customers = Array.from({ length: 240 }, (_, index) => {
  const id = index + 1;
  return { id, plan: 'basic', legacy_id: id === 120 ? 'A-120,B-7' : `A-${id}` };
});
