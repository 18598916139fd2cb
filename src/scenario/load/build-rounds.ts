import type { ReportedFinding } from '../../core/rounds/findings.ts';
import type { RepairPolicy, Validator } from '../../core/rounds/loop.ts';
import type { TurnPlan } from '../scenario.ts';
import type { WrittenFinding, WrittenRepair } from './schema/rounds.ts';
import type { WrittenTurn } from './schema/scenario.ts';
import type { Site } from './site.ts';

export function buildFinding(written: WrittenFinding): ReportedFinding {
  const { id, style = false, files = [] } = written;
  const { place = null, trigger = null, wrong = null, cause = null, question = null } = written;
  const priority = written.priority ?? (style ? 'low' : 'medium');
  return {
    id,
    priority,
    place,
    trigger,
    wrong,
    check: written.check?.trim() ?? null,
    cause,
    style,
    files,
    question,
  };
}

export type Loop = Pick<TurnPlan, 'repair' | 'decision'>;

/** Called for each turn in order: one with a `decision` resumes the loop before, under the same policy. */
export function loopBuilder(turns: readonly WrittenTurn[]): (turn: WrittenTurn, site: Site) => Loop {
  const findingIds = new Set(
    turns.flatMap(({ model }) => model.flatMap(({ findings = [] }) => findings.map(({ id }) => id))),
  );
  let policy: WrittenRepair | null = null;
  return ({ repair, decision, model }, site) => {
    if (decision && !policy) {
      site
        .at('decision')
        .report('There is no repair loop to resume. Give the turn before this one a `repair` section.');
    }
    policy = decision ? { ...policy, ...repair } : (repair ?? null);
    for (const [at, id] of (decision?.closes ?? []).entries()) {
      site.at('decision', 'closes', at).mustName('finding', id, findingIds);
    }
    for (const [at, { findings, final }] of model.entries()) {
      if (!findings) continue;
      const here = site.at('model', at, 'findings');
      if (final === undefined)
        here.report('`findings` belong beside the `final` message that ends a review. Add one.');
      if (!policy)
        here.report('`findings` need a repair loop. Add `repair: {}` to this turn, or remove them.');
      here.mustBeUnique(
        'finding',
        findings.map(({ id }) => id),
      );
    }
    return {
      repair: policy && buildPolicy(policy),
      decision: decision ? { closes: decision.closes ?? [] } : null,
    };
  };
}

function buildPolicy({
  mustClear = ['high', 'medium'],
  confirm = false,
  rollback = true,
  ...layers
}: WrittenRepair): RepairPolicy {
  const validators = (written: WrittenRepair['neighbours'] = []): Validator[] =>
    written.map((validator) => ({ run: validator.run, for: validator.for ?? null }));
  return {
    mustClear,
    confirm,
    rollback,
    neighbours: validators(layers.neighbours),
    independent: validators(layers.independent),
  };
}
