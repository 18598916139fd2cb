import type { Handoff } from '../../../analysis/handoff.ts';
import type { Fact } from '../../ui/Facts.tsx';
import { brief, code } from '../../words/rich.ts';
import type { Words } from '../../words/words.ts';
import { capitalized, stopPhrase } from './phrases.ts';

export function handoffFacts(handoff: Handoff, w: Words): Fact[] {
  const say = w.panels.handoff;
  const { safeVersion, finalVersion, needs } = handoff;
  const outcome = ({ call, status }: Handoff['notDone'][number]): string =>
    `${code(brief(call))} · ${w.terms.statuses[status]}`;
  return [
    [say.safe, (safeVersion === finalVersion ? say.safeIsFinal : say.safeIsStart)(safeVersion)],
    [say.changed, handoff.changed.map(code)],
    [say.passing, handoff.passing.map(code)],
    [
      say.failing,
      [
        ...handoff.failing.map(({ name, message }) => `${code(name)} ${message}`),
        ...handoff.violations.map(({ kind, path }) => w.outcomes.shortfall[kind](path)),
      ],
    ],
    [say.stopped, needs.stop ? capitalized(stopPhrase(needs.stop, w)) : ''],
    [say.repeating, handoff.repeating.map((call) => code(brief(call)))],
    [say.ruledOut, handoff.ruledOut.map(outcome)],
    [say.notDone, handoff.notDone.map(outcome)],
    [
      say.needs,
      [
        ...(needs.asked ? [w.text(needs.asked)] : []),
        ...needs.permissions.map((call) => say.permission(code(brief(call)))),
      ],
    ],
    [say.resume, handoff.resumeWith === null ? '' : code(handoff.resumeWith)],
  ];
}
