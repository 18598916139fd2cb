/** Outside the studio nobody has the draft, so an address that leaves the preview has to carry it. */
import { carrying, parseRoute, scenarioOf } from '../routing/route.ts';

/** The draft as a link carries it, or `null` if it is too long for one. */
export type Pack = () => string | null;

/** The place that `hash` names, on the site itself. `null` if the draft does not fit in a link. */
export function outsideAddress(page: string, hash: string, pack: Pack): string | null {
  const site = page.replace(/[?#].*/s, '');
  if (scenarioOf(parseRoute(hash)) === null) return site + hash;
  const packed = pack();
  return packed && site + carrying(hash, packed);
}

/** The address that each link had before it was last pointed outside. */
const pointed = new WeakMap<Element, { inside: string; outside: string }>();

function leavesFrame(event: MouseEvent, link: Element): boolean {
  if (event.type === 'contextmenu' || event.type === 'dragstart') return true;
  const { button, ctrlKey, metaKey, shiftKey } = event;
  return button !== 0 || ctrlKey || metaKey || shiftKey || link.getAttribute('target') === '_blank';
}

/** Points a link outside just as it is opened in a new tab, copied or dragged, and back for a plain click. */
export function carryDraftInLinks(frame: Window, pack: Pack): () => void {
  const redirect = (event: MouseEvent & Partial<DragEvent>): void => {
    const link = (event.target as Partial<Element>).closest?.('a[href]');
    const href = link?.getAttribute('href');
    if (!link || !href) return;
    const earlier = pointed.get(link);
    const inside = earlier?.outside === href ? earlier.inside : href;
    if (!inside.startsWith('#/')) return;
    if (!leavesFrame(event, link)) return link.setAttribute('href', inside);
    const outside = outsideAddress(frame.location.href, inside, pack);
    if (outside === null) return event.preventDefault();
    pointed.set(link, { inside, outside });
    link.setAttribute('href', outside);
    // A drag has read the address already.
    for (const type of ['text/uri-list', 'text/plain']) event.dataTransfer?.setData(type, outside);
  };
  const listening = new AbortController();
  for (const type of ['click', 'auxclick', 'contextmenu', 'dragstart'] as const)
    frame.addEventListener(type, redirect, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
