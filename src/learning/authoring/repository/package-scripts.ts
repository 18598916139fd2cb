/** The scripts of a package.json by name, or `null` if it is not JSON. */
export function scriptsIn(manifest: string): Map<string, string> | null {
  try {
    const { scripts } = JSON.parse(manifest) as { scripts?: object };
    const entries: [string, unknown][] = Object.entries(scripts ?? {});
    return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
  } catch {
    return null;
  }
}
