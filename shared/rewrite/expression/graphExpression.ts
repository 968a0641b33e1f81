import { hashText, mix } from '../../geometry/hash';
import { localIdOf } from '../../graph/elementId';
import { isEdge, type GraphElement, type Value } from '../../graph/elements';
import { oncePerState, type Graph } from '../../graph/graph';
import { hopsFrom } from '../../graph/hops';
import { attributeOf, isList } from '../../graph/values';
import { EFFORT, type Spend } from '../allowance';
import { ExpressionError, RuleError } from '../errors';
import type { ComputedAttributes } from './computed';
import { compileSyntax, interned, requireOperands, textOperand, type Dialect, type Evaluate } from './evaluate';
import type { Syntax, SyntaxOf } from './parse';

/** A rule's names are numbered as slots: the match's nodes, its edges, and then whatever extends it. */
export interface Scope {
  readonly graph: Graph;
  readonly seedOf: (elementId: string) => number;
  readonly computed: ComputedAttributes;
  readonly slots: GraphElement[];
  readonly host?: Graph;
  /** Within a program: draws on its allowance. */
  readonly allowance?: Spend;
  /** For the candidates that a search tries. It draws on the allowance, and on the search's own limit if it has one. */
  spend?: Spend;
}

/** The most that a text or a list may come to, by `sizeOf`. */
const LARGEST_VALUE = 100_000;

/** A text's characters, or a list's entries and all that is in them. One in a list of lists counts twice, and so on. */
function sizeOf(value: Value, depth = 1): number {
  if (typeof value === 'string') return value.length;
  let size = 0;
  if (isList(value)) for (const entry of value) size += depth + sizeOf(entry, depth + 1);
  return size;
}

const surveysOf = oncePerState(() => new Set<string>());

/** What reads the whole graph is worked out once for each state of it, and is paid for as often. */
function payForSurvey({ graph, allowance }: Scope, what: string): void {
  if (!allowance || surveysOf(graph).has(what)) return;
  surveysOf(graph).add(what);
  allowance(EFFORT.surveyPerNode * graph.countNodes());
}

export interface Named {
  readonly name: string;
  readonly kind: 'node' | 'edge';
  /** Not in the graph yet, so only its id is known. */
  readonly pending?: boolean;
}

/** What an expression depends on, which tells when to evaluate it and when to do so again. */
export interface Dependencies {
  readonly slots: Set<number>;
  readonly attributes: Set<string>;
  /** The slots whose edges or neighbours matter too. */
  readonly around: Set<number>;
  global: boolean;
}

export interface Term {
  readonly evaluate: Evaluate<Scope>;
  readonly reads: Dependencies;
  /** For `name in list`, the two sides. A search can take its candidates from the list. */
  readonly membership?: { readonly slot: number; readonly list: Term };
}

export const readsOf = (terms: readonly Term[]): Dependencies => ({
  slots: new Set(terms.flatMap(({ reads }) => [...reads.slots])),
  attributes: new Set(terms.flatMap(({ reads }) => [...reads.attributes])),
  around: new Set(terms.flatMap(({ reads }) => [...reads.around])),
  global: terms.some(({ reads }) => reads.global),
});

/** Whether it can change while the elements that it names stay as they are. */
export const isVolatile = ({ around, global }: Dependencies): boolean => global || around.size > 0;

export class GraphDialect implements Dialect<Scope> {
  readonly reads = readsOf([]);

  constructor(
    private readonly ruleId: string,
    private readonly place: string,
    private readonly names: readonly Named[],
    private readonly computed: ComputedAttributes,
  ) {}

  draw(salt: number): (scope: Scope) => number {
    this.reads.slots.add(0);
    const key = hashText(this.ruleId, salt);
    return ({ slots: [first], seedOf }) => hashText(first.id, mix(key, seedOf(first.id)));
  }

  bounded(make: Evaluate<Scope>, column: number): Evaluate<Scope> {
    return (scope) => {
      const value = make(scope);
      const size = sizeOf(value);
      if (size > LARGEST_VALUE) {
        const what = isList(value) ? 'a list' : 'a text';
        const cause = `this makes ${what} that is longer than the limit of ${LARGEST_VALUE}.`;
        throw new RuleError(
          this.ruleId,
          this.place,
          `${cause} Give the rule a limit, or a condition that its own result fails.`,
          column,
        );
      }
      scope.allowance?.(size / EFFORT.entriesPerCandidate);
      return value;
    };
  }

  compile(syntax: Syntax): Evaluate<Scope> | undefined {
    if (syntax.kind === 'name') return this.attribute(syntax, 'id');
    if (syntax.kind === 'attribute') return this.attribute(syntax, interned(syntax.attribute));
    return syntax.kind === 'call' ? this.call(syntax) : undefined;
  }

  private slotOf({ name, column }: SyntaxOf<'name' | 'attribute'>, idOnly = false): number {
    const slot = this.names.findIndex((named) => named.name === name);
    if (slot < 0) {
      const known = this.names.map((named) => named.name).join(', ');
      throw new ExpressionError(
        `no element is called "${name}". The names here are ${known}. Text goes in double quotes.`,
        column,
      );
    }
    if (this.names[slot].pending && !idOnly) {
      throw new ExpressionError(`"${name}" is new, so only its id can be read here.`, column);
    }
    this.reads.slots.add(slot);
    return slot;
  }

