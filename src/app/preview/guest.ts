/** The page as it runs inside the studio's preview frame. */
import { create } from 'zustand';
import type { Scenario } from '../../scenario/scenario.ts';
import { usePreferences } from '../storage/preferences.ts';
import { labLink, parseRoute, playLink } from '../routing/route.ts';
import { isPreview } from '../site/site.ts';
import { READY, type PreviewFrame, type PreviewScreen, type Showing } from './messages.ts';

export const usePreviewed = create(() => ({
  scenarios: [] as Scenario[],
  variant: null as string | null,
  screen: 'play' as PreviewScreen,
}));

export const previewed = (): Scenario[] => usePreviewed.getState().scenarios;

/** What "Copy link" gives. `null` if a draft is too long for a link. */
export const addressToShare = (): string | null =>
  isPreview ? ((frameElement as PreviewFrame).addressToShare?.() ?? null) : location.href;

/** Resolves once there is a draft to show. */
export function joinStudio(): Promise<void> {
  return new Promise((resolve) => {
    addEventListener('message', ({ source, origin, data }: MessageEvent<Showing | null>) => {
      // A browser extension in the studio's page may send messages too.
      if (source !== parent || origin !== location.origin) return;
      if (data?.kind === 'turnlab:preferences') usePreferences.setState(data.preferences);
      if (data?.kind !== 'turnlab:draft') return;
      show(data.scenario, data.variant, data.screen);
      resolve();
    });
    parent.postMessage(READY);
  });
}

function show(scenario: Scenario, variant: string | null, screen: PreviewScreen): void {
  const before = usePreviewed.getState();
  const sameRun =
    before.scenarios[0]?.id === scenario.id && before.variant === variant && before.screen === screen;
  if (!sameRun || parseRoute(location.hash).screen === 'home')
    history.replaceState(
      null,
      '',
      screen === 'lab' ? labLink(scenario.id) : playLink({ scenario: scenario.id, variant }),
    );
  usePreviewed.setState({ scenarios: [scenario], variant, screen });
}
