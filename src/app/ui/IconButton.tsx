import type { ComponentProps, ReactNode } from 'react';

/** An icon says nothing by itself, so `label` is both its name and its tooltip. */
export function IconButton({
  label,
  className = '',
  ...button
}: { label: string } & ComponentProps<'button'>): ReactNode {
  return <button className={`icon-button ${className}`} aria-label={label} title={label} {...button} />;
}
