import { useEffect, useState } from 'react';
import type { TurnEvent } from '../../core/events.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { eventsOf } from '../engine/runner.ts';

/** A variant's whole run, `null` until it has been computed, and a way to try again. */
export function useEvents(
  { plans }: Scenario,
  variant: string | null,
): [TurnEvent[] | 'failed' | null, () => void] {
  const plan = plans.find((each) => each.variant === variant) ?? plans[0];
  const [computed, setComputed] = useState<{ of: typeof plan; events: TurnEvent[] | 'failed' } | null>(null);
  const events = computed?.of === plan ? computed.events : null;
  useEffect(() => {
    if (events !== null) return undefined;
    const wanted = new AbortController();
    eventsOf(plan, wanted.signal).then(
      (all) => setComputed({ of: plan, events: all }),
      () => wanted.signal.aborted || setComputed({ of: plan, events: 'failed' }),
    );
    return () => wanted.abort();
  }, [plan, events]);
  return [events, () => setComputed(null)];
}
