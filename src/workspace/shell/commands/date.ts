import { zoneAt } from '../../time-zones.ts';
import { parseDate } from '../dates.ts';
import { strftime } from '../strftime.ts';
import { Failure, printed, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';
import { unsupported } from './unsupported.ts';

const ISO_FORMATS: Record<string, string> = {
  d: '%F',
  h: '%FT%H%:z',
  m: '%FT%H:%M%:z',
  s: '%FT%T%:z',
  n: '%FT%T,%N%:z',
};
const RFC_FORMATS: Record<string, string> = { d: '%F', s: '%F %T%:z', n: '%F %T.%N%:z' };

export function date(call: CommandCall): Result {
  const args = call.args.map((arg) =>
    arg.replace(/^-(u?)I(.*)/, (_all, utc: string, unit: string) => `${utc && '-u\0'}--iso-8601=${unit}`),
  );
  const options = parseOptions(
    args.flatMap((arg) => arg.split('\0')),
    'u,utc,universal d,date= r,reference= R,rfc-email iso-8601? rfc-3339=',
  );
  const [given, reference, operand] = [options.value('d'), options.value('r'), options.operands[0]];
  if (operand?.startsWith('+') === false) throw new Failure(`invalid date ‘${operand}’`);
  if (options.operands.length > 1) throw new Failure(`extra operand ‘${options.operands[1]}’`);
  let format = operand?.slice(1) ?? (options.has('R') ? '%a, %d %b %Y %T %z' : '%a %b %e %T %Z %Y');
  if (options.has('iso-8601')) format = ISO_FORMATS[options.value('iso-8601')?.charAt(0) || 'd'] ?? format;
  if (options.has('rfc-3339')) format = RFC_FORMATS[options.value('rfc-3339')?.charAt(0) ?? ''] ?? format;

  const zone = options.has('u') ? '' : (call.env.TZ ?? '');
  const offsetAt = (time: number): number => {
    const offset = zoneAt(zone, time)?.offset;
    if (offset === undefined) throw unsupported(`the time zone ${zone}`);
    return offset;
  };
  let time =
    reference === undefined ? call.machine.clock.now() : call.files.open(call.path(reference)).node.modified;
  if (given !== undefined) {
    const namesZone = /^@|(\dz|utc|gmt|:\d\d ?[-+]\d\d:?\d\d)\b/i.test(given);
    const read = parseDate(given, time + (namesZone ? 0 : offsetAt(time) * 60_000));
    if (Number.isNaN(read))
      throw /\b(mon|tue|wed|thu|fri|sat|sun|[ap]m\b)|\d[ap]m|\/\d{4}|[ECMP][SD]T/i.test(given)
        ? unsupported(`the date ‘${given}’`)
        : new Failure(`invalid date ‘${given}’`);
    time = namesZone ? read : read - offsetAt(read - offsetAt(read) * 60_000) * 60_000;
  }
  if (zone.includes('/') && zone !== 'Etc/UTC' && format.includes('%Z'))
    throw unsupported(`the abbreviation of ${zone}`);
  return printed(`${strftime(format, time, { offset: offsetAt(time), name: 'UTC' })}\n`);
}
