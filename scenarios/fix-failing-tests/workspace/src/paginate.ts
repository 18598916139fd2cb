import type { Page } from './types';

export function paginate<T>(all: T[], page: number, size = 20): Page<T> {
  const items = all.slice((page - 1) * size, page * size);
  return { items, pages: Math.floor(all.length / size) };
}
