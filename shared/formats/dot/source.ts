/** What must be known of a DOT text before Graphviz reads it, and what Graphviz does not report. */
import { InputError } from '../../text/inputError';
import { lineAndColumn } from '../../text/wording';
import { MOST_NESTING, tooDeep, type SizeTally } from '../diagram/tally';

const COMMENT = /\/\*[^]*?(?:\*\/|$(?![^]))|\/\/.*|#.*/;
const TOKEN = new RegExp(`(${COMMENT.source})|->|--|[\\w.\\u0080-\\uffff]+|\\S`, 'g');
/** Graphviz's parser drops the rest of a chain at 2,500, without a word. */
const MOST_LINKS = 2000;
/** Its time for a string grows as the square of the length. */
const LONGEST_STRING = 200_000;
/** Its answer lists each element again in every subgraph around it. */
const LETTERS_A_LISTING = 8;
const KEYWORD = /^(strict|digraph|graph|subgraph|node|edge)$/i;
const isName = (token: string): boolean => /^[\w."<\u0080-\uffff]/.test(token) && !KEYWORD.test(token);

export const withoutComments = (text: string): string => text.replace(new RegExp(COMMENT, 'g'), ' ');

function endOfString(text: string, start: number): number {
  const isHtml = text[start] === '<';
  for (let [at, depth] = [start + 1, 1]; at < text.length; at++) {
    if (isHtml) depth += text[at] === '<' ? 1 : text[at] === '>' ? -1 : 0;
    else if (text[at] === '\\') at++;
    else if (text[at] === '"') depth--;
    if (depth === 0) return at + 1;
  }
  return text.length;
}

function* tokensOf(text: string): Generator<{ token: string; at: number }> {
  const pattern = new RegExp(TOKEN);
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    if (found[0] === '"' || found[0] === '<') pattern.lastIndex = endOfString(text, found.index);
    if (!found[1]) yield { token: text.slice(found.index, pattern.lastIndex), at: found.index };
  }
}

/** A graph or a subgraph, and the statement that it has reached. */
interface Scope {
  nodes: Set<string>;
  /** How many nodes stand before the last `->`, and how many after it so far. */
  tails: number;
  heads: number;
  /** How many edges the statement has made. */
  edges: number;
  /** How many times it has said `->`. */
  links: number;
}

const scopeOf = (nodes = new Set<string>()): Scope => ({ nodes, tails: 0, heads: 0, edges: 0, links: 0 });
const isSubgraph = (token: string): boolean => token.toLowerCase() === 'subgraph';
const unquoted = (token: string): string => token.replaceAll('"', '');

/** Follows the statements just closely enough to tally what Graphviz would make of them. */
class Forecast {
  private scope = scopeOf();
  private readonly outer: Scope[] = [];
  private readonly subgraphs = new Map<string, Set<string>>();
  private readonly nodes = new Set<string>();
  /** For each attribute, the most letters that it may add to every later element, and their sum. */
  private readonly defaults = new Map<string, number>();
  private defaultLetters = 0;
  private list: 'defaults' | 'own' | undefined;
  private last = '';
  private beforeLast = '';
  /** An escape such as `\N` puts a name in a label. */
  private mostEscapes = 0;
  private nameLetters = 0;

  constructor(private readonly tally: SizeTally) {}

  /** Returns whether the token closes the graph. */
  take(token: string): boolean {
    if (token === '[') this.list = KEYWORD.test(this.last) ? 'defaults' : 'own';
    else if (token === ']') this.list = undefined;
    else if (this.list || this.last === '=') this.takeAttribute(token);
    else if (isSubgraph(token)) this.beginOperand();
    else if (token === '{') this.open();
    else if (token === '}') this.close();
    else if (isName(token)) this.takeName(unquoted(token));
    [this.beforeLast, this.last] = [this.last, token];
    const isEnd = token === '}' && this.outer.length === 0;
    if (isEnd) this.tally.addLetters(this.mostEscapes * this.nameLetters);
    return isEnd;
  }

  private takeAttribute(token: string): void {
    const { list, last, beforeLast: name, scope } = this;
    this.mostEscapes = Math.max(this.mostEscapes, token.match(/\\[GNTHEL]/g)?.length ?? 0);
    if (list === 'own' && scope.edges > 1) this.tally.addLetters(scope.edges * token.length);
    if (!list || last !== '=') return;
    // Every element has a place for each attribute that any has been given.
    const before = this.defaults.get(name) ?? 0;
    const longest = Math.max(before, list === 'own' ? 1 : name.length + token.length);
    this.defaults.set(name, longest);
    this.defaultLetters += longest - before;
  }

  private takeName(name: string): void {
    if (!this.nodes.has(name)) this.nameLetters += name.length;
    if ([':', '+'].includes(this.last) || KEYWORD.test(this.last)) return;
    if (!this.nodes.has(name)) this.add(1);
    this.nodes.add(name);
    this.scope.nodes.add(name);
    this.beginOperand();
    this.addToOperand(1);
  }

  private open(): void {
    const name = isSubgraph(this.beforeLast) && isName(this.last) ? unquoted(this.last) : undefined;
    if (name === undefined && !isSubgraph(this.last)) this.beginOperand();
    if (this.outer.push(this.scope) > MOST_NESTING) throw tooDeep(this.tally.fileName);
    // A subgraph that is named again still has its nodes.
    this.scope = scopeOf(name === undefined ? undefined : this.subgraphs.get(name));
    if (name !== undefined) this.subgraphs.set(name, this.scope.nodes);
    this.add(1);
  }

  private close(): void {
    const { nodes } = this.scope;
    this.scope = this.outer.pop() ?? scopeOf();
    this.tally.addLetters(nodes.size);
    for (const node of nodes) this.scope.nodes.add(node);
    this.addToOperand(nodes.size);
  }

  private beginOperand(): void {
    const { last, scope } = this;
    if (last === ',') return;
    const isHead = last === '->' || last === '--';
    [scope.tails, scope.heads, scope.edges] = isHead ? [scope.heads, 0, scope.edges] : [0, 0, 0];
    scope.links = isHead ? scope.links + 1 : 0;
    if (scope.links > MOST_LINKS)
      throw new InputError(this.tally.fileName, '', `a chain has over ${MOST_LINKS} links. Write it as several.`);
  }

  private addToOperand(nodes: number): void {
    this.scope.heads += nodes;
    this.scope.edges += this.scope.tails * nodes;
    this.add(this.scope.tails * nodes);
  }

  private add(elements: number): void {
    this.tally.addElements(elements);
    this.tally.addLetters(elements * (this.defaultLetters + LETTERS_A_LISTING * this.outer.length));
  }
}

export interface Outline {
  /** The offset of the brace that closes the first graph, or the text's length if there is none. */
  end: number;
  /** The strings that are in angle brackets, without them. */
  htmlStrings: Set<string>;
}

/** Throws if the first graph is past the limits. Graphviz would first make all the million edges of `{…} -> {…}`. */
export function sourceOutlineOf(text: string, tally: SizeTally): Outline {
  const [forecast, htmlStrings] = [new Forecast(tally), new Set<string>()];
  for (const { token, at } of tokensOf(text)) {
    if (token.length > LONGEST_STRING) {
      const reason = `this text runs on for over ${LONGEST_STRING} letters. Is its closing mark missing?`;
      throw new InputError(tally.fileName, lineAndColumn(text, at), reason);
    }
    if (token.startsWith('<')) htmlStrings.add(token.slice(1, -1));
    if (forecast.take(token)) return { end: at, htmlStrings };
  }
  return { end: text.length, htmlStrings };
}
