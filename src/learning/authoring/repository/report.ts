/** Words what was made of a repository. The terminal and the studio add only layout. */
import { someOf } from '../../../language/narrator/phrases.ts';
import { code } from '../../../language/rich.ts';
import type { Words } from '../../../language/words.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import type { Progress, Refusal, Report } from './from-repository.ts';
import { REASONS, type LeftOut, type Reason } from './left-out.ts';
import { IN_PLACE_OF_OTHER_RUNNER } from './near-commands.ts';
import type { Obstacle } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import { passedOver } from './try-commands.ts';
import type { RepositoryWords } from './words.ts';

export type ReportWords = Words & { repository: RepositoryWords };

const MOST_NAMED = 12;

export const takenText = ({ files, bytes, top }: Report, w: ReportWords): string =>
  w.repository.taken(files, sizeText(bytes), someOf(top.map(code), MOST_NAMED, w));

function sizeText(bytes: number): string {
  const kilobytes = Math.max(1, Math.round(bytes / 1024));
  return kilobytes < 1000 ? `${kilobytes} KB` : `${Number((kilobytes / 1024).toFixed(1))} MB`;
}

export function progressText(progress: Progress, { repository: { progress: say } }: ReportWords): string {
  switch (progress.stage) {
    case 'listing':
      return say.listing(progress.seen);
    case 'reading':
      return say.reading(progress.done, progress.total);
    case 'testing':
      return say.testing(progress.command);
    case 'playing':
      return say.playing;
  }
}

export interface LeftOutGroup {
  reason: Reason;
  name: string;
  remedy: string;
  paths: string[];
}

export function leftOutGroups(leftOut: readonly LeftOut[], { repository: say }: ReportWords): LeftOutGroup[] {
  const shown = ({ path, line, count }: LeftOut): string =>
    line ? say.atLine(code(path), line) : count ? say.several(code(path), count) : code(path);
  return REASONS.map((reason) => {
    const [name = '', remedy = ''] = say.reasons[reason];
    return { reason, name, remedy, paths: leftOut.filter((each) => each.reason === reason).map(shown) };
  }).filter(({ paths }) => paths.length > 0);
}

export interface CheckAccount {
  kind: Outcome['kind'] | 'none';
  /** A sentence for each command that was tried. */
  tried: string[];
  advice: string[];
}

export function checkAccount(
  { trials, untried }: Pick<Report, 'trials' | 'untried'>,
  w: ReportWords,
): CheckAccount {
  const say = w.repository;
  const last = trials.at(-1);
  if (!last) return { kind: 'none', tried: [say.advice.none], advice: [say.advice.unchecked] };
  const explain = ({ kind, subject }: Obstacle): string[] => say.obstacles[kind](subject);
  const tried = trials.map(({ command, source, outcome }) => {
    const named = source === null ? code(command) : say.own(command, source);
    if (outcome.kind === 'blocked')
      return (source === null ? say.alsoBlocked : say.blocked)(named, explain(outcome.obstacle)[0] ?? '');
    const counts = (['failed', 'unloaded', 'passed'] as const)
      .filter((key) => outcome[key] > 0)
      .map((key) => say.counts[key](outcome[key]));
    return (source === null ? say.ranInstead : say.ran)(
      named,
      say.counts.and(counts) || say.counts[outcome.kind],
    );
  });

  const { command, outcome } = last;
  if (outcome.kind === 'blocked')
    return { kind: 'blocked', tried, advice: [explain(outcome.obstacle)[1] ?? '', say.advice.unchecked] };
  const listed = (paths: readonly string[]): string => someOf(paths.map(code), MOST_NAMED, w);
  const { doubts = [], converted = [], loadError } = outcome.kind === 'fail' ? outcome : {};
  const caveats = [
    doubts.length > 0 && say.advice.doubts(listed(doubts)),
    converted.length > 0 && say.advice.converted(listed(converted)),
    command.includes(IN_PLACE_OF_OTHER_RUNNER) && say.advice.otherRunner,
    loadError !== undefined && say.advice.loadError(loadError.replace(/\.$/, '')),
  ].filter((caveat) => caveat !== false);
  const advice = [
    // A failure that may be Turnlab's doing is not recommended as a lesson.
    ...(outcome.kind === 'fail' && caveats.length > 0 ? [] : [say.advice[outcome.kind]]),
    ...caveats,
    ...(passedOver(command) ? [say.advice.passedOver] : []),
    ...(command.includes('-o addopts=') ? [say.advice.withoutOptions] : []),
    ...(untried.length > 0 ? [say.advice.untried(listed(untried))] : []),
  ];
  return { kind: outcome.kind, tried, advice };
}

export interface RefusalAccount {
  text: string;
  items: string[];
  remedy: string;
}

export function refusalAccount(refusal: Refusal, w: ReportWords): RefusalAccount {
  const { tooLarge: say, noText, detail } = w.repository;
  const name = code(refusal.name);
  if (refusal.kind === 'noText') {
    const items = leftOutGroups(refusal.leftOut, w).map((group) =>
      detail(group.name, w.outcomes.list(group.paths)),
    );
    return { text: noText(name), items, remedy: '' };
  }
  const { total, isWhole, largest } = refusal;
  return {
    text: w.outcomes.sentences([
      say.title(name),
      say.holds(total.files, sizeText(total.bytes), isWhole),
      say.limit(LIMITS.files, sizeText(LIMITS.bytes)),
      say.largest,
    ]),
    items: largest.map(({ path, files, bytes }) => detail(code(path), say.part(files, sizeText(bytes)))),
    remedy: say.remedy,
  };
}
