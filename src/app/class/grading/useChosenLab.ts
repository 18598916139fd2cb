import { useEffect, useState } from 'react';
import { laterLabsIn } from '../../../learning/grading/later-labs.ts';
import type { Given } from '../../../learning/grading/owners.ts';
import type { GradedLab } from '../../../learning/grading/submissions.ts';
import type { FindScenario } from '../../../learning/labs/earlier-labs.ts';
import type { ShelfEntry } from '../shelf.ts';

export type ChosenLab = GradedLab | { problem: 'brokenDraft' | 'notLoaded' };

async function loadChosen(
  entry: ShelfEntry,
  labs: readonly ShelfEntry[],
  given: readonly Given[],
): Promise<ChosenLab> {
  const find: FindScenario = (id) =>
    labs
      .find((each) => each.id === id)
      ?.load()
      .catch(() => null) ?? null;
  const scenario = await entry.load().catch(() => null);
  if (!scenario?.lab) return { problem: entry.draft === null ? 'notLoaded' : 'brokenDraft' };
  const { id, title, lab } = scenario;
  return { id, title, lab, later: await laterLabsIn(given, id, find) };
}

/** `null` while no lab is chosen, or it is loading. The function loads it again. */
export function useChosenLab(
  entry: ShelfEntry | undefined,
  labs: readonly ShelfEntry[],
  given: readonly Given[],
): [ChosenLab | null, () => void] {
  const [loaded, setLoaded] = useState<{ entry: ShelfEntry; lab: ChosenLab } | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    if (entry) void loadChosen(entry, labs, given).then((lab) => current && setLoaded({ entry, lab }));
    return () => void (current = false);
  }, [entry, labs, given, attempt]);
  return [loaded && loaded.entry === entry ? loaded.lab : null, () => setAttempt(attempt + 1)];
}
