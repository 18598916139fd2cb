import type { ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';

/** `yaml` is the scenario as one file, its workspace included. */
export function ShareDialog(_props: { scenario: Scenario; yaml: string; onClose(): void }): ReactNode {
  return null;
}
