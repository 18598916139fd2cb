import type { Scenario } from '../../scenario/scenario.ts';
import type { Preferences } from '../storage/preferences.ts';

/** From the frame to the studio: it can now be told what to show. */
export const READY = 'turnlab:preview-ready';

/** The frame's element, through which the studio answers at once: a browser lets a page copy only during the click. */
export interface PreviewFrame extends HTMLIFrameElement {
  addressToShare?(): string | null;
  /** So that the studio and its frame share one download. */
  obtainPython?(signal: AbortSignal): Promise<Uint8Array | null>;
}

/** The screen that the frame opens on. */
export type PreviewScreen = 'play' | 'lab';

/** From the studio to the frame. */
export type Showing =
  | { kind: 'turnlab:draft'; scenario: Scenario; variant: string | null; screen: PreviewScreen }
  | { kind: 'turnlab:preferences'; preferences: Pick<Preferences, 'language' | 'theme' | 'detail'> };
