import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { packOfCheck } from '../../../analysis/evidence-pack.ts';
import type { CheckResult } from '../../../core/policy/contract.ts';
import { isProtectedByDefault } from '../../../core/policy/test-files.ts';
import { askEngine } from '../../engine/engine.ts';
import { quizLink } from '../../routing/route.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Belief, Objectives } from '../../lesson/Aims.tsx';
import { fieldCode } from '../../../language/beside.ts';
import { code } from '../../../language/rich.ts';
import { useWords } from '../../words/words.ts';
import { useAtOpening } from '../guide/path.ts';
import { HookList } from '../on-demand.ts';
import { runSignal } from '../state/compute.ts';
import { useQuizzed, useScene } from '../state/scene.ts';
import { Pack } from './Pack.tsx';
import { Permissions } from './Permissions.tsx';
import { useChecksRunPython } from './useChecksRunPython.ts';

/** What a scenario opens on: the task, any rules, the contract, and the checks as they stand. */
export function Brief(): ReactNode {
  const w = useWords();
  const { brief: say, problems } = w.page;
  const scene = useScene();
  const { scenario, plan, frozen } = scene;
  const { lesson, misconception, objectives } = scenario;
  const atOpening = useAtOpening(scene);
  const quizzed = useQuizzed();
  const [checks, setChecks] = useState<CheckResult[] | 'running' | 'failed' | null>(null);
  const run = (): void => {
    setChecks('running');
    const signal = runSignal();
    askEngine('openingChecks', { plan }, { signal }).then(setChecks, () =>
      setChecks(signal.aborted ? null : 'failed'),
    );
  };

  return (
    <div className="panel">
      <h3>{say.task}</h3>
      <blockquote className="speech role-user">{w.text(plan.turns[0].task)}</blockquote>
      <Permissions settings={frozen.settings} />
      {Object.keys(frozen.settings.hooks).length > 0 && (
        <HookList hooks={frozen.settings.hooks} files={plan.files} />
      )}
      <Contract />
      {frozen.contract.checks.some(({ hidden }) => !hidden) && (
        <div className="row">
          <button className="button" aria-disabled={checks === 'running'} onClick={run}>
            <Play />
            {checks === 'running' ? say.running : say.runChecks}
          </button>
          <p className="hint">{checks === 'failed' ? problems.download[1] : say.runChecksHint}</p>
        </div>
      )}
      {Array.isArray(checks) &&
        checks.map((check) => <Pack key={check.id} pack={packOfCheck(check, 'baseline', -1)} open />)}
      <LoopTerms />
      {misconception && !lesson && (
        <>
          <h3>{w.course.misconception}</h3>
          <Belief text={misconception} />
        </>
      )}
      {objectives.length > 0 && (!lesson || atOpening) && (
        <>
          <h3>{w.course.objectives}</h3>
          <Objectives texts={objectives} />
        </>
      )}
      {quizzed && !lesson && (
        <a href={quizLink(scenario.id)} className="event-link">
          {w.course.check}
        </a>
      )}
    </div>
  );
}

function LoopTerms(): ReactNode {
  const w = useWords();
  const { brief: say, exits, priorities } = w.rounds;
  const { plan, frozen } = useScene();
  const { repair } = plan.turns[0];
  if (!repair) return null;
  const mustClear = exits.or(repair.mustClear.map((priority) => priorities[priority]));
  return (
    <>
      <h3>{say.title}</h3>
      <Facts
        facts={[
          [say.exit, mustClear ? exits.completeWhen(mustClear) : say.noFinding],
          [w.settings.labels.rounds, say.most(frozen.budgets.rounds)],
        ]}
      />
      <p className="hint">{say.priorities}</p>
    </>
  );
}

export function Contract(): ReactNode {
  const w = useWords();
  const { brief: say } = w.page;
  const { plan, frozen } = useScene();
  const { contract, settings } = frozen;
  const withPython = useChecksRunPython(contract, plan.files);
  const protects =
    contract.protect !== null ||
    Object.keys(plan.files).some((path) => isProtectedByDefault(path, withPython));
  const { checks, scope, protect, addTests, report } = contract;
  const visible = checks.filter(({ hidden }) => !hidden).map(({ run }) => code(run));
  const hidden = checks.length - visible.length;
  const gate = !settings.gate ? say.gateOff : visible.length > 0 ? say.gateOn : say.gateBlind;
  const listed = (items: readonly string[]): string => w.outcomes.list(items.map(code)) || say.none;
  return (
    <>
      <h3>{say.contract}</h3>
      <Facts
        facts={[
          [
            say.checks,
            checks.length === 0 ? say.noChecks : [...visible, ...(hidden > 0 ? [say.hidden(hidden)] : [])],
          ],
          [say.scope, scope ? listed(scope) : say.anyFile],
          [
            say.protect,
            protects
              ? [
                  protect ? listed(protect) : say.existingTests,
                  ...(addTests && protect?.length !== 0 ? [say.addTests] : []),
                ]
              : '',
          ],
          [
            say.report,
            [
              ...(report.length > 0 ? [w.outcomes.list(report.map((name) => fieldCode(name, w)))] : []),
              ...(settings.outputSchema ? [say.schema] : []),
            ],
          ],
          // Without a check there is nothing to say of a gate.
          [say.gate, checks.length > 0 ? gate : ''],
        ]}
      />
    </>
  );
}
