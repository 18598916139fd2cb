import type { ReactNode } from 'react';
import { APPROVAL_POLICIES, SANDBOX_MODES } from '../../../core/config/settings.ts';
import {
  BUDGET_KEYS,
  CONTRACT_KEYS,
  leastOf,
  mostOf,
  type WhatIfKey,
  type WhatIfValues,
} from '../../../scenario/what-if.ts';
import { useWords } from '../../words/words.ts';
import { whatIfValue } from '../story/runs.ts';
import { RulesField } from './RulesField.tsx';

const CHOICES = { sandbox: SANDBOX_MODES, approval: APPROVAL_POLICIES, gate: ['true', 'false'] } as const;

interface WhatIfFieldsProps {
  /** Those that may be changed. */
  keys: readonly WhatIfKey[];
  original: WhatIfValues;
  unprotected: boolean;
  values: WhatIfValues;
  onChange(values: WhatIfValues): void;
}

interface Binding {
  value: string;
  'data-changed': boolean;
  onChange(event: { target: { value: string } }): void;
}

export function WhatIfFields({
  keys,
  original,
  unprotected,
  values,
  onChange,
}: WhatIfFieldsProps): ReactNode {
  const w = useWords();
  const { whatIf: say, keys: names } = w.steering;
  const among = <Key extends WhatIfKey>(all: readonly Key[]): Key[] =>
    all.filter((key) => keys.includes(key));
  const bind = (key: WhatIfKey): Binding => ({
    value: values[key],
    'data-changed': values[key] !== original[key],
    onChange: ({ target }) => onChange({ ...values, [key]: target.value }),
  });

  return (
    <>
      <div className="fields">
        {among(BUDGET_KEYS).map((key) => {
          const unit = key === 'time' || key === 'cost' ? say.units[key] : null;
          return (
            <label key={key}>
              {names[key] + (unit ? ` (${unit})` : '')}
              <input
                className="field"
                type="number"
                required
                min={leastOf(key)}
                max={mostOf(key)}
                step={unit ? 'any' : 1}
                {...bind(key)}
              />
            </label>
          );
        })}
      </div>
      <div className="fields">
        {among(['sandbox', 'approval', 'gate']).map((key) => (
          <label key={key} data-key={key}>
            {names[key]}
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
      <div className="fields">
        {among(CONTRACT_KEYS).map((key) => (
          <label key={key} data-key={key}>
            {names[key]}
            <textarea
              className="field command"
              rows={2}
              spellCheck={false}
              placeholder={key === 'protect' && unprotected ? say.lines.unprotected : say.lines[key]}
              {...bind(key)}
            />
          </label>
        ))}
      </div>
      {keys.includes('rules') && (
        <RulesField
          label={names.rules}
          value={values.rules}
          changed={values.rules !== original.rules}
          onChange={(rules) => onChange({ ...values, rules })}
        />
      )}
    </>
  );
}
