import { hashText, mix } from '../../geometry/hash';
import type { Value } from '../../graph/elements';
import { ExpressionError } from '../errors';
import { compileSyntax, holds, requireOperands, type Dialect, type Evaluate } from '../expression/evaluate';
import { nestedSyntaxOf, type BinarySign, type Syntax, type SyntaxOf } from '../expression/parse';
import type { Column, Tiles } from './tileRule';
import { passes, siftByName, siftByThreshold, type Sieve, type Threshold } from './tileSieve';

/** The indices of the tile, its matched neighbour and a forbidden neighbour, by slot. */
export type TileScope = Int32Array;

export const [TILE, NEIGHBOUR, FORBIDDEN] = [0, 1, 2];

const isKeyed = (part: Syntax): boolean => part.kind === 'call' && ['random', 'pick'].includes(part.name);

/** Evaluates an expression whose only input is one enum's name, which is the scope. */
const ENUM_DIALECT: Dialect<string> = {
  compile: ({ kind }) => (kind === 'attribute' ? (name) => name : undefined),
  draw: () => () => 0,
};

const COMPARISONS: Partial<Record<BinarySign, Omit<Threshold, 'limit'>>> = {
  '<': { under: true, equal: false, over: false },
  '<=': { under: true, equal: true, over: false },
  '==': { under: false, equal: true, over: false },
  '>=': { under: false, equal: true, over: true },
  '>': { under: false, equal: false, over: true },
};

/** A number as it is written, with or without a minus. */
function constantOf(syntax: Syntax): number | undefined {
  const literal = syntax.kind === 'negate' ? syntax.operands[0] : syntax;
  if (literal.kind !== 'literal' || !Number.isFinite(literal.value)) return undefined;
  return literal === syntax ? Number(literal.value) : -Number(literal.value);
}

/** One column of one of the tiles in scope. */
interface Reading {
  readonly slot: number;
  readonly values: Column['values'];
}

export class TileDialect implements Dialect<TileScope> {
  constructor(
    private readonly ruleId: string,
    private readonly slots: ReadonlyMap<string, number>,
    private readonly tiles: Tiles,
    /** Gains the name of each column that is read. */
    private readonly read: Set<string>,
  ) {}

  draw(salt: number): (scope: TileScope) => number {
    const { keys } = this.tiles;
    const key = hashText(this.ruleId, salt);
    return (scope) => mix(key, keys[scope[TILE]]);
  }

  compile(syntax: Syntax): Evaluate<TileScope> | undefined {
    if (syntax.kind === 'name') {
      this.slotOf(syntax);
      throw new ExpressionError(`a tile has no id. Read an attribute, as in "${syntax.name}.biome".`, syntax.column);
    }
    if (syntax.kind === 'attribute') return this.attribute(syntax, syntax.attribute);
    const tabled = this.tabulate(syntax);
    if (tabled) {
      const { slot, values, table } = tabled;
      return (scope) => table[values[scope[slot]]] ?? null;
    }
    const compared = this.compare(syntax);
    if (compared) {
      const { slot, values, threshold } = compared;
      return (scope) => passes(values[scope[slot]], threshold);
    }
    return syntax.kind === 'call' ? this.call(syntax) : undefined;
  }

  /** A sieve for a condition that reads just one column, of whichever tile, if it is of a simple kind. */
  sieve(syntax: Syntax): Sieve | undefined {
    const tabled = this.tabulate(syntax);
    if (tabled) {
      const isWanted = new Uint8Array(tabled.table.map((value) => Number(holds(value))));
      return (tiles) => siftByName(tiles, tabled.values, isWanted);
    }
    const compared = this.compare(syntax);
    return compared && ((tiles) => siftByThreshold(tiles, compared.values, compared.threshold));
  }

  private slotOf(syntax: Syntax): number {
    const slot = syntax.kind === 'name' || syntax.kind === 'attribute' ? this.slots.get(syntax.name) : undefined;
    if (slot !== undefined) return slot;
    const known = [...this.slots.keys()].join(', ');
    const problem = 'name' in syntax ? `no tile is called "${syntax.name}"` : 'expected the name of a tile';
    throw new ExpressionError(`${problem}. The tiles here are ${known}. Text goes in double quotes.`, syntax.column);
  }

  private columnOf(owner: Syntax, attribute: string): Column {
    const { columns } = this.tiles;
    for (const [name, column] of Object.entries(columns)) {
      const { values, implied = {} } = column;
      if (name !== attribute && !Object.hasOwn(implied, attribute)) continue;
      this.read.add(name);
      return name === attribute ? column : { values, names: implied[attribute] };
    }
    throw new ExpressionError(
      `tiles have no "${attribute}". They have ${Object.keys(columns).join(', ')}.`,
      owner.column,
    );
  }

  private attribute(owner: Syntax, attribute: string): Evaluate<TileScope> {
    const slot = this.slotOf(owner);
    const { values, names } = this.columnOf(owner, attribute);
    return names ? (scope) => names[values[scope[slot]]] ?? null : (scope) => values[scope[slot]];
  }

  /** An expression that reads nothing but one enum of one tile is worked out beforehand, for each of its names. */
  private tabulate(syntax: Syntax): (Reading & { table: Value[] }) | undefined {
    const parts = nestedSyntaxOf(syntax);
    const reads = parts.filter((part) => part.kind === 'attribute');
    const first = reads.at(0);
    if (!first || parts.some((part) => part.kind === 'name' || isKeyed(part))) return undefined;
    if (reads.some(({ name, attribute }) => name !== first.name || attribute !== first.attribute)) return undefined;
    const slot = this.slotOf(first);
    const { values, names } = this.columnOf(first, first.attribute);
    return names && { slot, values, table: names.map(compileSyntax(syntax, ENUM_DIALECT)) };
  }

  /** A column is compared with a number without boxing what is read. */
  private compare(syntax: Syntax): (Reading & { threshold: Threshold }) | undefined {
    if (syntax.kind !== 'binary') return undefined;
    const [left, right] = syntax.operands;
    const [sides, limit] = [COMPARISONS[syntax.operator], constantOf(right)];
    if (left.kind !== 'attribute' || !sides || limit === undefined) return undefined;
    const slot = this.slotOf(left);
    return { slot, values: this.columnOf(left, left.attribute).values, threshold: { limit, ...sides } };
  }

  private call(syntax: SyntaxOf<'call'>): Evaluate<TileScope> | undefined {
    if (syntax.name === 'degree') {
      requireOperands(syntax, 1, 2);
      const slot = this.slotOf(syntax.operands[0]);
      const { neighborStart } = this.tiles;
      return (scope) => neighborStart[scope[slot] + 1] - neighborStart[scope[slot]];
    }
    if (syntax.name !== 'distance') return undefined;
    requireOperands(syntax, 2);
    const [one, other] = syntax.operands.map((operand) => this.slotOf(operand));
    const [x, y] = ['x', 'y'].map((axis) => this.columnOf(syntax, axis).values);
    return (scope) => {
      const gapX = x[scope[one]] - x[scope[other]];
      const gapY = y[scope[one]] - y[scope[other]];
      return Math.sqrt(gapX * gapX + gapY * gapY);
    };
  }
}
