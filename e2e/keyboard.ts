/** What goes wrong when a person presses Tab all the way round the page, or its open dialog. A line for each element. */
export async function keyboardTroubleOn(page): Promise<string[]> {
  const tour = await page.evaluateHandle(startTour);
  for (let stop = ''; stop !== 'seen before';) {
    // An editor may indent with Tab, and then says that Escape leaves it.
    if (stop === 'editor') await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    stop = await tour.evaluate((own) => own.noteStop());
  }
  return tour.evaluate((own) => own.finish());
}

/** It is sent to the page as text, and so can use nothing from outside itself. */
function startTour() {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
  const within = document.querySelector('dialog[open]') ?? document.body;
  const before = document.activeElement;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // One that appears later may do so behind the focus.
  const controls = [...within.querySelectorAll(CONTROLS)].filter(isShown);
  const reached = new Set();
  const trouble = [];
  const report = (what, element) => trouble.push(`${what}: ${element.outerHTML.slice(0, 110)}`);
  const isMarked = (element) => {
    const { outlineStyle, boxShadow } = getComputedStyle(element);
    return outlineStyle !== 'none' || boxShadow !== 'none';
  };
  const isInSight = (element) =>
    [...element.getClientRects()].some(({ left, top, width, height }) =>
      [0.05, 0.5, 0.95].some((share) =>
        element.contains(document.elementFromPoint(left + width * share, top + height * share)),
      ),
    );
  return {
    noteStop() {
      const stop = document.activeElement;
      if (stop === document.body) return 'outside';
      // The focus stays on a frame for as long as it is inside it.
      if (stop.matches('iframe')) return 'frame';
      if (reached.has(stop)) return 'seen before';
      reached.add(stop);
      // Monaco shows a caret, and keeps its real field out of sight.
      if (stop.closest('.monaco-editor')) return 'editor';
      const shown = stop.closest('label') ?? stop;
      if (![stop, stop.parentElement].some(isMarked)) report('no mark of the focus', stop);
      if (isInSight(shown)) return 'control';
      // Something may have loaded and moved it since the key, so the browser gets to scroll once more.
      stop.blur();
      stop.focus();
      if (!isInSight(shown)) report('focused out of sight', stop);
      return 'control';
    },
    finish() {
      for (const control of controls) {
        // Arrow keys move among tabs and radio buttons.
        const isExempt = control.matches(
          ':disabled, [role="tab"], [type="radio"], [aria-hidden="true"] *, .monaco-editor *',
        );
        if (!isExempt && !reached.has(control) && isShown(control)) report('never reached', control);
      }
      before.focus({ preventScroll: true });
      return trouble;
    },
  };
}
