import type { Adjacency } from '../../geometry/adjacency';
import { hashText, mix, unit } from '../../geometry/hash';
import type { Value } from '../../graph/elements';
import { atPlace, RuleError } from '../errors';
import { CHANCE_SALT, compileSyntax, holds, type Evaluate } from '../expression/evaluate';
import { nestedSyntaxOf, parse, type Syntax } from '../expression/parse';
import type { Expression, Rule } from '../rule';
import { staleTiles, tilesMarked } from './staleTiles';
import { FORBIDDEN, NEIGHBOUR, TILE, TileDialect, type TileScope } from './tileExpression';
import { tileShapeOf } from './tileShape';
import { everyTile, siftBy, type Sieve } from './tileSieve';

/** One attribute of every tile. With `names`, the values index them, and rules see the names. */
export interface Column {
  readonly values: Float32Array | Int32Array | Uint8Array;
  readonly names?: readonly string[];
  /** Read-only attributes that follow from this one. Each has a word for each of its names. */
  readonly implied?: Readonly<Record<string, readonly string[]>>;
}

export interface Tiles extends Adjacency {
  /** A hash of each tile's position and seed, which keys all chance. */
  readonly keys: Uint32Array;
  readonly columns: Readonly<Record<string, Column>>;
}

export interface TilePass {
  readonly input: Tiles;
  /** New columns, for the attributes that the rule sets. */
  readonly columns: Record<string, Column>;
  /** The tiles whose values differ in them, in order. */
  readonly changed: Int32Array;
}

type Test = (scope: TileScope) => boolean;

interface TileTerm {
  readonly evaluate: Evaluate<TileScope>;
  /** The slots that it reads. */
  readonly slots: ReadonlySet<number | undefined>;
  /** A quicker way to test many tiles, if it has one. */
  readonly sieve?: Sieve;
}

interface Writer {
  readonly attribute: string;
  readonly column: Column;
  readonly readsNeighbour: boolean;
  /** Says whether the tile's value changed. */
  readonly write: Test;
}

/** The sides of an `and` are conditions of their own, so that each can be tested as early as possible. */
const conjunctsOf = (syntax: Syntax): Syntax[] =>
  syntax.kind === 'binary' && syntax.operator === 'and' ? syntax.operands.flatMap(conjunctsOf) : [syntax];

function allHold(terms: readonly TileTerm[]): Test {
  const [first, ...others] = terms;
  if (terms.length === 0) return () => true;
  const { evaluate } = first;
  if (others.length === 0) return (scope) => holds(evaluate(scope));
  const rest = allHold(others);
  return (scope) => holds(evaluate(scope)) && rest(scope);
}

class TileCompiler {
  private readonly dialect: TileDialect;

  constructor(
    private readonly ruleId: string,
    private readonly slots: ReadonlyMap<string, number>,
    private readonly tiles: Tiles,
    /** The columns on which the rule's work depends. */
    readonly read = new Set<string>(),
  ) {
    this.dialect = new TileDialect(ruleId, slots, tiles, read);
  }

  conditions(place: string, where: readonly Expression[] = []): TileTerm[] {
    return where.flatMap((expression, at) =>
      atPlace(this.ruleId, `${place}.where[${at}]`, () =>
        conjunctsOf(parse(expression)).map((part) => ({ ...this.term(part), sieve: this.dialect.sieve(part) })),
      ),
    );
  }

  chance(expression: Expression): TileTerm {
    const { evaluate, slots } = atPlace(this.ruleId, 'chance', () => this.term(parse(expression)));
    const draw = this.dialect.draw(CHANCE_SALT);
    return { evaluate: (scope) => unit(draw(scope)) < Number(evaluate(scope)), slots };
  }

  /** Tests for a forbidden pattern. Its neighbour, if it has one, is never the matched neighbour. */
  presence(place: string, neighbour: string | undefined, where?: readonly Expression[]): Test {
    if (neighbour === undefined) return allHold(this.conditions(place, where));
    const compiler = new TileCompiler(
      this.ruleId,
      new Map([...this.slots, [neighbour, FORBIDDEN]]),
      this.tiles,
      this.read,
    );
    const fits = allHold(compiler.conditions(place, where));
    const { neighborStart, neighborList } = this.tiles;
    return (scope) => {
      for (let at = neighborStart[scope[TILE]]; at < neighborStart[scope[TILE] + 1]; at++) {
        scope[FORBIDDEN] = neighborList[at];
        if (scope[FORBIDDEN] !== scope[NEIGHBOUR] && fits(scope)) return true;
      }
      return false;
    };
  }

