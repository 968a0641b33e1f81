import MarkdownIt from 'markdown-it';
import { textOfHtml } from './labels';

/** A longer text is no label, and would cost the parser a gigabyte for each few megabytes. */
const MOST_LETTERS = 20_000;

const markdown = new MarkdownIt({ html: true });

/** One paragraph as it reads, without its emphasis and links. */
export const textOfMarkdown = (source: string): string =>
  textOfHtml(source.length > MOST_LETTERS ? source : markdown.renderInline(source));

/** The first heading or paragraph as plain text, and what follows it as it was written. */
export function splitAtTitle(source: string): { title: string; rest: string } {
  const lines = source.trim().split('\n');
  const first = markdown.parse(source.trim().slice(0, MOST_LETTERS), {}).find(({ content }) => content !== '');
  return {
    title: textOfMarkdown(first?.content ?? ''),
    rest: lines.slice(first?.map?.[1]).join('\n').trim(),
  };
}
