/**
 * WebKit runs a worker's first script a second time when a later chunk imports from it. With two copies, each
 * job would be done twice, and `instanceof` would fail between them. So only the first copy listens, and it
 * hands each message to the copy that the other chunks share. In other browsers the two are one.
 */

type Listener = (event: MessageEvent<never>) => void;

const scope = globalThis as { sharedListener?: Listener };

export function listenOnce(listener: Listener): void {
  const isFirstCopy = scope.sharedListener === undefined;
  scope.sharedListener = listener;
  if (!isFirstCopy) return;
  // A course in one file has no later chunks.
  let shared: Promise<unknown> | null = import.meta.env.MODE === 'one-file' ? Promise.resolve() : null;
  addEventListener('message', (event) => {
    // Not sooner: Firefox 122 refuses to import a script while that script is running.
    shared ??= import(/* @vite-ignore */ location.href);
    // The page replaces a worker that reports an error.
    shared.then(() => scope.sharedListener?.(event as MessageEvent<never>), reportError);
  });
}
