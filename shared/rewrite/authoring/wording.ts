import { isEdge, type GraphElement, type Value } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { labelOf, nameOf } from '../../graph/read';
import { isList } from '../../graph/values';
import { compileSyntax, holds } from '../expression/evaluate';
import type { Scope } from '../expression/graphExpression';
import type { Namespace } from '../expression/namespace';
import type { BinarySign, Syntax, SyntaxOf } from '../expression/parse';

const MOST_ENTRIES = 8;

/** What a comparison demands, and what its denial does. */
const DEMANDS: Partial<Record<BinarySign, readonly [string, string]>> = {
  '==': ['must be', 'must not be'],
  '!=': ['must not be', 'must be'],
  '<': ['must be less than', 'must not be less than'],
  '<=': ['must be at most', 'must be more than'],
  '>': ['must be more than', 'must not be more than'],
  '>=': ['must be at least', 'must be less than'],
  in: ['must be among', 'must not be among'],
};

/** `onlyWay` is "only way". */
export const spaced = (attribute: string): string =>
  attribute.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const capitalised = (text: string): string => text.replace(/^“?./, (start) => start.toUpperCase());

export function nameIn(graph: Graph, element: GraphElement): string {
  if (!isEdge(element)) return labelOf(element) || (element.type === 'plate' ? 'a plate' : nameOf(element));
  const [from, to] = [element.from, element.to].map((id) => {
    const end = graph.node(id);
    return end ? nameIn(graph, end) : id;
  });
  return `the ${spaced(element.type)} ${from} – ${to}`;
}

/** These name items by their ids, where the designer knows them by their labels. */
const ABOUT_ITEMS = ['requires', 'requiresBack', 'grants'];

const withItemLabels = (graph: Graph, text: string): string =>
  text.replace(/[\w-]+/g, (id) => labelOf(graph.node(`item:${id}`)) || id);

export function valueInWords(graph: Graph, value: Value, attribute = ''): string {
  if (value === null) return 'not set';
  if (typeof value === 'number') return String(Number(value.toPrecision(4)));
  if (typeof value === 'boolean') return String(value);
  if (value.length === 0) return 'empty';
  if (isList(value)) {
    const shown = value.slice(0, MOST_ENTRIES).map((entry) => valueInWords(graph, entry, attribute));
    return shown.join(', ') + (value.length > MOST_ENTRIES ? ` and ${value.length - MOST_ENTRIES} more` : '');
  }
  if (ABOUT_ITEMS.includes(attribute)) return `“${withItemLabels(graph, value)}”`;
  const element = graph.element(value);
  return element ? nameIn(graph, element) : `“${value}”`;
}

const isConstant = (syntax: Syntax): boolean =>
  syntax.kind === 'literal' ||
  ((syntax.kind === 'list' || syntax.kind === 'negate') && syntax.operands.every(isConstant));

/** Puts expressions into words, with the names and the values that they have in one scope. */
export class Wording {
  constructor(
    private readonly namespace: Namespace,
    private readonly scope: Scope,
  ) {}

  /** Why a condition does not come out as wanted, as a clause. */
  failure(syntax: Syntax, wanted = true): string {
    if (syntax.kind === 'not') return this.failure(syntax.operands[0], !wanted);
    if (syntax.kind === 'conditional') {
      const [test, one, other] = syntax.operands;
      return this.failure(holds(this.valueOf(test)) ? one : other, wanted);
    }
    if (syntax.kind === 'binary' && (syntax.operator === 'and' || syntax.operator === 'or')) {
      const reasons = syntax.operands
        .filter((side) => holds(this.valueOf(side)) !== wanted)
        .map((side) => this.failure(side, wanted));
      return (syntax.operator === 'and') === wanted ? reasons[0] : reasons.join('; or else ');
    }
    const demands = syntax.kind === 'binary' ? DEMANDS[syntax.operator] : undefined;
    if (demands && syntax.kind === 'binary') return this.comparison(syntax, demands[wanted ? 0 : 1]);
    if (syntax.kind === 'literal') return `the condition “${syntax.value}” can never be met`;
    const value = this.valueOf(syntax);
    const demand = typeof value === 'boolean' ? `must be ${wanted}` : wanted ? 'must have a value' : 'must have none';
    return `${this.phrase(syntax)} is ${this.shown(syntax)}, and ${demand}`;
  }

