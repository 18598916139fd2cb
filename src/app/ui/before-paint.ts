/** Measuring makes the browser lay the page out. Just before the frame, it need do so only once. */
export function beforePaint(work: () => void): () => void {
  const frame = requestAnimationFrame(work);
  return () => cancelAnimationFrame(frame);
}
