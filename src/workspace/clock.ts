/** Virtual time 0. */
export const START_OF_TIME = Date.UTC(2026, 0, 5, 9);

/** One execution's virtual time, in milliseconds. Only sleeping moves it. */
export class Clock {
  slept = 0;
  /** True once a sleep has run into the nearest deadline. Whatever is running must then stop. */
  expired = false;
  private readonly startedAt: number;
  private readonly timeLimit: number;
  private deadline: number;

  constructor(sinceThreadBegan: number, timeLimit: number) {
    this.startedAt = START_OF_TIME + sinceThreadBegan;
    this.timeLimit = timeLimit;
    this.deadline = timeLimit;
  }

  /** Whether a deadline nearer than the call's is in force, as under `timeout`. */
  get hasNearerDeadline(): boolean {
    return this.deadline < this.timeLimit;
  }

  /** Since 1970. */
  now(): number {
    return Math.floor(this.startedAt + this.slept);
  }

  /** False when the deadline came first. */
  sleep(milliseconds: number): boolean {
    const wakesAt = this.slept + (milliseconds > 0 ? milliseconds : 0);
    if (wakesAt > this.deadline || wakesAt === Infinity) this.expired = true;
    const reached = Math.min(wakesAt, this.deadline);
    if (Number.isFinite(reached)) this.slept = reached;
    return !this.expired;
  }

  /** Runs something under a nearer deadline, as `timeout` does. */
  async within<T>(milliseconds: number, run: () => Promise<T>): Promise<{ value: T; cutShort: boolean }> {
    const outer = this.deadline;
    this.deadline = Math.min(outer, this.slept + milliseconds);
    const isOurs = this.slept + milliseconds <= outer;
    try {
      const value = await run();
      const cutShort = this.expired && isOurs;
      if (cutShort) this.expired = false;
      return { value, cutShort };
    } finally {
      this.deadline = outer;
    }
  }

  /** Runs a background job, as `&` does: its sleep does not move this clock. Returns when the job would end. */
  async alongside<T>(run: () => Promise<T>): Promise<{ value: T; endsAt: number }> {
    const startedAt = this.slept;
    try {
      const value = await run();
      return { value, endsAt: this.expired ? Infinity : this.slept };
    } finally {
      this.slept = startedAt;
      this.expired = false;
    }
  }
}
