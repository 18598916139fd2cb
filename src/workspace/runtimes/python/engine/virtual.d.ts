/** Supplied by `build/python/plugin.ts`. */
declare module 'virtual:python-bundle' {
  /** The gzipped bundle that `build/python/bundle.ts` makes. */
  export default function load(): Promise<Uint8Array>;
}
