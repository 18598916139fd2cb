/** Supplied by `build/python/plugin.ts`. */
declare module 'virtual:python-bundle' {
  /** The gzipped bundle that `build/python/bundle.ts` makes, or `null` in a course exported without it. */
  export default function load(): Promise<Uint8Array | null>;
}
