import type { Attributes, GraphElement, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { grouped } from '../graph/grouped';
import type { Tier } from '../rewrite/scope';
import type { Attribute, Reader } from './attribute';

/** All that is declared of one kind of element. */
export interface KindInfo {
  /** The type of its elements. Several kinds may share one, and each of those has a `role`. */
  readonly type: string;
  readonly role?: string;
  readonly isEdge?: boolean;
  /** That of the rules that are about it. */
  readonly tier: Tier;
  /** The stage that makes it, unless the designer does. */
  readonly stage?: string;
  readonly meaning: string;
  /** As they are stored, and as rules know them: `way` is here as `wayX` and `wayY`. */
  readonly attributes: ReadonlyMap<string, Attribute>;
}

export interface Kind {
  readonly about: KindInfo;
  readonly is: (element: GraphElement | undefined) => boolean;
}

export type Vocabulary = readonly KindInfo[];

type Readers<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends Attribute<infer Read> ? Reader<Read> : never;
};

/** For attributes that several kinds have. A reader does not ask what kind of element it is given. */
export const readersOf = <Group extends Record<string, Attribute>>(group: Group): Readers<Group> =>
  Object.fromEntries(Object.entries(group).map(([name, { readerOf }]) => [name, readerOf(name)])) as Readers<Group>;

const fits = ({ type, role }: KindInfo, element: GraphElement | undefined): boolean =>
  element?.type === type && (role === undefined || element.attributes.role === role);

/** The kind has a typed reader for each attribute: `GROUND.radius(region)`. */
export function defineKind<Group extends Record<string, Attribute> & { about?: never; is?: never }>(
  head: Omit<KindInfo, 'attributes'>,
  group: Group,
): Kind & Readers<Group> {
  const stored = Object.entries<Attribute>(group).flatMap(([name, attribute]) =>
    (attribute.axes ?? ['']).map((axis): [string, Attribute] => [name + axis, { stage: head.stage, ...attribute }]),
  );
  const about = { ...head, attributes: new Map(stored) };
  return { ...readersOf(group), about, is: (element) => fits(about, element) };
}

export const vocabularyOf = (...kinds: Kind[]): Vocabulary => kinds.map(({ about }) => about);

export const kindIn = (vocabulary: Vocabulary, element: GraphElement | undefined): KindInfo | undefined =>
  vocabulary.find((kind) => fits(kind, element));

/** In order of id. */
export const nodesOf = (graph: Graph, ...kinds: Kind[]): GraphNode[] =>
  kinds
    .flatMap(({ about, is }) => graph.unorderedNodes(about.type).filter(is))
    .sort((one, other) => (one.id < other.id ? -1 : 1));

/** What a pin holds of an element of this kind, for each stage after which it holds any. What is unset is held as empty. */
export function pinnedOf(
  kind: KindInfo | undefined,
  values: Attributes = {},
): { stage: string; attributes: Record<string, string | number | boolean> }[] {
  const held = [...(kind?.attributes ?? [])].flatMap(([name, { pinnedAfter, sort }]) => {
    const value = values[name];
    const empty = sort === 'number' ? 0 : sort === 'flag' ? false : '';
    const entry = [name, typeof value === 'object' || value === undefined ? empty : value] as const;
    return pinnedAfter === undefined ? [] : [[pinnedAfter, entry] as const];
  });
  return [...grouped(held)].map(([stage, entries]) => ({ stage, attributes: Object.fromEntries(entries) }));
}
