/** FNV-1a: quick and stable. It guards against accidents, never against anyone. */
export function hashOfBytes(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash >>> 0;
}

export const hashOf = (text: string): number => hashOfBytes(new TextEncoder().encode(text));
