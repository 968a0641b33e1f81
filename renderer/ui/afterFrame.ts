/** A slow GPU holds frames up for longer than work should wait. */
const FRAME_PATIENCE_MS = 250;

/**
 * Runs some work in a task of its own, once the next frame is out. A frame lays out and paints all that has come since
 * the last, so each batch of a large change waits for its own. It returns what cancels the work.
 */
export function afterFrame(work: () => void): () => void {
  let timer = setTimeout(work, FRAME_PATIENCE_MS);
  const request = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(work);
  });
  return () => {
    cancelAnimationFrame(request);
    clearTimeout(timer);
  };
}
