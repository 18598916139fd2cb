export { paginate } from './paginate';
export type { Page } from './types';
