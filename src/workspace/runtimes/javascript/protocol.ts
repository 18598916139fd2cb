/**
 * What passes between the host (our ordinary code) and the guest (our code inside QuickJS, under
 * `guest/`). It all travels as JSON through one function.
 */
import type { HttpRequest, HttpResponse } from '../../hosts.ts';
import type { ChildOptions, Output } from '../../program.ts';
import type { Stream } from '../output-buffer.ts';

export const HOST_GLOBAL = '__turnlabHost';
/** `peek(promise)` is its state, and `peek(promise, true)` its result. */
export const PEEK_GLOBAL = '__turnlabPeek';
export const REJECTION_GLOBAL = '__turnlabRejection';

/** These stand for `import` and `export default` in a compiled module, and keep its columns. */
export const IMPORT_NAME = '_$imp_';
export const DEFAULT_NAME = '_$dflt_';

export const NODE_VERSION = '20.19.0';
export const VITEST_VERSION = '4.1.12';

export type { Stream };
export type LibraryName = 'buffer' | 'builtins' | 'fake-timers' | 'fetch' | 'inspect' | 'web';

export interface HostCalls {
  start(): Launch;
  write(stream: Stream, text: string): void;
  sleep(milliseconds: number): void;
  random(): number;
  /** Minutes east of Greenwich, and the zone's long name. */
  timeZone(zone: string, time: number): { offset: number; name: string };
  exit(code: number): never;
  runMicrotasks(): void;
  report(event: TestEvent): void;

  /** An absolute path, `node:NAME`, or one of Vitest's own modules. */
  resolve(specifier: string, importer: string, how: 'import' | 'require'): string;
  describeModule(path: string): ModuleShape;
  /** The next two answer with the value of a script, which need not be JSON. */
  evaluateModule(path: string): unknown;
  evaluateLibrary(name: LibraryName): unknown;
  /** Turns QuickJS's stack into Node's, with positions in the files as they were written. */
  translateStack(stack: string): string;
  /** Adds to a `TypeError`'s message what V8 would name and QuickJS does not. */
  nameCulprit(message: string, stack: string): string;

  stdin(): string;
  stat(path: string): { kind: 'file' | 'directory'; size: number; mode: number } | null;
  read(path: string, encoding: Content['encoding']): string;
  writeFile(path: string, content: Content, append: boolean): void;
  list(path: string): string[];
  makeDirectory(path: string, recursive: boolean): void;
  remove(path: string, recursive: boolean): void;
  rename(from: string, to: string): void;
  fetch(request: HttpRequest): HttpResponse;
  shell(command: string, options: ChildOptions & { stdin: string }): Output & { cutShort?: boolean };
}

/** Bytes travel as `latin1`: one character each. */
export interface Content {
  encoding: 'utf8' | 'latin1';
  text: string;
}

export interface HostFailure {
  name: string;
  message: string;
  code?: string | undefined;
  stack?: string | undefined;
}

export type HostAnswer = { value: unknown } | { failure: HostFailure };

export interface Launch {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  task:
    | { kind: 'script'; path: string; preload: string[]; evaluated: boolean; print: boolean }
    | { kind: 'config'; path: string }
    | { kind: 'tests'; path: string; options: TestOptions };
}

export interface ModuleShape {
  format: 'module' | 'commonjs' | 'json';
  /** Whether a module gets `require` and `__dirname` all the same, as under Vitest and tsx. */
  hybrid: boolean;
  requests: ModuleRequest[];
  /** Exported name → local name. */
  exports: [string, string][];
}

/** One `import … from` or `export … from`. The name `*` is the whole namespace. */
export interface ModuleRequest {
  specifier: string;
  line: number;
  column: number;
  imports: { name: string; as: string }[];
  reexports: { name: string; as: string }[];
  reexportsAll: boolean;
}

/** The part of Vitest's configuration that we honour. */
export interface TestOptions {
  root: string;
  include: string[];
  exclude: string[];
  setupFiles: string[];
  alias: { find: string; isPattern: boolean; replacement: string }[];
  env: Record<string, string>;
  environment: string;
  reporters: string[];
  outputFile: string;
  testNamePattern: string;
  testTimeout: number;
  hookTimeout: number;
  maxConcurrency: number;
  retry: number;
  bail: number;
  hookOrder: 'stack' | 'list' | 'parallel';
  concurrent: boolean;
  shuffle: boolean;
  seed: number;
  requireAssertions: boolean;
  globals: boolean;
  allowOnly: boolean;
  passWithNoTests: boolean;
  dangerouslyIgnoreUnhandledErrors: boolean;
  silent: boolean;
  update: boolean;
  clearMocks: boolean;
  mockReset: boolean;
  restoreMocks: boolean;
  unstubEnvs: boolean;
  unstubGlobals: boolean;
}

export type TestEvent =
  | { kind: 'config'; options: Partial<TestOptions> }
  | { kind: 'log'; stream: Stream; task: string; text: string }
  | { kind: 'collected' | 'finished'; file: TaskReport }
  | { kind: 'test-started'; id: string }
  | { kind: 'test-finished'; test: TaskReport }
  | { kind: 'snapshots'; counts: SnapshotCounts }
  | { kind: 'unhandled'; origin: 'Unhandled Rejection' | 'Uncaught Exception'; error: ErrorReport };

export type SnapshotCounts = Record<'added' | 'updated' | 'unmatched' | 'unchecked', number>;

/** A file, a suite or a test. */
export interface TaskReport {
  id: string;
  name: string;
  state: 'pass' | 'fail' | 'skip' | 'todo' | 'pending';
  expectedToFail: boolean;
  duration: number;
  retries: number;
  errors: ErrorReport[];
  /** `null` for a test. */
  children: TaskReport[] | null;
}

export interface ErrorReport {
  name: string;
  message: string;
  /** As QuickJS wrote it. */
  stack: string;
  diff?: string | undefined;
  cause?: ErrorReport | undefined;
}
