import { Halt } from '../../halt.ts';
import type { World } from './world.ts';

/** Looking at the clock moves it a little, so that a busy wait ends and no two readings are the same. */
const MICROSECONDS_PER_READING = 5;

/** The workspace's clock, which counts milliseconds, with the microseconds that one process adds to it. */
export class Clock {
  private readonly world: World;
  private milliseconds: number;
  private microseconds = 0;

  constructor(world: World) {
    this.world = world;
    this.milliseconds = world.journal.ask(world.now);
  }

  /** Microseconds since 1970. */
  read(): number {
    this.sleep(MICROSECONDS_PER_READING);
    return this.milliseconds * 1000 + this.microseconds;
  }

  sleep(microseconds: number): void {
    const total = this.microseconds + microseconds;
    const whole = Math.floor(total / 1000);
    this.microseconds = total % 1000;
    if (whole > 0) this.catchUp(whole);
  }

  /** Takes the time from the workspace, where a child or a host may have moved it. */
  catchUp(afterSleeping = 0): void {
    const { journal, sleep, now } = this.world;
    const time = journal.ask(() => (sleep(afterSleeping) ? now() : null));
    if (time === null) throw new Halt({ kind: 'time' });
    this.milliseconds = time;
  }
}
