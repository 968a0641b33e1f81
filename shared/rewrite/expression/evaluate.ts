import { hashText, unit } from '../../geometry/hash';
import type { Value } from '../../graph/elements';
import { isList, sameValue } from '../../graph/values';
import { ExpressionError } from '../errors';
import type { BinarySign, Syntax, SyntaxOf } from './parse';

export type Evaluate<Scope> = (scope: Scope) => Value;

/** What differs between expressions over a graph and expressions over tiles. */
export interface Dialect<Scope> {
  /** Has the first turn at all syntax, and must take names and attributes. */
  compile(syntax: Syntax): Evaluate<Scope> | undefined;
  /** A 32-bit hash of the salt and of the thing that is being decided. */
  draw(salt: number): (scope: Scope) => number;
  /** Wraps what makes a text or a list, in a dialect that can store one and so feed it back. */
  bounded?(make: Evaluate<Scope>, column: number): Evaluate<Scope>;
}

/** False, null, zero, the empty text and the empty list do not hold. All else does. */
export const holds = (value: Value): boolean => value === true || (isList(value) ? value.length > 0 : Boolean(value));

export const CHANCE_SALT = hashText('chance');

const finite = (number: number): Value => (Number.isFinite(number) ? number : null);
const asText = (value: Value): string => (isList(value) ? value.map(asText).join(', ') : String(value ?? ''));

/** Tiles store truth as 0 and 1, so those equal false and true. */
function equal(left: Value, right: Value): boolean {
  if (typeof left === 'boolean') return left === right || Number(left) === right;
  return typeof right === 'boolean' ? left === Number(right) : sameValue(left, right);
}

/** Negative, zero or positive. Values that have no order give NaN, which fails every comparison. */
function order(left: Value, right: Value): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof left === 'string' && typeof right === 'string') return left < right ? -1 : Number(left > right);
  return NaN;
}

const asNumber = (value: Value): number => (typeof value === 'number' ? value : NaN);

function add(left: Value, right: Value): Value {
  if (isList(left) && isList(right)) return [...left, ...right];
  if (typeof left === 'string' || typeof right === 'string') return asText(left) + asText(right);
  return finite(asNumber(left) + asNumber(right));
}

function contains(list: Value, value: Value): boolean {
  if (isList(list)) for (const entry of list) if (equal(value, entry)) return true;
  return false;
}

function binary<Scope>(operator: BinarySign, left: Evaluate<Scope>, right: Evaluate<Scope>): Evaluate<Scope> {
  switch (operator) {
    case 'or':
      return (scope) => holds(left(scope)) || holds(right(scope));
    case 'and':
      return (scope) => holds(left(scope)) && holds(right(scope));
    case '==':
      return (scope) => equal(left(scope), right(scope));
    case '!=':
      return (scope) => !equal(left(scope), right(scope));
    case '<':
      return (scope) => order(left(scope), right(scope)) < 0;
    case '<=':
      return (scope) => order(left(scope), right(scope)) <= 0;
    case '>':
      return (scope) => order(left(scope), right(scope)) > 0;
    case '>=':
      return (scope) => order(left(scope), right(scope)) >= 0;
    case 'in':
      return (scope) => contains(right(scope), left(scope));
    case '+':
      return (scope) => add(left(scope), right(scope));
    case '-':
      return (scope) => finite(asNumber(left(scope)) - asNumber(right(scope)));
    case '*':
      return (scope) => finite(asNumber(left(scope)) * asNumber(right(scope)));
    case '/':
      return (scope) => finite(asNumber(left(scope)) / asNumber(right(scope)));
  }
}

/**
 * The same text, as the copy that the JavaScript engine keeps of every property name and literal. Two of those are
 * compared by address, and a slice of an expression's source letter by letter.
 */
export const interned = (text: string): string => Object.keys({ [text]: 0 })[0];

const textIn = (syntax: Syntax): string[] =>
  syntax.kind === 'literal' && typeof syntax.value === 'string' ? [interned(syntax.value)] : [];

