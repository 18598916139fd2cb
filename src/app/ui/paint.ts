/**
 * Runs `work` just before the next frame, and returns a way to cancel it. Measuring the page any earlier
 * would force an extra layout.
 */
export function beforePaint(work: () => void): () => void {
  const frame = requestAnimationFrame(work);
  return () => cancelAnimationFrame(frame);
}

/** Runs `work` once the next frame has been painted, and returns a way to cancel it. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancelFrame = beforePaint(() => (timer = setTimeout(work)));
  return () => {
    cancelFrame();
    clearTimeout(timer);
  };
}
