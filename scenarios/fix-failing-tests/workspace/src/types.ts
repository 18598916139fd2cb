export interface Page<T> {
  items: T[];
  /** How many pages it takes to show every item. */
  pages: number;
}
