/** Far below the silence after which the page takes a worker to be stuck. */
const MILLISECONDS_BETWEEN_BATCHES = 250;

/** Gathers items and posts them together. It looks at the clock itself, since a busy worker runs no timers. */
export function batcher<Item>(post: (items: Item[]) => void): {
  add: (item: Item) => void;
  flush: () => void;
} {
  const items: Item[] = [];
  let due = 0;
  const flush = (): void => {
    post(items.splice(0));
    due = performance.now() + MILLISECONDS_BETWEEN_BATCHES;
  };
  const add = (item: Item): void => {
    items.push(item);
    if (performance.now() >= due) flush();
  };
  return { add, flush };
}
