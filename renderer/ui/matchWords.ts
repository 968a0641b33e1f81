/** Few keyboards have the typographer's apostrophe. */
const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** A finder's filter. An entry's value is its id, so only its name is searched: for every word typed, and best at its start or a word's. */
export function matchWords(_id: string, search: string, [name = '']: string[] = []): number {
  const [text, words] = [plain(name), plain(search).trim().split(/\s+/)];
  if (!words.every((word) => text.includes(word))) return 0;
  const rank = text.startsWith(words[0]) ? 3 : text.includes(` ${words[0]}`) ? 2 : 1;
  // Among equals, the name with the least besides is the one that is meant.
  return (rank + 1 / (1 + text.length)) / 4;
}
