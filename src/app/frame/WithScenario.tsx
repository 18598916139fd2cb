import { useCallback, useEffect, type ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { downloadEngine } from '../engine/download.ts';
import { startEngine } from '../engine/start.ts';
import { takeIfArrived } from '../site/fetch-json.ts';
import { usePreviewed } from '../preview/guest.ts';
import { fetchScenario } from '../site/scenarios.ts';
import { Loading, onDemand } from '../ui/on-demand.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { brief } from '../../language/rich.ts';
import { TranslationsContext, useWords } from '../words/words.ts';

const InvalidScenario = onDemand(async () => (await import('./InvalidScenario.tsx')).InvalidScenario);

/** Fetches a scenario for a screen, or says why it cannot. */
export function WithScenario({
  id,
  children,
}: {
  id: string;
  children(scenario: Scenario): ReactNode;
}): ReactNode {
  const { problems } = useWords().page;
  const [fetched, retry] = useFetched(
    useCallback(() => fetchScenario(id), [id]),
    () => takeIfArrived(id),
  );
  // A draft in the studio's preview takes the last one's place without a blank in between.
  const draft = usePreviewed(({ scenarios }) => scenarios.find((scenario) => scenario.id === id));
  const found = fetched?.kind === 'found';
  useEffect(startEngine, []);
  useEffect(() => {
    if (found) void downloadEngine();
  }, [found]);

  const show = (scenario: Scenario): ReactNode => (
    <TranslationsContext value={scenario.translations}>{children(scenario)}</TranslationsContext>
  );

  if (draft) return show(draft);
  if (!fetched) return <Loading />;
  if (fetched.kind === 'found') return show(fetched.value);
  if (fetched.kind === 'missing') return <ErrorPage message={problems.noScenario(brief(id))} />;
  if (fetched.kind === 'damaged') return <ErrorPage message={problems.damagedScenario} />;
  if (fetched.kind === 'oversized') return <ErrorPage message={problems.oversizedScenario(fetched.most)} />;
  if (fetched.kind === 'invalid') return <InvalidScenario problems={fetched.problems} onRetry={retry} />;
  return <ErrorPage message={problems.download} onRetry={retry} />;
}
