import type { ReactNode } from 'react';
import { DOMAINS_PATTERN, type WhatIfKey, type WhatIfValues } from '../../../scenario/what-if.ts';
import { useWords } from '../../words/words.ts';
import { VERBATIM } from '../../ui/verbatim.ts';

interface AccessFieldsProps {
  keys: readonly WhatIfKey[];
  original: WhatIfValues;
  values: WhatIfValues;
  onChange(values: WhatIfValues): void;
}

const isSwitch = (network: string): boolean => network === 'true' || network === 'false';

/** What commands may reach, and what they may not read. */
export function AccessFields({ keys, original, values, onChange }: AccessFieldsProps): ReactNode {
  const w = useWords();
  const say = w.steering.whatIf;
  const { network, unreadable } = values;
  const choose = (choice: string): void => {
    const listed = isSwitch(original.network) ? '' : original.network;
    onChange({ ...values, network: isSwitch(choice) ? choice : listed });
  };
  return (
    <div className="fields">
      {keys.includes('network') && (
        <label data-key="network">
          {w.settings.labels.network}
          <select
            className="field"
            value={isSwitch(network) ? network : 'listed'}
            data-changed={network !== original.network}
            onChange={({ target }) => choose(target.value)}
          >
            {Object.entries(say.network).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {keys.includes('network') && !isSwitch(network) && (
        <label data-key="domains">
          {say.domains}
          <input
            className="field command"
            required
            pattern={DOMAINS_PATTERN}
            title={say.domainsHelp}
            placeholder="api.example"
            {...VERBATIM}
            value={network}
            data-changed={network !== original.network}
            onChange={({ target }) => onChange({ ...values, network: target.value })}
          />
        </label>
      )}
      {keys.includes('unreadable') && (
        <label data-key="unreadable">
          {w.settings.labels.unreadable}
          <textarea
            className="field command"
            rows={2}
            {...VERBATIM}
            placeholder={say.lines.unreadable}
            value={unreadable}
            data-changed={unreadable !== original.unreadable}
            onChange={({ target }) => onChange({ ...values, unreadable: target.value })}
          />
        </label>
      )}
    </div>
  );
}
