/** The two forms that a learner fills in, with the answers that the run gives. */
import { evidenceOf } from '../../analysis/evidence.ts';
import { handoffOf } from '../../analysis/handoff.ts';
import type { View } from '../../analysis/view.ts';
import { hidesFailure } from '../../analysis/warnings/masking.ts';
import type { TurnEvent } from '../../core/events.ts';
import { tallyPhrase } from '../player/panels/Pack.tsx';
import { questionWords } from '../../language/names.ts';
import { handoffFacts } from '../../language/narrator/handoff.ts';
import { authored, code, type Fact } from '../../language/rich.ts';
import type { Words } from '../words/words.ts';
import { exerciseWords } from './exercise-words.ts';

const HANDOFF_FIELDS = [
  'safe',
  'passing',
  'failing',
  'repeating',
  'ruledOut',
  'needs',
  'notDone',
  'resume',
] as const;
const GATE_FIELDS = ['command', 'location', 'evidence', 'blocking', 'feedback', 'stop', 'agents'] as const;

/** What to write in each field, by the field's label. */
export function fieldHints(w: Words): Map<string, string> {
  const { hints } = questionWords(w.language);
  return new Map([
    ...HANDOFF_FIELDS.map((field) => [w.panels.handoff[field], hints[field]] as const),
    ...GATE_FIELDS.map((field) => [exerciseWords(w.language).gate[field], hints[field]] as const),
  ]);
}

export function handoffForm({ past }: View, end: TurnEvent, w: Words): Fact[] {
  const handoff = end.type === 'turn_ended' && handoffOf(past, end);
  const asked = HANDOFF_FIELDS.map((field) => w.panels.handoff[field]);
  return handoff ? handoffFacts(handoff, w).filter(([label]) => asked.includes(label)) : [];
}

export function gateChecklist({ turn, started }: View, w: Words): Fact[] {
  if (!started) return [];
  const say = exerciseWords(w.language).gate;
  const { contract, settings, budgets, files, docs } = started;
  const commands = (hidden: boolean): string[] =>
    contract.checks.filter((check) => check.hidden === hidden).map(({ run }) => run.trim());
  const refusals = turn
    .filter((event) => event.type === 'claim_judged')
    .filter(({ outcome }) => outcome === 'refused' || outcome === 'stands');
  const packs = evidenceOf(turn).filter(({ source }) => source === 'gate' || source === 'afterwards');
  const latest = [...new Map(packs.map((pack) => [pack.command, pack])).values()];
  const canBlock = (command: string): boolean => {
    const runs = packs.filter((pack) => pack.command.trim() === command);
    if (runs.some(({ verdict }) => verdict === 'failed')) return true;
    return !hidesFailure(command) && runs.every(({ failing }) => failing.length === 0);
  };
  const blocked = [
    ...(settings.gate && (refusals.length > 0 || commands(false).some(canBlock))
      ? [say.blocks(refusals.length)]
      : []),
    ...(commands(true).some(canBlock) ? [say.blocksAfterwards] : []),
  ];
  const powerless = [...commands(false), ...commands(true)].filter((command) => !canBlock(command));
  const instructions = docs.flatMap(({ path }) => (files[path] ?? '').split('\n'));
  return [
    // With no gate, acceptance rests on whatever runs afterwards.
    [say.command, [...commands(false), ...(settings.gate ? [] : commands(true))].map(code)],
    [
      say.location,
      [
        ...(settings.gate ? [say.beforeClose] : commands(false).map(code).map(say.afterClose)),
        ...commands(true).map(code).map(say.hidden),
      ],
    ],
    [
      say.evidence,
      latest.map((pack) =>
        [code(pack.version), code(pack.command), w.outcomes.exit(pack.exitCode ?? 0), tallyPhrase(pack, w)]
          .filter(Boolean)
          .join(' · '),
      ),
    ],
    [
      say.blocking,
      [...(blocked.length > 0 ? blocked : [say.blocksNothing]), ...powerless.map(code).map(say.cannotFail)],
    ],
    [say.feedback, refusals[0]?.feedback?.split('\n').map(code) ?? []],
    [say.stop, settings.gate ? say.stopsAt(budgets.repeats, budgets.toolCalls) : say.noRetries],
    [
      say.agents,
      instructions.filter((line) => commands(false).some((command) => line.includes(command))).map(authored),
    ],
  ];
}
