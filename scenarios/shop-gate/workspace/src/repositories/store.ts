import { NotFound, type Order } from '../domain/order';

export function createStore(orders: Order[]) {
  const rows = new Map(orders.map((order) => [order.id, order]));
  const events: string[] = [];
  return {
    events,
    /** Returns a copy, as a database would. */
    get(id: string): Order {
      const row = rows.get(id);
      if (!row) throw new NotFound(id);
      return { ...row };
    },
    save: (order: Order) => rows.set(order.id, { ...order }),
    audit: (event: string) => events.push(event),
  };
}

export type Store = ReturnType<typeof createStore>;
