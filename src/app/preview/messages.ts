import type { Scenario } from '../../scenario/scenario.ts';
import type { Preferences } from '../preferences.ts';

/** From the frame to the studio: it can now be told what to show. */
export const READY = 'turnlab:preview-ready';

/** From the studio to the frame. */
export type Showing =
  | { kind: 'turnlab:draft'; scenario: Scenario; variant: string | null }
  | { kind: 'turnlab:preferences'; preferences: Pick<Preferences, 'language' | 'theme' | 'detail'> };
