import { ExpressionError, parse, type Expression, type Syntax } from '../../../../shared/rewrite';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;

export type Test = (typeof COMPARISONS)[number] | 'holds' | 'fails' | 'in' | 'notIn' | 'has' | 'lacks';

/** A condition that three pickers can show. `holds` and `fails` have no right side. */
export interface Clause {
  left: Expression;
  test: Test;
  right?: Expression;
}

const DENIALS: Partial<Record<Test, Test>> = { holds: 'fails', in: 'notIn', has: 'lacks' };

export const quoted = (text: string): Expression => `"${text.replace(/["\\]/g, '\\$&')}"`;

export function syntaxOf(expression: Expression): Syntax | ExpressionError {
  try {
    return parse(expression);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

/** The usual spelling of a value that involves no operator. */
function atomOf(syntax: Syntax): Expression | undefined {
  if (syntax.kind === 'literal') return typeof syntax.value === 'string' ? quoted(syntax.value) : String(syntax.value);
  if (syntax.kind === 'name') return syntax.name;
  if (syntax.kind === 'attribute') return `${syntax.name}.${syntax.attribute}`;
  const atoms = syntax.operands.map(atomOf);
  if (atoms.includes(undefined)) return undefined;
  if (syntax.kind === 'negate') return `-${atoms[0]}`;
  if (syntax.kind === 'call') return `${syntax.name}(${atoms.join(', ')})`;
  return syntax.kind === 'list' ? `[${atoms.join(', ')}]` : undefined;
}

function clauseIn(syntax: Syntax): Clause | undefined {
  if (syntax.kind === 'not') {
    const denied = clauseIn(syntax.operands[0]);
    const test = denied && DENIALS[denied.test];
    return test && { ...denied, test };
  }
  const atom = atomOf(syntax);
  if (atom !== undefined) return { left: atom, test: 'holds' };
  if (syntax.kind !== 'binary') return undefined;
  const [left, right] = syntax.operands.map(atomOf);
  if (left === undefined || right === undefined) return undefined;
  if (syntax.operator === 'in') {
    return syntax.operands[0].kind === 'literal'
      ? { left: right, test: 'has', right: left }
      : { left, test: 'in', right };
  }
  const test = COMPARISONS.find((each) => each === syntax.operator);
  return test && { left, test, right };
}

const partsOf = (syntax: Syntax): Syntax[] =>
  syntax.kind === 'binary' && syntax.operator === 'and' ? syntax.operands.flatMap(partsOf) : [syntax];

/** The parts that `and` joins, if pickers can show every one. */
export function clausesOf(condition: Expression): Clause[] | undefined {
  const syntax = syntaxOf(condition);
  if (syntax instanceof ExpressionError) return undefined;
  const clauses = partsOf(syntax).map(clauseIn);
  return clauses.every((clause) => clause !== undefined) ? clauses : undefined;
}

export function conditionOf({ left, test, right }: Clause): Expression {
  switch (test) {
    case 'holds':
      return left;
    case 'fails':
      return `not ${left}`;
    case 'notIn':
      return `not ${left} in ${right}`;
    case 'has':
      return `${right} in ${left}`;
    case 'lacks':
      return `not ${right} in ${left}`;
    default:
      return `${left} ${test} ${right}`;
  }
}

/** A value that can be typed as it is, without quotes or brackets. */
export type Plain = number | string | string[];

export function plainOf(expression: Expression): Plain | undefined {
  const syntax = syntaxOf(expression);
  if (syntax instanceof ExpressionError) return undefined;
  if (syntax.kind === 'literal') {
    return typeof syntax.value === 'number' || typeof syntax.value === 'string' ? syntax.value : undefined;
  }
  if (syntax.kind === 'negate') return Number.isFinite(Number(expression)) ? Number(expression) : undefined;
  if (syntax.kind !== 'list') return undefined;
  const words = syntax.operands.map((entry) => (entry.kind === 'literal' ? entry.value : undefined));
  return words.every((word): word is string => typeof word === 'string' && /^[^,]+$/.test(word)) ? words : undefined;
}

export function expressionOf(plain: Plain): Expression {
  if (typeof plain === 'number') return String(plain);
  return typeof plain === 'string' ? quoted(plain) : `[${plain.map(quoted).join(', ')}]`;
}
