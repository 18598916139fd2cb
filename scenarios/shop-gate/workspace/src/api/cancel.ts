import { NotCancellable, NotFound } from '../domain/order';
import type { Store } from '../repositories/store';
import { cancelOrder } from '../services/cancel-order';

/** A problem document, as in RFC 9457. */
const problem = (status: number, title: string) => ({
  status,
  contentType: 'application/problem+json',
  body: { status, title },
});

export function postCancel(store: Store, id: string) {
  try {
    cancelOrder(store, id);
    return { status: 204 };
  } catch (error) {
    if (error instanceof NotFound) return problem(404, 'Not Found');
    if (error instanceof NotCancellable) return problem(409, 'Conflict');
    throw error;
  }
}
