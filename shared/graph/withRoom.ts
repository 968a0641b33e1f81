/** The same words, in an array of at least this length. */
export function withRoom(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const longer = new Int32Array(Math.max(length, 2 * words.length, 16));
  longer.set(words);
  return longer;
}
