import type { ReactNode } from 'react';

interface SegmentedProps<Value extends string> {
  label: string;
  /** Each value, with its name. */
  options: Readonly<Record<Value, string>>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
