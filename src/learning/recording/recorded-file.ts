/** Adds a recording to a scenario's text, and proves that the file then still means what it meant. */
import { primary } from '../../core/text.ts';
import { loadOrThrow, type ScenarioSource } from '../../scenario/load/load.ts';
import { Places } from '../../scenario/load/yaml/places.ts';
import { mistake } from '../../scenario/mistake.ts';
import { LoadError, startOf } from '../../scenario/problem.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { appendItem } from '../../scenario/write/yaml-edits.ts';
import type { Data } from '../authoring/written-steps.ts';
import { unscripted } from './unscripted.ts';
import { recordingId, variantOf, type Recording } from './variant.ts';

export type TextSource = ScenarioSource & { bytes: string };

export interface Added {
  before: Scenario;
  text: string;
  /** The new variant, as loaded from that text. */
  plan: Plan;
}

/** The plan to play with a real model. Making it also shows that the file can take a variant. */
export function planToRecord(source: TextSource): Plan {
  const before = loadOrThrow(source);
  const changes = unscripted(new Places(source).plan(null), before.plans[0]);
  return withVariant(source, before, { id: recordingId(nextNumber(before)), ...changes }).plan;
}

/** Throws a `LoadError` if the text does not load, before or after. */
export function withRecording(source: TextSource, recording: Recording): Added {
  const before = loadOrThrow(source);
  const variant = variantOf(nextNumber(before), recording, new Places(source).plan(null), before.plans[0]);
  return withVariant(source, before, variant);
}

/** A number is never used twice while a later one stands, since links and questions name the variant. */
function nextNumber({ plans }: Scenario): number {
  const names = plans.flatMap(({ variant, title, recorded }) => [
    variant,
    recorded && title && primary(title),
  ]);
  return (
    1 + Math.max(...names.map((name) => Number(/^(?:recorded-|#)(\d{1,9})\b/.exec(name ?? '')?.[1] ?? 0)))
  );
}

function withVariant(source: TextSource, before: Scenario, variant: Data): Added {
  const text = appendItem(source.bytes, 'variants', variant);
  const { plans } = loadOrThrow({ ...source, bytes: text });
  const plan = plans.at(-1);
  // With an alias or a merge key, one edit can change other places too.
  if (!plan || JSON.stringify(plans.slice(0, -1)) !== JSON.stringify(before.plans))
    throw new LoadError(startOf(source.name), mistake('cannotAddVariant'));
  return { before, text, plan };
}
