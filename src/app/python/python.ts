/** All that the page does about Python. It is one chunk, which `load.ts` fetches when it is first needed. */
import { holdersOf } from '../../learning/text-in-page.ts';
import type { PreviewFrame } from '../preview/messages.ts';
import { course, isPreview } from '../site/site.ts';
import { waitForDownload } from './download.ts';
import { mountNotice } from './Notice.tsx';

export { OfflinePython } from './OfflinePython.tsx';

/** Python's file, or `null` in a course that was exported without it. */
export async function obtainPython(signal: AbortSignal): Promise<Uint8Array | null> {
  if (course && !course.python) return null;
  if (import.meta.env.MODE === 'one-file') return heldInPage();
  // The studio needs it too, and tells of the download for both.
  const studio = isPreview ? (frameElement as PreviewFrame) : null;
  if (studio?.obtainPython) return studio.obtainPython(signal);
  mountNotice();
  return waitForDownload(signal);
}

function heldInPage(): Uint8Array | null {
  const holders = [...document.querySelectorAll(holdersOf('python'))];
  const text = atob(holders.map(({ textContent }) => textContent).join(''));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.length > 0 ? bytes : null;
}
