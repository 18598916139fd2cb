import { TIMEOUT_SECONDS } from './config';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}

export function isExpired(lastSeen: number, clock: Clock): boolean {
  return clock.now() - lastSeen > TIMEOUT_SECONDS;
}
