export {};

declare module '../runtime/host.ts' {
  interface Libraries {
    buffer: typeof import('./buffer.ts').default;
    builtins: typeof import('./builtins.ts').default;
    'fake-timers': typeof import('./fake-timers.ts').default;
    fetch: typeof import('./fetch.ts').default;
    inspect: typeof import('./inspect.ts').default;
    web: typeof import('./web.ts').default;
  }
}
