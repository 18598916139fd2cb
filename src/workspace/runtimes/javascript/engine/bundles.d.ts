// These modules come from build/guest-bundles.ts.

declare module '*?guest' {
  const script: string;
  export default script;
}

declare module 'virtual:quickjs-wasm' {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module 'virtual:quickjs-glue' {
  export default function load(options: {
    wasmMemory: WebAssembly.Memory;
    printErr(text: string): void;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<unknown>;
}
