import { LONGEST_CARRIED, unpackScenario } from '../../scenario/carried.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Fetched } from '../site/fetch-json.ts';

/** What a link carries is a stranger's text, and is loaded like any other file. */
export function openCarried(id: string, packed: string): Fetched<Scenario> {
  if (packed.length > LONGEST_CARRIED) return { kind: 'oversized', most: LONGEST_CARRIED };
  const bytes = unpackScenario(packed);
  if (!bytes) return { kind: 'damaged' };
  const { scenario, problems } = loadScenario({ name: `${id}.yaml`, bytes });
  if (!scenario) return { kind: 'invalid', problems };
  return scenario.id === id ? { kind: 'found', value: { ...scenario, linked: true } } : { kind: 'missing' };
}
