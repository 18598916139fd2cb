/**
 * Screens write their place into the address. The browser announces a navigation only a moment after
 * it has happened, so they write only over the address that they were opened with, or wrote last.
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
