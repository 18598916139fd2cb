import type { ReportedFinding } from '../../../core/repair-loop/reported-finding.ts';
import type { RepairPolicy, Validator } from '../../../core/repair-loop/state.ts';
import { mistake } from '../../mistake.ts';
import type { TurnPlan } from '../../scenario.ts';
import type { WrittenFinding, WrittenRepair } from '../../schema/rounds.ts';
import type { WrittenTurn } from '../../schema/scenario.ts';
import type { Reporter } from './reporter.ts';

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

/** Gives a function to call for each turn in order. A turn with a `decision` resumes the previous repair loop. */
export function loopBuilder(turns: readonly WrittenTurn[]): (turn: WrittenTurn, reporter: Reporter) => Loop {
  const findingIds = new Set(turns.flatMap(({ model }) => idsIn(model)));
  const reportedEarlier = new Set<string>();
  let policy: WrittenRepair | null = null;
  return ({ repair, decision, model }, reporter) => {
    if (decision && !policy) {
      reporter.at('decision').report(mistake('noLoopToResume'));
    }
    policy = decision ? { ...policy, ...repair } : (repair ?? null);
    for (const [at, id] of (decision?.closes ?? []).entries()) {
      reporter.at('decision', 'closes', at).mustName('earlier finding', id, reportedEarlier);
    }
    for (const id of idsIn(model)) reportedEarlier.add(id);
    if (repair) checkValidators(repair, findingIds, reporter.at('repair'));
    for (const [at, { findings, final }] of model.entries()) {
      if (!findings) continue;
      const here = reporter.at('model', at, 'findings');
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
function checkValidators(repair: WrittenRepair, findingIds: ReadonlySet<string>, reporter: Reporter): void {
  for (const layer of ['neighbours', 'independent'] as const) {
    for (const [at, validator] of (repair[layer] ?? []).entries()) {
      for (const id of validator.for ?? []) reporter.at(layer, at, 'for').mustName('finding', id, findingIds);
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
