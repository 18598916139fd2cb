import type { ReactNode } from 'react';
import { isAmount } from '../../../core/config/entry.ts';
import { entryOf } from '../../../core/config/table.ts';
import {
  boundsOf,
  choicesOf,
  CONTRACT_KEYS,
  SETTING_KEYS,
  type WhatIfKey,
  type WhatIfValues,
} from '../../../scenario/what-if.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useWords } from '../../words/words.ts';
import { whatIfValue } from '../story/runs.ts';
import { AccessFields } from './AccessFields.tsx';
import { RulesField } from './RulesField.tsx';
import { VERBATIM } from '../../ui/verbatim.ts';

const HooksField = onDemand(async () => (await import('../hooks/HooksField.tsx')).HooksField);

const CHOSEN_KEYS = SETTING_KEYS.filter((key) => choicesOf(key).length > 0);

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
  const say = w.steering.whatIf;
  const { labels: names, units } = w.settings;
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
        {among(SETTING_KEYS).map((key) => {
          const entry = entryOf(key);
          if (!isAmount(entry)) return null;
          const { least, most, whole } = boundsOf(entry);
          const unit = entry.kind === 'duration' || entry.kind === 'dollars' ? units[entry.kind] : null;
          return (
            <label key={key}>
              {names[key] + (unit ? ` (${unit})` : '')}
              <input
                className="field"
                type="number"
                required
                min={least}
                max={most}
                step={whole ? 1 : 'any'}
                {...bind(key)}
              />
            </label>
          );
        })}
      </div>
      <div className="fields">
        {among(CHOSEN_KEYS).map((key) => (
          <label key={key} data-key={key}>
            {names[key]}
            <select className="field" {...bind(key)}>
              {choicesOf(key).map((value) => (
                <option key={value} value={value}>
                  {whatIfValue({ key, value }, w)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <AccessFields keys={keys} original={original} values={values} onChange={onChange} />
      <div className="fields">
        {among(CONTRACT_KEYS).map((key) => (
          <label key={key} data-key={key}>
            {names[key]}
            <textarea
              className="field command"
              rows={2}
              {...VERBATIM}
              placeholder={key === 'protect' && unprotected ? say.lines.unprotected : say.lines[key]}
              {...bind(key)}
            />
          </label>
        ))}
      </div>
      {among(['scope', 'protect', 'unreadable']).length > 0 && <p className="hint">{say.globs}</p>}
      {keys.includes('rules') && (
        <RulesField
          label={names.rules}
          value={values.rules}
          changed={values.rules !== original.rules}
          onChange={(rules) => onChange({ ...values, rules })}
        />
      )}
      {keys.includes('hooks') && (
        <HooksField
          value={values.hooks}
          original={original.hooks}
          onChange={(hooks) => onChange({ ...values, hooks })}
        />
      )}
    </>
  );
}
