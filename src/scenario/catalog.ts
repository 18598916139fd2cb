import type { Text } from '../core/text.ts';
import type { Scenario } from './scenario.ts';

/** What the home page needs to know of a scenario without fetching it. */
export interface CatalogEntry {
  id: string;
  title: Text;
  summary: Text | null;
  variants: { id: string; title: Text | null }[];
}

export function catalogEntry({ id, title, summary, plans }: Scenario): CatalogEntry {
  const variants = plans.flatMap((plan) =>
    plan.variant === null ? [] : [{ id: plan.variant, title: plan.title }],
  );
  return { id, title, summary, variants };
}
