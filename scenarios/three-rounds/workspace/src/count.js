/** How many pages it takes to show every item. */
export function pageCount(total, size) {
  return Math.floor(total / size);
}
