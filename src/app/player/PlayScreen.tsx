import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { replaceAddress } from '../routing/address.ts';
import { playLink, type Route } from '../routing/route.ts';
import { isPreview } from '../site/site.ts';
import { EngineFailure } from '../ui/EngineFailure.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { brief } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import { Player } from './Player.tsx';
import { tryAgain } from './state/compute.ts';
import { closeRun, openRun } from './state/runs.ts';
import { usePlayer } from './state/store.ts';

type PlayRoute = Route & { screen: 'play' };

/** Gets from a link to a running player, or says why it cannot. */
export function PlayScreen({ route, scenario }: { route: PlayRoute; scenario: Scenario }): ReactNode {
  const { problems } = useWords().page;
  const { variant } = route.run;
  const plan = scenario.plans.find((candidate) => candidate.variant === variant);
  if (!plan) return <ErrorPage message={problems.noVariant(brief(variant ?? ''))} scenario={scenario.id} />;
  return <LinkedRun route={route} scenario={scenario} plan={plan} />;
}

function LinkedRun({
  route,
  scenario,
  plan,
}: {
  route: PlayRoute;
  scenario: Scenario;
  plan: Plan;
}): ReactNode {
  const { problems } = useWords().page;
  const lostPlace = usePlayer((state) => state.lostPlace);
  const shown = usePlayer((state) => state.shown);
  const failure = usePlayer((state) => state.failure);
  const paused = usePlayer(({ status }) => status === 'waiting');
  useLayoutEffect(() => openRun(scenario, plan, route.run, route.at), [scenario, plan, route]);
  useLayoutEffect(() => closeRun, []);
  useEffect(() => usePlayer.subscribe(writeAddress), []);
  // An edit in the studio may remove the event that the preview was at. Go back to the start, with no error.
  useEffect(() => {
    if (lostPlace && isPreview) location.replace(playLink({ scenario: scenario.id, variant: plan.variant }));
  }, [lostPlace, scenario, plan]);

  if (lostPlace) {
    const message = (paused ? problems.pausedBefore : problems.noPlace)(brief(lostPlace));
    return <ErrorPage message={message} scenario={scenario.id} />;
  }
  if (failure) return <EngineFailure failure={failure} onRetry={tryAgain} />;
  return shown && <Player scenario={scenario} plan={shown.plan} run={shown.run} />;
}

/** The address follows the cursor whenever that comes to rest, and while it plays. */
function writeAddress(): void {
  const { shown, anchors, cursor, motion, lostPlace } = usePlayer.getState();
  if (!shown || lostPlace || (motion && motion.to !== 'play')) return;
  replaceAddress(playLink(shown.run, anchors[cursor] ?? null));
}
