/** Finds the moments at which a download in the background is in nobody's way. */

/** Milliseconds without a key, a touch or a download of the page's own. */
export const QUIET_FOR = 2000;
/** Each page starts at a random time within this many milliseconds, so that a class does not start as one. */
export const SPREAD = 60_000;
const LOOK_AGAIN_AFTER = 250;

export class QuietMoments {
  private readonly isBusy: () => boolean;
  private notBefore = performance.now() + Math.max(QUIET_FOR, Math.random() * SPREAD);
  private isHurried = false;

  constructor(isBusy: () => boolean) {
    this.isBusy = isBusy;
  }

  /** Something has just happened, so it is not quiet. */
  disturb(): void {
    this.notBefore = Math.max(this.notBefore, performance.now() + QUIET_FOR);
  }

  /** The person has asked for the download, so nothing waits any longer. */
  hurry(): void {
    this.isHurried = true;
  }

  async next(): Promise<void> {
    while (!this.isHurried) {
      if (this.isBusy()) this.disturb();
      if (performance.now() >= this.notBefore) return;
      await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_AFTER));
    }
  }
}
