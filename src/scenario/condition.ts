/** A detour in a script, taken by what the model's request holds. */
export interface Condition {
  test: 'sees' | 'misses';
  text: string;
  in: 'request' | 'last';
  goto: string;
}
