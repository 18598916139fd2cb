import { back, jumpTo, nextEvent, nextStep, previousStep, skipToEnd, togglePlay } from '../state/cursor.ts';

/** A presenter's clicker sends PageUp and PageDown. */
const KEYS: Record<string, () => void> = {
  PageDown: nextStep,
  PageUp: previousStep,
  'Shift+ArrowRight': nextStep,
  'Shift+ArrowLeft': previousStep,
  ArrowRight: nextEvent,
  ArrowLeft: back,
  Home: () => jumpTo(-1),
  End: skipToEnd,
  ' ': togglePlay,
};

const TAKES_EVERY_KEY = 'dialog, textarea, input[type="text"], input[type="search"], .monaco-editor';
const TAKES_ARROWS = 'select, input, [role="tab"]';

export function handleKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const action = KEYS[event.shiftKey ? `Shift+${key}` : key];
  if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  // The clicker must work whichever control was clicked last.
  if (isIn(TAKES_EVERY_KEY) || (!key.startsWith('Page') && isIn(TAKES_ARROWS))) return;
  if (key === ' ' && isIn('button, summary, a')) return;
  event.preventDefault();
  action();
}
