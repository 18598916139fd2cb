import { useEffect } from 'react';
import { keepFocus } from './keep-focus.ts';

/** For a screen whose views replace one another, and with them the link or button that had the focus. */
export function useFocusInScreen(): void {
  useEffect(() => keepFocus(document.querySelector('main')), []);
}
