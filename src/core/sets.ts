/** Adds the item, and tells whether the set lacked it. */
export const addIfNew = <Item>(set: Set<Item>, item: Item): boolean => set.size < set.add(item).size;
