import type { ReportedFinding } from '../../../core/repair-loop/reported-finding.ts';
import type { RepairPolicy, Validator } from '../../../core/repair-loop/state.ts';
import { mistake } from '../../mistake.ts';
import type { TurnPlan } from '../../scenario.ts';
import type { WrittenFinding, WrittenRepair } from '../../schema/rounds.ts';
import type { WrittenTurn } from '../../schema/scenario.ts';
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
  const findingIds = new Set(turns.flatMap(({ model }) => idsIn(model)));
  const reportedEarlier = new Set<string>();
  let policy: WrittenRepair | null = null;
  return ({ repair, decision, model }, site) => {
    if (decision && !policy) {
      site.at('decision').report(mistake('noLoopToResume'));
    }
    policy = decision ? { ...policy, ...repair } : (repair ?? null);
    for (const [at, id] of (decision?.closes ?? []).entries()) {
      site.at('decision', 'closes', at).mustName('earlier finding', id, reportedEarlier);
    }
    for (const id of idsIn(model)) reportedEarlier.add(id);
    if (repair) checkValidators(repair, findingIds, site.at('repair'));
    for (const [at, { findings, final }] of model.entries()) {
      if (!findings) continue;
      const here = site.at('model', at, 'findings');
      if (final === undefined) here.report(mistake('findingsWithoutFinal'));
      if (!policy) here.report(mistake('findingsWithoutLoop'));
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

function idsIn(model: WrittenTurn['model']): string[] {
  return model.flatMap(({ findings = [] }) => findings.map(({ id }) => id));
}

/** A misspelt name would silently drop a layer of validation. */
function checkValidators(repair: WrittenRepair, findingIds: ReadonlySet<string>, site: Site): void {
  for (const layer of ['neighbours', 'independent'] as const) {
    for (const [at, validator] of (repair[layer] ?? []).entries()) {
      for (const id of validator.for ?? []) site.at(layer, at, 'for').mustName('finding', id, findingIds);
    }
  }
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
