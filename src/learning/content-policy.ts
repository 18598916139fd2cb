/** The page may load nothing from another origin, and may run no script but its own. */
const COMMON = [
  // Monaco and the diagram write their own styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** The JavaScript sandbox is WebAssembly. This allows compiling that, and no `eval`. */
const WASM = "'wasm-unsafe-eval'";

export const CONTENT_POLICY = ["default-src 'self'", `script-src 'self' ${WASM}`, ...COMMON].join('; ');

/** A course in one file knows its scripts by their hashes, and makes its workers from text. */
export function oneFilePolicy(hashes: readonly string[]): string {
  const scripts = hashes.map((sha256) => `'sha256-${sha256}'`).join(' ');
  return ["default-src 'none'", `script-src ${scripts} ${WASM}`, 'worker-src blob:', ...COMMON].join('; ');
}
