/** The only network there is: host name → path → what it answers. */
export type Hosts = Readonly<Record<string, Readonly<Record<string, Page>>>>;

export interface Page {
  status: number;
  body: string;
  /** Virtual milliseconds before the answer. */
  takes: number;
}

/** What a program sends. Header names are in lower case. */
export interface HttpRequest {
  method: string;
  url: string;
  headers: Readonly<Record<string, string>>;
  body: string;
}

export interface HttpResponse {
  status: number;
  headers: Readonly<Record<string, string>>;
  body: string;
}

/** A host that works out its answers, where a scenario's has only pages. `path` has its query. */
export type Service = (request: HttpRequest, path: string) => HttpResponse;
