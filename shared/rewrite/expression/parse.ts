import { ExpressionError } from '../errors';

export type BinarySign = 'or' | 'and' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | '+' | '-' | '*' | '/';

export type Syntax = { readonly column: number } & (
  | { readonly kind: 'literal'; readonly value: string | number | boolean | null }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'attribute'; readonly name: string; readonly attribute: string }
  | { readonly kind: 'list' | 'not' | 'negate' | 'conditional'; readonly operands: readonly Syntax[] }
  | { readonly kind: 'binary'; readonly operator: BinarySign; readonly operands: readonly Syntax[] }
  | { readonly kind: 'call'; readonly name: string; readonly operands: readonly Syntax[]; readonly source: string }
);

export type SyntaxOf<Kind extends Syntax['kind']> = Syntax & { kind: Kind };

interface Token {
  readonly kind: 'number' | 'text' | 'word' | 'symbol' | 'end';
  readonly source: string;
  readonly column: number;
}

const TOKEN = /(\d+(?:\.\d+)?(?:e[+-]?\d+)?)|("(?:[^"\\]|\\.)*")|([A-Za-z_]\w*)|([=!<>]=|[-+*/<>?:.,()[\]])|(\S)/g;
const MOST_TOKENS = 1000;
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const OPERATOR_WORDS = ['not', 'and', 'or', 'in'];
const HINTS = new Map([
  ['"', 'this text has no closing quote.'],
  ["'", 'text goes in double quotes.'],
  ['=', 'to compare, write "==".'],
  ['&', 'write "and".'],
  ['|', 'write "or".'],
  ['!', 'write "not".'],
]);

/** From the loosest to the tightest. `not` binds between `and` and the comparisons. */
const PRECEDENCE: readonly (readonly BinarySign[])[] = [
  ['or'],
  ['and'],
  ['==', '!=', '<', '<=', '>', '>=', 'in'],
  ['+', '-'],
  ['*', '/'],
];
const COMPARISON_LEVEL = 2;

/** Whether an expression could refer to an element by this name. */
export const isName = (word: string): boolean =>
  /^[A-Za-z_]\w*$/.test(word) && !CONSTANTS.has(word) && !OPERATOR_WORDS.includes(word);

/** The syntax, and all that is nested in it. */
export const nestedSyntaxOf = (syntax: Syntax): Syntax[] =>
  'operands' in syntax ? [syntax, ...syntax.operands.flatMap(nestedSyntaxOf)] : [syntax];

function tokenise(source: string): Token[] {
  const tokens = [...source.matchAll(TOKEN)].map(
    ({ 0: found, 1: number, 2: text, 3: word, 5: stray, index }): Token => {
      if (stray) throw new ExpressionError(HINTS.get(stray) ?? `"${stray}" has no meaning here.`, index + 1);
      return { kind: number ? 'number' : text ? 'text' : word ? 'word' : 'symbol', source: found, column: index + 1 };
    },
  );
  if (tokens.length > MOST_TOKENS)
    throw new ExpressionError('this expression is too long.', tokens[MOST_TOKENS].column);
  return [...tokens, { kind: 'end', source: '', column: source.length + 1 }];
}

class Parser {
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Syntax {
    const syntax = this.conditional();
    if (this.next.kind !== 'end') this.fail('an operator');
    return syntax;
  }

  private get next(): Token {
    return this.tokens[this.at];
  }

  private accept(source: string): boolean {
    if (this.next.source !== source) return false;
    this.at++;
    return true;
  }

  private expect(source: string): void {
    if (!this.accept(source)) this.fail(`"${source}"`);
  }

  private fail(expected: string): never {
    const { kind, source, column } = this.next;
    const found = kind === 'end' ? 'the end' : kind === 'text' ? source : `"${source}"`;
    throw new ExpressionError(`expected ${expected}, but found ${found}.`, column);
  }

  private conditional(): Syntax {
    const test = this.binary(0);
    if (!this.accept('?')) return test;
    const whenTrue = this.conditional();
    this.expect(':');
    return { kind: 'conditional', operands: [test, whenTrue, this.conditional()], column: test.column };
  }

  private binary(level: number): Syntax {
    if (level === PRECEDENCE.length) return this.operand();
    const { column } = this.next;
    if (level === COMPARISON_LEVEL && this.accept('not'))
      return { kind: 'not', operands: [this.binary(level)], column };
    let left = this.binary(level + 1);
    for (let count = 0; ; count++) {
      const operator = PRECEDENCE[level].find((each) => each === this.next.source);
      if (!operator) return left;
      if (level === COMPARISON_LEVEL && count > 0) this.fail('"and" between two comparisons');
      this.at++;
      left = { kind: 'binary', operator, operands: [left, this.binary(level + 1)], column };
    }
  }

  private operand(): Syntax {
    const { kind, source, column } = this.next;
    if (this.accept('-')) return { kind: 'negate', operands: [this.operand()], column };
    if (this.accept('[')) return { kind: 'list', operands: this.listUntil(']'), column };
    if (this.accept('(')) {
      const inner = this.conditional();
      this.expect(')');
      return inner;
    }
    if (kind === 'symbol' || kind === 'end' || OPERATOR_WORDS.includes(source)) this.fail('a value');
    this.at++;
    if (kind === 'number' && Number(source) === Infinity)
      throw new ExpressionError('this number is too large.', column);
    if (kind === 'number') return { kind: 'literal', value: Number(source), column };
    if (kind === 'text') return { kind: 'literal', value: source.slice(1, -1).replace(/\\(.)/g, '$1'), column };
    const value = CONSTANTS.get(source);
    return value === undefined ? this.afterName(source, column) : { kind: 'literal', value, column };
  }

  private afterName(name: string, column: number): Syntax {
    const start = this.at;
    if (this.accept('(')) {
      const operands = this.listUntil(')');
      const source = this.tokens.slice(start, this.at).reduce((text, token) => text + token.source, name);
      return { kind: 'call', name, operands, source, column };
    }
    if (!this.accept('.')) return { kind: 'name', name, column };
    if (this.next.kind !== 'word') this.fail('the name of an attribute');
    return { kind: 'attribute', name, attribute: this.tokens[this.at++].source, column };
  }

  private listUntil(closer: string): Syntax[] {
    if (this.accept(closer)) return [];
    const entries = [this.conditional()];
    while (this.accept(',')) entries.push(this.conditional());
    this.expect(closer);
    return entries;
  }
}

export const parse = (source: string): Syntax => new Parser(tokenise(source)).whole();
