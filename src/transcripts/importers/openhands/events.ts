/** OpenHands' own event log. Version 0 and version 1 share no field names, and each has its reader. */
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { listOf, objectOf, stringOf, type Json } from '../../json.ts';
import { timeOf, NO_UNKNOWN_PARTS, type Importer } from '../importer.ts';
import { totalsFromNow } from '../token-counts.ts';
import { isVersion0, Version0 } from './version-0.ts';
import { isVersion1, Version1 } from './version-1.ts';

const isEvent = (record: unknown): boolean =>
  isJsonObject(record) && (isVersion0(record) || isVersion1(record));

/** Stands around the events of one task, with what the document says of the whole. */
const EDGE = 'edge of a task';

export const openHands: Importer = {
  /** An evaluation has a line for each task. The oldest pair each action with its observation. */
  unwrap({ history, events, items, trajectory, metrics, error }) {
    const list = [history, events, items, trajectory]
      .map((each) => listOf(each).flat())
      .find((each) => each.some(isEvent));
    return list ? [{ [EDGE]: 'start' }, ...list, { [EDGE]: 'end', metrics, error }] : null;
  },
  recognises: isEvent,
  start(log) {
    let addTotals = totalsFromNow(log);
    const spent = (metrics: Json): void =>
      addTotals(metrics.accumulated_token_usage, metrics.accumulated_cost);
    let readers = [new Version0(log, spent), new Version1(log, spent)] as const;

    function read(record: Json): string[] {
      if (record[EDGE] === 'start') {
        log.startTask();
        addTotals = totalsFromNow(log);
        readers = [new Version0(log, spent), new Version1(log, spent)];
      } else if (record[EDGE] === 'end') {
        readers[1].end();
        spent(objectOf(record.metrics));
        if (stringOf(record.error) !== '') log.endTurn('failed', stringOf(record.error));
      } else {
        log.now = timeOf(record, log.now);
        return readers['kind' in record ? 1 : 0].read(record);
      }
      return NO_UNKNOWN_PARTS;
    }
    return { read, end: () => readers[1].end() };
  },
};
