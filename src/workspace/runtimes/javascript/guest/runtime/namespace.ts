/** What `import * as` gives. */
export type Namespace = Record<string, unknown>;

export function createNamespace(): Namespace {
  return Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as Namespace;
}

/** A live binding. It is configurable so that `vi.spyOn` can replace it. */
export function bind(target: object, name: string, get: () => unknown): void {
  Object.defineProperty(target, name, { get, enumerable: true, configurable: true });
}

/** How a module sees what CommonJS, JSON or a built-in exports. */
export function namespaceOf(exports: unknown, unwrapDefault = false): Namespace {
  const namespace = createNamespace();
  const members = Object(exports) === exports ? (exports as Namespace) : {};
  for (const name of Object.keys(members)) bind(namespace, name, () => members[name]);
  if (!(unwrapDefault && members.__esModule && 'default' in members))
    bind(namespace, 'default', () => exports);
  return namespace;
}
