import { decodeHTMLStrict } from 'entities/decode';

const INLINE_TAG = /<\/?(?:b|i|u|o|s|sub|sup|font)\b[^>]*>/gi;
const ANY_TAG = /<!--[^]*?-->|<[^>]*>/g;
const RECORD_SYNTAX = /\\.|<[^>]*>|[{}|]/g;
const LINE_BREAKS = { n: ' ', l: ' ', r: ' ' };

const tidy = (text: string): string => decodeHTMLStrict(text).replace(/\s+/g, ' ').trim();

export const textOfHtml = (html: string): string => tidy(html.replace(INLINE_TAG, '').replace(ANY_TAG, ' '));

/** `names` holds what the escapes stand for: `\N` for the node's name, `\G` for the graph's, and so on. */
export function textOfEscaped(label: string, names: Record<string, string>): string {
  const meanings: Partial<Record<string, string>> = { ...LINE_BREAKS, ...names };
  return tidy(label.replace(/\\(.)/g, (_, letter: string) => meanings[letter] ?? letter));
}

/** Drops the ports and the dividers from the label of a node whose shape is `record`. */
export const withoutRecordSyntax = (label: string): string =>
  label.replace(RECORD_SYNTAX, (syntax) => (syntax.startsWith('\\') ? syntax : ' '));
