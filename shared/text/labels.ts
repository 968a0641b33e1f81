import { decodeHTMLStrict } from 'entities/decode';

const INLINE_TAG = /<\/?(?:a|b|i|u|o|s|em|strong|span|sub|sup|font|code|del|ins|mark|small|strike)\b[^<>]*>/gi;
const ANY_TAG = /<!--[^]*?(?:-->|$)|<\/?[a-z][^<>]*>/gi;
const RECORD_SYNTAX = /\\.|<[^<>]*>|[{}|]/g;
const LINE_BREAKS = { n: ' ', l: ' ', r: ' ' };

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const tidy = (text: string): string => oneLine(decodeHTMLStrict(text));

export const textOfHtml = (html: string): string => tidy(html.replace(INLINE_TAG, '').replace(ANY_TAG, ' '));

/** `names` holds what the escapes stand for: `\N` for the node's name, `\G` for the graph's, and so on. */
export function textOfEscaped(label: string, names: Record<string, string>): string {
  const meanings: Partial<Record<string, string>> = { ...LINE_BREAKS, ...names };
  return tidy(label.replace(/\\(.)/g, (_, letter: string) => meanings[letter] ?? letter));
}

/** Drops the ports and the dividers from the label of a node whose shape is `record`. */
export const withoutRecordSyntax = (label: string): string =>
  label.replace(RECORD_SYNTAX, (syntax) => (syntax.startsWith('\\') ? syntax : ' '));

/** A name if it is free, or else the first that is of it with the joint and 2, 3 and so on. */
export function firstFree(name: string, joint: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name}${joint}${copy}`;
  return free;
}

/** A label's words in plain small letters and digits, to make an id of. */
export const plainWordsOf = (label: string): string[] | undefined =>
  label
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? undefined;
