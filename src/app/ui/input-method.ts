/** An input method uses these to confirm, to cancel and to choose a candidate. */
const SHARED_KEYS = ['Enter', 'Escape', 'ArrowUp', 'ArrowDown'];
/** The code of a key that an input method has taken. Safari gives no other sign: it ends the composition first. */
const TAKEN = 229;

/** Keeps the keys of an input method from sending a form, closing a dialog or reaching any handler. */
export function guardInputMethodKeys(): void {
  addEventListener(
    'keydown',
    (event) => {
      // A phone's keyboard may compose every word, and its Go key must still work.
      const isTaken = event.keyCode === TAKEN || (event.isComposing && navigator.maxTouchPoints === 0);
      if (!isTaken || !SHARED_KEYS.includes(event.key)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
