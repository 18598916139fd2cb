/** What a browser does for a new page, and a screen of ours has to do for itself. */
import { useLayoutEffect } from 'react';

/** Scrolls to the top when the screen opens, and again whenever `page` changes. */
export function useScrollToTop(page?: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [page]);
}

/** For a new view within one screen. The link that led to it has gone, and took the focus with it. */
export function focusScreen(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}
