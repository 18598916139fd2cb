/** How the lab screen stood, so that coming back from a run finds it as it was left. It lasts as long as the tab. */
import { useCallback, type RefCallback } from 'react';
import { create } from 'zustand';
import { whenCodeIsErased } from '../storage/lab-code.ts';

const useValues = create<Record<string, unknown>>(() => ({}));
const scrolls = new Map<string, number>();

whenCodeIsErased(() => useValues.setState({}, true));

export const remember = (key: string, value: unknown): void => useValues.setState({ [key]: value });

/** `undefined` until it is set. */
export function useRemembered<Value>(key: string): [Value | undefined, (value: Value) => void] {
  return [useValues((values) => values[key] as Value | undefined), (value) => remember(key, value)];
}

/** A ref for a panel that scrolls. */
export function useKeptScroll(key: string): RefCallback<HTMLElement> {
  return useCallback(
    (panel) => {
      if (!panel) return undefined;
      panel.scrollTop = scrolls.get(key) ?? 0;
      return () => void scrolls.set(key, panel.scrollTop);
    },
    [key],
  );
}

const lastFocused = new Map<string, string>();

/** A ref for the whole screen. It keeps the page's scroll, and the focus on the link by which it was left. */
export function useKeptPlace(key: string): RefCallback<HTMLElement> {
  return useCallback(
    (screen) => {
      if (!screen) return undefined;
      const links = [...screen.querySelectorAll('a')];
      links.find(({ hash }) => hash === lastFocused.get(key))?.focus({ preventScroll: true });
      // On Back, the browser restores a scroll of its own first.
      const frame = requestAnimationFrame(() => scrollTo(0, top));
      const top = scrolls.get(key) ?? 0;
      scrollTo(0, top);
      // Following a link may scroll the page before the screen goes.
      const note = ({ target }: Event): void => {
        const link = target instanceof Element ? target.closest('a') : null;
        if (!link) return;
        scrolls.set(key, scrollY);
        lastFocused.set(key, link.hash);
      };
      screen.addEventListener('click', note);
      return () => {
        cancelAnimationFrame(frame);
        screen.removeEventListener('click', note);
      };
    },
    [key],
  );
}
