import { isPreview } from '../site/site.ts';

let asked = false;

/** Asks the browser not to clear the site's data for room. Firefox asks the user, so this waits for work to keep. */
export function askToKeepData(): void {
  if (asked || isPreview) return;
  asked = true;
  // Only a secure address has `storage`. A refusal changes nothing.
  globalThis.navigator?.storage?.persist().catch(() => null);
}
