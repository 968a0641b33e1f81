import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 8;

/** A value from a file as it appears in a message: on one line, and of bounded length. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function listSome(entries: readonly string[]): string {
  const shown = entries.slice(0, LONGEST_LIST).join(', ');
  return entries.length > LONGEST_LIST ? `${shown} and ${entries.length - LONGEST_LIST} more` : shown;
}

/** A sentence to append, with its leading space, when one of `known` is close to `word`; otherwise nothing. */
export function didYouMean(word: string, known: Iterable<string>): string {
  let nearest: string | undefined;
  let least = Math.min(word.length, Math.max(3, word.length / 3));
  for (const candidate of known) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`;
}

export function lineAndColumn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}

/** A place in a JSON document, such as `routes[3].to`. */
export const pathText = (path: readonly PropertyKey[]): string =>
  path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth > 0 ? '.' : ''}${String(key)}`)).join('');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;

/** Such as `1:05` or, to one decimal, `1:04.8`. */
export function clock(seconds: number, decimals = 0): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${rounded % 60 < 10 ? '0' : ''}${(rounded % 60).toFixed(decimals)}`;
}
