/** What a call says that it does to one file. */
export type Edit = { path: string } & (
  | { kind: 'replace'; before: string; after: string }
  /** `text` is `null` where the record does not show it. */
  | { kind: 'create' | 'write'; text: string | null }
  | { kind: 'delete' | 'touch' }
);
