import type { BlindSpot } from '../../analysis/blind-spots.ts';
import type { Handoff } from '../../analysis/handoff.ts';
import type { NextNeed } from '../../analysis/next-need.ts';
import { primary } from '../../core/text.ts';
import { lostPhrase } from './phrases.ts';
import { detail, type Row } from './rows.ts';

/** What the next person needs. Parts with nothing in them are left out. */
export function describeHandoff(handoff: Handoff): Row[] {
  const { needs, findings } = handoff;
  const outcome = ({ call, status }: Handoff['notDone'][number]): string => `${call} (${status})`;
  const parts: Record<string, readonly (string | null)[]> = {
    'last safe version': [
      handoff.safeVersion + (handoff.safeVersion === handoff.finalVersion ? ', as the files are now' : ''),
    ],
    failing: handoff.failing.map(({ name, message, lost }) =>
      lost ? lostPhrase({ name, status: lost }) : `${name}${message && `: ${message}`}`,
    ),
    'open finding': findings.open.map(({ id }) => id),
    repeating: handoff.repeating,
    'tried without success': handoff.ruledOut.map(outcome),
    'asked for, not done': handoff.notDone.map(outcome),
    needs: [
      needs.asked === null ? null : primary(needs.asked),
      needs.next && needPhrase(needs.next),
      ...needs.permissions.map((call) => `permission for ${call}`),
    ],
    'resume with': [handoff.resumeWith],
  };
  const rows = Object.entries(parts).flatMap(([label, lines]) =>
    lines.flatMap((line) => (line ? [detail(`${label}: ${line}`)] : [])),
  );
  return [{ heading: 'Handoff' }, ...rows];
}

function needPhrase(need: NextNeed): string {
  switch (need.kind) {
    case 'choice':
      return `a decision between ${need.between.map((side) => side.join(', ')).join(' and ')}`;
    case 'budget':
      return `a larger budget (${need.meter}), or a smaller task`;
    case 'decision':
      return `a decision on whether to repair ${need.finding}`;
    case 'proof':
      return `a check that shows ${need.finding}, or a decision to drop it`;
    case 'scope':
      return `permission to change ${need.files.join(', ')}`;
    case 'approach':
      return 'a hint or a different approach';
    case 'retry':
      return 'another try, once the model can be reached';
    case 'repair':
      return 'a repair of what still fails';
    case 'check':
      return 'a check of the work';
    case 'review':
      return 'a decision on whether to go on';
  }
}

export function describeBlindSpot(spot: BlindSpot | null): Row[] {
  if (!spot) return [];
  const limit = spot.proves === null ? 'what the hidden check tries' : `that ${primary(spot.proves)}`;
  return [detail(`The visible checks passed, but could not prove ${limit}.`)];
}