  writer(place: string, attribute: string, expression: Expression): Writer {
    const refuse = (problem: string): never => {
      throw new RuleError(this.ruleId, place, problem);
    };
    const { columns } = this.tiles;
    if (!Object.hasOwn(columns, attribute))
      refuse(`tiles have no "${attribute}". They have ${Object.keys(columns).join(', ')}.`);
    this.read.add(attribute);
    const { values: old, names } = columns[attribute];
    const indices = new Map<Value, number>(names?.map((name, index) => [name, index]));
    const encode = (value: Value): number => {
      if (names) return indices.get(value) ?? refuse(`${JSON.stringify(value)} is not one of ${names.join(', ')}.`);
      return typeof value === 'number' || typeof value === 'boolean'
        ? Number(value)
        : refuse(`${JSON.stringify(value)} is not a number.`);
    };
    const syntax = atPlace(this.ruleId, place, () => parse(expression));
    // A misspelt name is refused even where no tile matches.
    if (syntax.kind === 'literal' && syntax.value !== null) encode(syntax.value);
    const { evaluate, slots } = atPlace(this.ruleId, place, () => this.term(syntax));
    const values = old.slice();
    const write: Test = (scope) => {
      const tile = scope[TILE];
      const value = evaluate(scope);
      if (value === null) return false;
      values[tile] = encode(value);
      if (values[tile] !== old[tile]) return true;
      // 0 equals -0, and a tile that is not counted as changed must keep its very bytes.
      values[tile] = old[tile];
      return false;
    };
    return { attribute, column: { ...columns[attribute], values }, readsNeighbour: slots.has(NEIGHBOUR), write };
  }

  private term(syntax: Syntax): TileTerm {
    const named = nestedSyntaxOf(syntax).filter((part) => part.kind === 'name' || part.kind === 'attribute');
    return {
      evaluate: compileSyntax(syntax, this.dialect),
      slots: new Set(named.map(({ name }) => this.slots.get(name))),
    };
  }
}

/** Binds a neighbour that fits. If it matters which, the choice is keyed by the two tiles. */
function neighbourFinder(
  fits: Test,
  choiceKey: number | undefined,
  { neighborStart, neighborList, keys }: Tiles,
): Test {
  return (scope) => {
    const tile = scope[TILE];
    let best = -1;
    let leastHash = Infinity;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const neighbour = neighborList[at];
      scope[NEIGHBOUR] = neighbour;
      if (!fits(scope)) continue;
      if (choiceKey === undefined) return true;
      const hash = mix(mix(choiceKey, keys[tile]), keys[neighbour]);
      if (hash >= leastHash) continue;
      best = neighbour;
      leastHash = hash;
    }
    scope[NEIGHBOUR] = best;
    return best >= 0;
  };
}

/** Adds to a pass over the stale tiles what an earlier one made of the others. */
function completed({ input, columns, changed }: TilePass, earlier: TilePass, isStale: Uint8Array): TilePass {
  const all = new Int32Array(earlier.changed.length + changed.length);
  all.set(earlier.changed);
  const kept = all.subarray(
    0,
    siftBy(all.subarray(0, earlier.changed.length), (tile) => !isStale[tile]),
  );
  for (const [name, { values }] of Object.entries(columns)) {
    const from = earlier.columns[name].values;
    for (let at = 0; at < kept.length; at++) values[kept[at]] = from[kept[at]];
  }
  all.set(changed, kept.length);
  return { input, columns, changed: all.subarray(0, kept.length + changed.length).sort() };
}

/**
 * Applies a rule to every tile that it matches, all at once: each reads the old values, which are left as they were. An
 * `earlier` pass of the same rule changes nothing but the time that it takes.
 */
export function applyTileRule(rule: Rule, tiles: Tiles, earlier?: TilePass): TilePass {
  const shape = tileShapeOf(rule);
  const slots = new Map([[shape.tile, TILE]]);
  if (shape.neighbour !== undefined) slots.set(shape.neighbour, NEIGHBOUR);
  const compiler = new TileCompiler(rule.id, slots, tiles);

  const conditions = compiler.conditions('match', rule.match.where);
  if (rule.chance !== undefined) conditions.push(compiler.chance(rule.chance));
  const absences = (rule.forbid ?? []).map(({ where }, at): TileTerm => {
    const isPresent = compiler.presence(`forbid[${at}]`, shape.forbidden[at], where);
    return { evaluate: (scope) => !isPresent(scope), slots: new Set(slots.values()) };
  });
  const writers = Object.entries(rule.replace.set?.[shape.tile] ?? {}).map(([attribute, expression]) =>
    compiler.writer(`replace.set.${shape.tile}.${attribute}`, attribute, expression),
  );

  const terms = [...conditions, ...absences];
  const ownTerms = terms.filter((term) => !term.slots.has(NEIGHBOUR));
  const tileFits = allHold(ownTerms.filter(({ sieve }) => !sieve));
  const neighbourFits = allHold(terms.filter((term) => term.slots.has(NEIGHBOUR)));
  const choiceKey = writers.some(({ readsNeighbour }) => readsNeighbour) ? hashText(rule.id) : undefined;
  const findNeighbour = shape.neighbour === undefined ? undefined : neighbourFinder(neighbourFits, choiceKey, tiles);

  const scope = Int32Array.of(-1, -1, -1);
  const isStale = earlier && staleTiles(tiles, earlier.input, compiler.read);
  const tried = isStale ? tilesMarked(isStale) : everyTile(tiles.count);
  const likely = ownTerms.reduce((left, { sieve }) => left.subarray(0, sieve?.(left)), tried);
  const changedCount = siftBy(likely, (tile) => {
    scope[TILE] = tile;
    if (!tileFits(scope) || (findNeighbour && !findNeighbour(scope))) return false;
    let differs = false;
    for (const { write } of writers) if (write(scope)) differs = true;
    return differs;
  });
  const columns = Object.fromEntries(writers.map(({ attribute, column }) => [attribute, column]));
  const pass = { input: tiles, columns, changed: likely.slice(0, changedCount) };
  return earlier && isStale ? completed(pass, earlier, isStale) : pass;
}
