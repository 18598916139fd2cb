/** Where the learner stands on the lesson's path, and where it leads from there. */
import { countedRuns, type CountedRun } from '../../../learning/counted-runs.ts';
import { catalogEntry } from '../../../scenario/catalog.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { playLink } from '../../routing/route.ts';
import { useProgress } from '../../storage/progress.ts';
import type { Scene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';

export function usePathRuns(scenario: Scenario): CountedRun[] {
  return countedRuns(
    useProgress(({ progress }) => progress),
    catalogEntry(scenario),
  );
}

/**
 * Whether to show the lesson's opening. It belongs to the first run. A link that names no run leads to the
 * scenario as written, wherever that stands on the path, so a learner who is new to the lesson gets it there too.
 */
export function useAtOpening({ scenario, plan, place, view, own, arriving }: Scene): boolean {
  const progress = useProgress((state) => state.progress);
  if (!scenario.lesson || view.event || own || arriving) return false;
  const isNew = countedRuns(progress, catalogEntry(scenario)).every(({ played }) => !played);
  return place?.index === 0 || (plan.variant === null && isNew);
}

/** In a branch of a path run, the link to the last event that the two share. */
export function useLinkBackToPath({ run, place, own, leftAt }: Scene): string | null {
  const anchors = usePlayer((state) => state.anchors);
  if (!place || !own || leftAt === null) return null;
  const shared = anchors.slice(0, leftAt);
  const interventions = run.interventions.filter(({ at }) => shared.slice(0, -1).includes(at));
  return playLink({ ...run, whatIfs: [], interventions }, shared.at(-1));
}
