import { Document, isMap, isScalar, visit, type Scalar } from 'yaml';

/** `|` is used only where it cannot be misread: no odd characters, and no blank lines at either end. */
const fitsBlock = (text: string): boolean =>
  /^\S/.test(text) && /\S\n?$/.test(text) && !/[^\P{Cc}\n\t]|[\u2028\u2029\uFEFF\p{Cs}]/u.test(text);

/** YAML as a person would write it. The first value can be given an anchor and a comment. */
export function toYaml(data: unknown, props: Pick<Scalar, 'anchor' | 'comment'> = {}): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== 'string') return;
      if (node.value.includes('\n')) node.type = fitsBlock(node.value) ? 'BLOCK_LITERAL' : 'QUOTE_DOUBLE';
    },
    Collection(key, node, path) {
      const written = JSON.stringify(node);
      // One level of short, plain words reads best on one line: `{ ending: failed, reason: budget }`.
      node.flow = path.length > 2 && written.length < 64 && /^[[{][\w\s":,./-]*[\]}]$/.test(written);
      if (isMap(node) && typeof key === 'number') node.flow = false;
    },
  });
  const first = isMap(document.contents) ? document.contents.items[0]?.value : null;
  if (isScalar(first)) Object.assign(first, props);
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/**
 * Loading keeps scalars as strings. This restores numbers and booleans, or `12` would be written in quotes.
 */
export function typed(value: unknown, key: string): unknown {
  if (['files', 'call', 'calls', 'outputSchema'].includes(key)) return value;
  if (typeof value === 'string' && /^(?:true|false|0|[1-9]\d{0,11})$/.test(value)) return JSON.parse(value);
  if (Array.isArray(value)) return value.map((item) => typed(item, ''));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, typed(inner, name)]));
}
