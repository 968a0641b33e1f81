import { between, type Point } from '../../../shared/geometry';
import {
  ExpressionError,
  parse,
  spaced,
  type Assignments,
  type Expression,
  type NewNode,
  type Rule,
  type Syntax,
} from '../../../shared/rewrite';
import { spreadOut } from './spreadOut';

/** What a rule's text makes plain about an element: the words that it must have or is given, and what else is set. */
export type Known = Record<string, string | true>;

interface Part {
  name: string;
  type: string;
  known: Known;
  /** Whether the rule adds or changes it. */
  isNew: boolean;
}

/** Positions run from -1 to 1. */
export type DiagramNode = Part & Point;
export type DiagramEdge = Part & { from: string; to: string };

export interface Diagram {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
}

/** The tests that a condition asks to hold. Of alternatives, the first stands for all. */
function demandsIn(syntax: Syntax): Syntax[] {
  if (syntax.kind === 'binary' && syntax.operator === 'and') return syntax.operands.flatMap(demandsIn);
  return syntax.kind === 'binary' && syntax.operator === 'or' ? demandsIn(syntax.operands[0]) : [syntax];
}

/** A half-written condition demands nothing. */
function demandsOf(condition: Expression): Syntax[] {
  try {
    return demandsIn(parse(condition));
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

export function required({ match }: Rule, name: string): Known {
  const known: Known = {};
  for (const demand of (match.where ?? []).flatMap(demandsOf)) {
    const isWordTest = demand.kind === 'binary' && (demand.operator === '==' || demand.operator === 'in');
    const [left, right] = isWordTest ? demand.operands : [demand];
    if (left.kind !== 'attribute' || left.name !== name) continue;
    const word = right?.kind === 'list' ? right.operands.at(0) : right;
    if (word?.kind === 'literal' && typeof word.value === 'string') known[left.attribute] = word.value;
    else if (!isWordTest && left.attribute === 'requires') known.requires = true;
  }
  return known;
}

export const assigned = (set: Assignments = {}): Known =>
  Object.fromEntries(
    Object.entries(set).map(([attribute, text]) => [attribute, /^"([\w-]*)"$/.exec(text)?.[1] ?? true]),
  );

function seatOf(index: number, count: number): Point {
  if (count <= 2) return { x: count === 1 ? 0 : index * 2 - 1, y: 0 };
  const angle = (2 * Math.PI * (index + 0.5)) / count;
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}

function matched(rule: Rule): Diagram {
  const nodes = Object.entries(rule.match.nodes ?? {});
  const part = (name: string, type = ''): Part => ({ name, type, known: required(rule, name), isNew: false });
  return {
    nodes: nodes.map(([name, { type }], at) => ({ ...part(name, type), ...seatOf(at, nodes.length) })),
    edges: Object.entries(rule.match.edges ?? {}).map(([name, { type, from, to }]) => ({
      ...part(name, type),
      from,
      to,
    })),
  };
}

/** More nodes than this need a layout of their own, and most of the picture. */
export const isCrowd = (nodes: readonly Part[]): boolean => nodes.length > 3;

/** A new node stands above those that it joins, which move down to make room. */
function withAdded(kept: readonly DiagramNode[], added: readonly Part[], edges: readonly DiagramEdge[]): DiagramNode[] {
  if (added.length === 0) return [...kept];
  const all = [...kept, ...added];
  if (isCrowd(all)) {
    const places = spreadOut(
      all.map(({ name }) => name),
      edges,
    );
    return all.map((part, at) => ({ ...part, ...places[at] }));
  }
  const lowered = kept.map((node) => ({ ...node, x: kept.length === 1 ? -0.7 : node.x, y: 0.7 + node.y * 0.3 }));
  const raised = added.map((part, at) => {
    const [first, second] = lowered.filter(({ name }) =>
      edges.some(({ from, to }) => [from, to].includes(name) && [from, to].includes(part.name)),
    );
    const x = second ? between(first, second, 0.5).x : kept.length === 1 ? 0.7 : 0.1;
    return { ...part, x: x - at * 0.9, y: -0.8 };
  });
  return [...lowered, ...raised];
}

function replaced({ replace }: Rule, before: Diagram): Diagram {
  const { nodes = {}, edges = {}, set = {}, reconnect = {}, merge = {}, remove = [] } = replace;
  const survives = ({ name }: Part): boolean => !remove.includes(name) && !(name in merge);
  const changed = <Each extends Part>(part: Each): Each => ({
    ...part,
    known: { ...part.known, ...assigned(set[part.name]) },
    isNew: part.name in set || Object.values(merge).includes(part.name),
  });
  const endOf = (edge: string, end: string): string =>
    reconnect[edge]?.at === end ? reconnect[edge].to : (merge[end] ?? end);
  const fresh = (name: string, { type, copy, set: given }: NewNode): Part => {
    const known = { ...before.nodes.find((node) => node.name === copy)?.known, ...assigned(given) };
    return { name, type, known, isNew: true };
  };

  const allEdges = [
    ...before.edges
      .filter(survives)
      .map((edge) => ({ ...changed(edge), from: endOf(edge.name, edge.from), to: endOf(edge.name, edge.to) })),
    ...Object.entries(edges).map(([name, edge]) => ({ ...fresh(name, edge), from: edge.from, to: edge.to })),
  ].filter(({ from, to }) => from !== to && !remove.includes(from) && !remove.includes(to));
  const kept = before.nodes.filter(survives).map(changed);
  const added = Object.entries(nodes).flatMap(([name, node]) => (node.type === 'item' ? [] : [fresh(name, node)]));
  return { nodes: withAdded(kept.length === 1 ? [{ ...kept[0], x: 0 }] : kept, added, allEdges), edges: allEdges };
}

/** A word for what a rule looks for, and one for what it makes of it, for rules whose shapes alone look alike. */
export function captionsOf(rule: Rule): { before: string; after: string } {
  const { nodes = {}, set = {}, merge = {} } = rule.replace;
  const [changed] = Object.keys(set);
  const subject = changed ?? Object.keys(rule.match.nodes ?? {})[0];
  const [wanted, given] = [required(rule, subject), assigned(Object.values(nodes)[0]?.set ?? set[changed])];
  const words = Object.keys(given).filter((attribute) => given[attribute] !== true && attribute !== 'label');
  // Many regions have the same role, so any other word says more.
  const made = words.find((attribute) => attribute !== 'role') ?? words.at(0);
  const type = { ...rule.match.nodes, ...rule.match.edges }[subject]?.type;
  const before = spaced(String((made && wanted[made]) ?? Object.values(wanted).at(-1) ?? type ?? ''));
  if (Object.keys(merge).length > 0) return { before, after: 'merged' };
  if (rule.replace.remove?.includes(subject) && !made) return { before, after: 'removed' };
  return { before, after: spaced(String(made ? given[made] : (Object.keys(given).at(0) ?? ''))) };
}

/** A rule as two small graphs. It is an illustration: conditions other than a plain word are left out. */
export function diagramsOf(rule: Rule): { before: Diagram; after: Diagram } {
  const before = matched(rule);
  return { before, after: replaced(rule, before) };
}
