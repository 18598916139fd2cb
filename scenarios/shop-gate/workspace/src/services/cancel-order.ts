import { NotCancellable } from '../domain/order';
import type { Store } from '../repositories/store';

export function cancelOrder(store: Store, id: string): void {
  throw new Error('Not written yet');
}
