import type { Progress } from '../shared';

let shown = '';

/** One line that rewrites itself, on a terminal only. Without progress, it is wiped. */
export function showProgress(progress: Progress | undefined): void {
  const line = progress ? `${String(Math.floor(100 * progress.done)).padStart(3)}% ${progress.stage}` : '';
  if (!process.stderr.isTTY || line === shown) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${(shown = line).replace(/\p{Cc}/gu, ' ')}\r`);
}
