export interface Order {
  id: string;
  status: 'pending' | 'paid' | 'cancelled';
}

export class NotFound extends Error {}
export class NotCancellable extends Error {}
