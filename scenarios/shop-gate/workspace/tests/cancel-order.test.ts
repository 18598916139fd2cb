import { expect, test } from 'vitest';
import { NotCancellable, NotFound } from '../src/domain/order';
import { createStore } from '../src/repositories/store';
import { cancelOrder } from '../src/services/cancel-order';

test('a paid order is refused, stays paid and leaves no event', () => {
  const store = createStore([{ id: 'A1', status: 'paid' }]);
  expect(() => cancelOrder(store, 'A1')).toThrow(NotCancellable);
  expect(store.get('A1').status).toBe('paid');
  expect(store.events).toEqual([]);
});

test('a pending order reads back as cancelled, with its event', () => {
  const store = createStore([{ id: 'A2', status: 'pending' }]);
  cancelOrder(store, 'A2');
  expect(store.get('A2').status).toBe('cancelled');
  expect(store.events).toEqual(['cancelled A2']);
});

test('an unknown id is not found', () => {
  expect(() => cancelOrder(createStore([]), 'A3')).toThrow(NotFound);
});
