/** Whether `pattern`, which must be global, is found more than `most` times. It looks no further than that. */
export function occursOver(most: number, pattern: RegExp, text: string): boolean {
  const found = text.matchAll(pattern);
  for (let count = 0; count <= most; count++) if (found.next().done) return false;
  return true;
}