  private comparison({ operator, operands: [left, right] }: SyntaxOf<'binary'>, demand: string): string {
    if (operator === 'in' && isConstant(left)) {
      const inclusion = demand.replace('be among', 'include');
      return `${this.phrase(right)} is ${this.shown(right)}, and ${inclusion} ${this.shown(left)}`;
    }
    const isSelfEvident = (side: Syntax): boolean => isConstant(side) || side.kind === 'name';
    const subject = isSelfEvident(left) ? this.shown(left) : `${this.phrase(left)} is ${this.shown(left)}, and`;
    if (isSelfEvident(right)) {
      const isDenial = demand === 'must not be' && !isSelfEvident(left);
      return isDenial ? `${subject} ${demand}` : `${subject} ${demand} ${this.shown(right)}`;
    }
    const isLikeWithLike =
      left.kind === 'attribute' && right.kind === 'attribute' && left.attribute === right.attribute;
    const object = isLikeWithLike ? `${this.nameOf(right.name)}’s` : this.phrase(right);
    return `${subject} ${demand} ${object}${operator === 'in' ? ':' : ','} ${this.shown(right)}`;
  }

  private phrase(syntax: Syntax): string {
    if (syntax.kind === 'literal' || syntax.kind === 'name') return this.shown(syntax);
    if (syntax.kind === 'attribute') {
      const [owner, attribute] = [this.nameOf(syntax.name), spaced(syntax.attribute)];
      return isEdge(this.elementOf(syntax.name)) ? `“${attribute}” of ${owner}` : `${owner}’s ${attribute}`;
    }
    const parts = syntax.operands.map((operand) =>
      operand.kind === 'binary' ? `(${this.phrase(operand)})` : this.phrase(operand),
    );
    const [first, second, third] = parts;
    switch (syntax.kind) {
      case 'binary':
        return `${first} ${syntax.operator} ${second}`;
      case 'conditional':
        return `(${second} if ${first}, else ${third})`;
      case 'not':
        return `not ${first}`;
      case 'negate':
        return `-${first}`;
      case 'list':
        return parts.join(', ');
      case 'call':
        return this.call(syntax, parts);
    }
  }

  private call({ name, operands }: SyntaxOf<'call'>, parts: readonly string[]): string {
    const [first, second] = parts;
    const last = operands.at(-1);
    const edges = last?.kind === 'literal' ? `${last.value}s` : 'edges';
    if (name === 'degree') return `the number of ${edges} at ${first}`;
    if (name === 'hops') return `the fewest ${edges} from ${first} to ${second}`;
    if (name === 'unlike') return `whichever of ${parts.slice(2).join(', ')} is rarest near ${first}`;
    if (name === 'distance') return `the distance from ${first} to ${second}`;
    if (name === 'count') return `the number of ${first}`;
    return name === 'random' ? 'the draw of chance' : `${name}(${parts.join(', ')})`;
  }

  private elementOf(name: string): GraphElement {
    return this.scope.slots[this.namespace.slotOf('', name)];
  }

  private nameOf(name: string): string {
    return nameIn(this.scope.graph, this.elementOf(name));
  }

  private valueOf(syntax: Syntax): Value {
    return compileSyntax(syntax, this.namespace.dialect())(this.scope);
  }

  private shown(syntax: Syntax): string {
    return valueInWords(
      this.scope.graph,
      this.valueOf(syntax),
      syntax.kind === 'attribute' ? syntax.attribute : undefined,
    );
  }
}
