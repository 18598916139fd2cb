/** The only network there is: host name → path → what it answers. */
export type Hosts = Readonly<Record<string, Readonly<Record<string, Page>>>>;

export interface Page {
  status: number;
  body: string;
  /** Virtual milliseconds before the answer. */
  takes: number;
}
