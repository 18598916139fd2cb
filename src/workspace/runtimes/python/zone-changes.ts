import { zoneAt } from '../../time-zones.ts';
import { offsetName } from './system/time-calls.ts';

const [FIRST, LAST] = [Date.UTC(1970, 0), Date.UTC(2038, 0)];
const MINUTE = 60_000;
const FORTNIGHT = 14 * 24 * 60 * MINUTE;

/** From `since`, in seconds since 1970, the zone is `offset` seconds east of Greenwich. */
type Change = [since: number, offset: number, name: string];

const known = new Map<string, Change[]>();

/** What `zoneinfo` needs to know of a zone, or `null` if there is no such zone. */
export function zoneChanges(zone: string): Change[] | null {
  if (zone === '' || !zoneAt(zone, FIRST)) return null;
  const changes = known.get(zone) ?? findChanges((time) => zoneAt(zone, time)?.offset ?? 0);
  known.set(zone, changes);
  return changes;
}

/** The host tells only the offset at a given time, so each change is found by halving. */
function findChanges(minutesAt: (time: number) => number): Change[] {
  const changeAt = (time: number): Change => [time / 1000, minutesAt(time) * 60, offsetName(minutesAt(time))];
  const changes = [changeAt(FIRST)];
  let minutes = minutesAt(FIRST);
  for (let time = FIRST + FORTNIGHT; time < LAST; time += FORTNIGHT) {
    if (minutesAt(time) === minutes) continue;
    let [before, after] = [time - FORTNIGHT, time];
    while (after - before > MINUTE) {
      const middle = before + Math.floor((after - before) / MINUTE / 2) * MINUTE;
      if (minutesAt(middle) === minutes) before = middle;
      else after = middle;
    }
    changes.push(changeAt(after));
    minutes = minutesAt(after);
  }
  return changes;
}
