/**
 * Runs `work` just before the next frame, and returns a way to cancel it. Measuring the page any earlier
 * would force an extra layout.
 */
export function beforePaint(work: () => void): () => void {
  const frame = requestAnimationFrame(work);
  return () => cancelAnimationFrame(frame);
}