/** Most conditions compare with text in quotes, which equals nothing but itself. */
function textTest<Scope>(syntax: SyntaxOf<'binary'>, left: Evaluate<Scope>): Evaluate<Scope> | undefined {
  const {
    operator,
    operands: [, right],
  } = syntax;
  if (operator === 'in' && right.kind === 'list') {
    const texts: readonly Value[] = right.operands.flatMap(textIn);
    return texts.length === right.operands.length ? (scope) => texts.includes(left(scope)) : undefined;
  }
  const text = textIn(right).at(0);
  if (text === undefined) return undefined;
  if (operator === '==') return (scope) => left(scope) === text;
  return operator === '!=' ? (scope) => left(scope) !== text : undefined;
}

export function requireOperands({ name, operands, column }: SyntaxOf<'call'>, least: number, most = least): void {
  if (operands.length >= least && operands.length <= most) return;
  const wanted = least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} or ${most}`;
  throw new ExpressionError(
    `${name}() takes ${wanted} ${wanted === '1' ? 'value' : 'values'}, not ${operands.length}.`,
    column,
  );
}

export function textOperand({ name, operands }: SyntaxOf<'call'>, at: number): string | undefined {
  const operand = operands.at(at);
  if (!operand) return undefined;
  if (operand.kind === 'literal' && typeof operand.value === 'string') return operand.value;
  throw new ExpressionError(`${name}() needs text in quotes here.`, operand.column);
}

function call<Scope>(syntax: SyntaxOf<'call'>, operands: Evaluate<Scope>[], dialect: Dialect<Scope>): Evaluate<Scope> {
  const [first, second, third] = operands;
  switch (syntax.name) {
    case 'min':
    case 'max': {
      requireOperands(syntax, 2, Infinity);
      const choose = Math[syntax.name];
      return operands.reduce((left, right) => (scope) => finite(choose(asNumber(left(scope)), asNumber(right(scope)))));
    }
    case 'abs':
    case 'floor':
    case 'sqrt': {
      requireOperands(syntax, 1);
      const calculate = Math[syntax.name];
      return (scope) => finite(calculate(asNumber(first(scope))));
    }
    case 'clamp':
      requireOperands(syntax, 3);
      return (scope) =>
        finite(Math.min(Math.max(asNumber(first(scope)), asNumber(second(scope))), asNumber(third(scope))));
    case 'count':
      requireOperands(syntax, 1);
      return (scope) => {
        const list = first(scope);
        return isList(list) ? list.length : 0;
      };
    case 'random': {
      requireOperands(syntax, 0, 1);
      const draw = dialect.draw(hashText(`random ${textOperand(syntax, 0) ?? ''}`));
      return (scope) => unit(draw(scope));
    }
    case 'pick': {
      requireOperands(syntax, 1, Infinity);
      // Salted by its own text, so that two different picks in a rule are independent.
      const draw = dialect.draw(hashText(syntax.source));
      return (scope) => operands[Math.floor(unit(draw(scope)) * operands.length)](scope);
    }
    default:
      throw new ExpressionError(`there is no function called "${syntax.name}".`, syntax.column);
  }
}

/** Turns syntax into a closure. What has no answer is null, and only a dialect's bounds throw. */
export function compileSyntax<Scope>(syntax: Syntax, dialect: Dialect<Scope>): Evaluate<Scope> {
  const special = dialect.compile(syntax);
  if (special) return special;
  if (syntax.kind === 'literal') {
    const value = textIn(syntax).at(0) ?? syntax.value;
    return () => value;
  }
  if (!('operands' in syntax)) throw new ExpressionError(`nothing here is called "${syntax.name}".`, syntax.column);
  const operands = syntax.operands.map((operand) => compileSyntax(operand, dialect));
  const [first, second, third] = operands;
  const bounded = (make: Evaluate<Scope>): Evaluate<Scope> => dialect.bounded?.(make, syntax.column) ?? make;
  switch (syntax.kind) {
    case 'list': {
      const constants = syntax.operands.flatMap((operand) => (operand.kind === 'literal' ? [operand.value] : []));
      return constants.length === operands.length
        ? () => constants
        : bounded((scope) => operands.map((each) => each(scope)));
    }
    case 'not':
      return (scope) => !holds(first(scope));
    case 'negate':
      return (scope) => finite(0 - asNumber(first(scope)));
    case 'conditional':
      return (scope) => (holds(first(scope)) ? second(scope) : third(scope));
    case 'binary':
      if (syntax.operator === '+') return bounded(binary('+', first, second));
      return textTest(syntax, first) ?? binary(syntax.operator, first, second);
    case 'call':
      return call(syntax, operands, dialect);
  }
}
