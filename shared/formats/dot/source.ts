/** What Graphviz does not report about a DOT text: where its first graph ends. */

const COMMENT = /\/\*[^]*?\*\/|\/\/.*|^#.*/;
const QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"/;

export const withoutComments = (text: string): string => text.replace(new RegExp(COMMENT, 'gm'), ' ');

function endOfHtml(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === '<') depth++;
    else if (text[at] === '>' && --depth === 0) return at + 1;
  }
  return text.length;
}

/** The offset of the brace that closes the first graph, or the text's length if there is none. */
export function closingBraceOf(text: string): number {
  const tokens = new RegExp(`${COMMENT.source}|${QUOTED.source}|[{}<]`, 'gm');
  let depth = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '<') tokens.lastIndex = endOfHtml(text, token.index);
    else if (token[0] === '{') depth++;
    else if (token[0] === '}' && --depth === 0) return token.index;
  }
  return text.length;
}
