import { Grid3x3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { APPROVAL_POLICIES, SANDBOX_MODES } from '../../../core/settings.ts';
import { parseRules } from '../../../scenario/load/rules-file.ts';
import {
  BUDGET_KEYS,
  leastOf,
  mostOf,
  valuesOf,
  WHAT_IF_KEYS,
  withWhatIfs,
  type WhatIfKey,
} from '../../../scenario/what-if.ts';
import { mapLink } from '../../route.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useWords } from '../../words/words.ts';
import { rerun } from '../runs.ts';
import { useScene } from '../scene.ts';
import { whatIfValue } from '../story/runs.ts';

const CHOICES = { sandbox: SANDBOX_MODES, approval: APPROVAL_POLICIES, gate: ['true', 'false'] } as const;

export function WhatIfDialog({ onClose }: { onClose(): void }): ReactNode {
  const w = useWords();
  const { whatIf: say, keys, runs } = w.steering;
  const { scenario, plan, run, view } = useScene();
  const turn = view.event?.turn ?? 1;
  const [values, setValues] = useState(() => valuesOf(plan, turn));
  const otherTurns = run.whatIfs.filter((whatIf) => whatIf.turn !== turn);
  const written = scenario.plans.find(({ variant }) => variant === run.variant) ?? plan;
  const original = valuesOf(withWhatIfs(written, otherTurns), turn);
  const [mistake] = parseRules(values.rules).problems;

  const bind = (
    key: WhatIfKey,
  ): { value: string; onChange(event: { target: { value: string } }): void; 'data-changed': boolean } => ({
    value: values[key],
    onChange: ({ target }) => setValues({ ...values, [key]: target.value }),
    'data-changed': values[key] !== original[key],
  });

  const submit = (toEnd: boolean): void => {
    const spelled = (key: WhatIfKey): string =>
      BUDGET_KEYS.some((budget) => budget === key) ? String(Number(values[key])) : values[key];
    const changed = WHAT_IF_KEYS.filter((key) => spelled(key) !== original[key]);
    const whatIfs = [...otherTurns, ...changed.map((key) => ({ turn, key, value: spelled(key) }))];
    if (!mistake && rerun(whatIfs, turn, toEnd)) onClose();
  };

  return (
    <Dialog title={say.button} onClose={onClose}>
      <form
        className="steering"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.nativeEvent.submitter?.dataset.toEnd !== undefined);
        }}
      >
        <p className="hint">{say.intro}</p>
        <h3>{say.budgets}</h3>
        <div className="fields">
          {BUDGET_KEYS.filter((key) => key !== 'rounds' || plan.turns[turn - 1]?.repair).map((key) => (
            <label key={key}>
              {keys[key]}
              {(key === 'time' || key === 'cost') && ` (${say.units[key]})`}
              <input
                className="field"
                type="number"
                required
                min={leastOf(key)}
                max={mostOf(key)}
                step={key === 'time' || key === 'cost' ? 0.001 : 1}
                {...bind(key)}
              />
            </label>
          ))}
        </div>
        <h3>{say.permissions}</h3>
        <div className="fields">
          {(['sandbox', 'approval', 'gate'] as const).map((key) => (
            <label key={key}>
              {keys[key]}
              <select className="field" {...bind(key)}>
                {CHOICES[key].map((value) => (
                  <option key={value} value={value}>
                    {whatIfValue({ key, value }, w)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        <label>
          {keys.rules}
          <textarea
            className="field command"
            rows={3}
            spellCheck={false}
            placeholder='prefix_rule(pattern=["npm", "test"], decision="prompt")'
            aria-invalid={mistake !== undefined}
            {...bind('rules')}
          />
        </label>
        {mistake && (
          <p className="callout tone-bad" role="alert">
            {say.atLine(values.rules.slice(0, mistake.offset).split('\n').length, mistake.message)}
          </p>
        )}
        <div className="row">
          <button className="button primary" data-to-end>
            {say.runToEnd}
          </button>
          <button className="button">{say.run}</button>
          <a className="button quiet" href={mapLink(run)}>
            <Grid3x3 />
            {runs.map}
          </a>
        </div>
      </form>
    </Dialog>
  );
}
