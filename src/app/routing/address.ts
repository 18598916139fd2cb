/**
 * The address that the current screen was opened with, or wrote last. A screen may replace only this one. The
 * browser reports a navigation a moment late, and the old screen could otherwise overwrite the new address.
 */
let claimed: string | null = null;

export function claimAddress(hash: string): void {
  claimed = hash;
}

export function replaceAddress(link: string): void {
  if (location.hash !== claimed || link === claimed) return;
  try {
    history.replaceState(null, '', link);
    claimed = location.hash;
  } catch {
    // Safari refuses a hundred changes in a row. The next move writes the address again.
  }
}

export function pushAddress(link: string): void {
  history.pushState(null, '', link);
  claimed = location.hash;
}