  private attribute(owner: SyntaxOf<'name' | 'attribute'>, name: string): Evaluate<Scope> {
    const slot = this.slotOf(owner, name === 'id');
    if (name === 'id') return ({ slots }) => slots[slot].id;
    if (name === 'type') return ({ slots }) => slots[slot].type;
    if ((name === 'from' || name === 'to') && this.names[slot].kind === 'edge') {
      return ({ slots }) => {
        const edge = slots[slot];
        return isEdge(edge) ? edge[name] : null;
      };
    }
    this.reads.attributes.add(name);
    const stored: Evaluate<Scope> = ({ slots }) => attributeOf(slots[slot].attributes, name) ?? null;
    if (!Object.hasOwn(this.computed, name)) return stored;
    const isGlobal = this.computed[name].reach === 'global';
    if (isGlobal) this.reads.global = true;
    else this.reads.around.add(slot);
    return (scope) => {
      const element = scope.slots[slot];
      if (isGlobal) payForSurvey(scope, name);
      // A guard can name an element that its step has removed.
      const value = scope.graph.element(element.id) && scope.computed[name].read(element, scope.graph, scope.allowance);
      return value === undefined ? stored(scope) : value;
    };
  }

  private nameOperand({ name, operands }: SyntaxOf<'call'>, at: number): SyntaxOf<'name'> {
    const operand = operands[at];
    if (operand.kind === 'name') return operand;
    throw new ExpressionError(`${name}() needs the name of an element here.`, operand.column);
  }

  private call(syntax: SyntaxOf<'call'>): Evaluate<Scope> | undefined {
    switch (syntax.name) {
      case 'local': {
        requireOperands(syntax, 1);
        const idOf = compileSyntax(syntax.operands[0], this);
        return (scope) => {
          const id = idOf(scope);
          return typeof id === 'string' ? localIdOf(id) : null;
        };
      }
      case 'distance': {
        requireOperands(syntax, 2);
        const [one, other] = [this.nameOperand(syntax, 0), this.nameOperand(syntax, 1)];
        const [oneX, oneY] = [this.attribute(one, 'x'), this.attribute(one, 'y')];
        const [otherX, otherY] = [this.attribute(other, 'x'), this.attribute(other, 'y')];
        return (scope) => {
          const squared = squaredGap(oneX(scope), otherX(scope)) + squaredGap(oneY(scope), otherY(scope));
          return Number.isNaN(squared) ? null : Math.sqrt(squared);
        };
      }
      case 'degree': {
        requireOperands(syntax, 1, 2);
        const [slot, type] = [this.slotOf(this.nameOperand(syntax, 0)), textOperand(syntax, 1)];
        this.reads.around.add(slot);
        return ({ graph, slots }) => graph.degree(slots[slot].id, type);
      }
      case 'hops': {
        requireOperands(syntax, 2, 3);
        const [from, to] = [0, 1].map((at) => this.slotOf(this.nameOperand(syntax, at)));
        const type = textOperand(syntax, 2);
        this.reads.global = true;
        return (scope) => {
          const { graph, slots } = scope;
          payForSurvey(scope, `hops ${type} ${slots[from].id}`);
          return hopsFrom(graph, slots[from].id, type).get(slots[to].id) ?? null;
        };
      }
      case 'unlike': {
        requireOperands(syntax, 3, Infinity);
        const [slot, name] = [this.slotOf(this.nameOperand(syntax, 0)), textOperand(syntax, 1) ?? ''];
        const options = syntax.operands.slice(2).map((operand) => compileSyntax(operand, this));
        this.reads.global = true;
        return (scope) => {
          const values = options.map((option) => option(scope));
          return rarestNear(scope, scope.slots[slot], name, values);
        };
      }
      default:
        return undefined;
    }
  }
}

const squaredGap = (one: Value, other: Value): number =>
  typeof one === 'number' && typeof other === 'number' ? (one - other) * (one - other) : NaN;

/** What it counts against a value that a node so many edges away has it. */
const LIKENESS_BY_HOPS = [1000, 1000, 10, 1];

/** The first of the values that the nodes around have least. */
function rarestNear({ graph, allowance }: Scope, { id }: GraphElement, name: string, values: readonly Value[]): Value {
  const [likeness, seen] = [values.map(() => 0), new Set([id])];
  let ring = [id];
  for (const weight of LIKENESS_BY_HOPS) {
    const next: string[] = [];
    for (const each of ring)
      for (const { from, to } of graph.unorderedEdgesAt(each)) {
        const end = from === each ? to : from;
        if (seen.has(end)) continue;
        seen.add(end);
        next.push(end);
        const own = attributeOf(graph.node(end)?.attributes ?? {}, name);
        if (own !== undefined) values.forEach((value, at) => (likeness[at] += value === own ? weight : 0));
      }
    ring = next;
  }
  allowance?.(EFFORT.surveyPerNode * seen.size);
  return values[likeness.indexOf(Math.min(...likeness))];
}
