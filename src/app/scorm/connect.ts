export function connectToLms(): Promise<void> {
  return Promise.resolve();
}
