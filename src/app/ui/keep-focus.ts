/**
 * A ref for a region whose controls can remove themselves, as an answered approval does. The focus
 * then goes to the nearest focusable thing that held the control, and not back to the top of the page.
 */
export function keepFocus(region: HTMLElement | null): (() => void) | undefined {
  if (!region) return undefined;
  let path: HTMLElement[] = [];
  const remember = (event: Event): void => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  };
  const observer = new MutationObserver(() => {
    if (path[0]?.isConnected !== false) return;
    const holder = path.find((element) => element.isConnected && element.hasAttribute('tabindex'));
    path = [];
    if (document.activeElement === document.body) holder?.focus({ preventScroll: true });
  });
  region.addEventListener('focusin', remember);
  observer.observe(region, { childList: true, subtree: true });
  return () => {
    region.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}

/** A ref for what takes the focus as it appears. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
