import type { Graph } from '../../graph/graph';
import { textOf, textsOf } from '../../graph/read';
import { localIdOf } from '../../project/elementId';
import type { Marks, Passage, Position, View } from '../../world/features/features';

/** An empty node that tells an engine where something of the diagram is. */
export interface MarkNode {
  name: string;
  position: Position;
  craton: Record<string, unknown>;
}

const toMillimetres = (position: Position): Position =>
  position.map((metres) => Math.round(metres * 1000) / 1000) as Position;
const middleOf = (a: Position, b: Position): Position => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];

function passageNode(
  role: string,
  { route, isBack, from, to, oneWay, requires, a, b }: Passage,
  more: object,
): MarkNode {
  const id = `${localIdOf(route)}${isBack ? '.back' : ''}`;
  const ends = { from: localIdOf(from), to: localIdOf(to), a: toMillimetres(a), b: toMillimetres(b) };
  return {
    name: `${role}_${id}`,
    position: role === 'link' ? a : middleOf(a, b),
    craton: { role, id, oneWay, requires, ...ends, ...more },
  };
}

export function markNodesOf({ bubbles, thresholds, links }: Marks, views: readonly View[], graph: Graph): MarkNode[] {
  const backLock = ({ route, oneWay }: Passage): object => {
    const requiresBack = textOf(graph.edge(route), 'requiresBack');
    return oneWay || requiresBack === undefined ? {} : { requiresBack };
  };
  return [
    ...bubbles.map(({ id, position }) => {
      const bubble = graph.node(id);
      const about = { label: textOf(bubble, 'label'), kind: textOf(bubble, 'kind'), grants: textsOf(bubble, 'grants') };
      return { name: `bubble_${localIdOf(id)}`, position, craton: { role: 'bubble', id: localIdOf(id), ...about } };
    }),
    ...thresholds.map((each) =>
      passageNode('threshold', each, { ...backLock(each), landing: each.landing && toMillimetres(each.landing) }),
    ),
    ...links.map((each) => passageNode('link', each, { ...backLock(each), kind: each.kind })),
    ...views.map(({ sightline, from, to, eye, target, screen }) => {
      const [role, id] = [screen ? 'hidden' : 'sightline', localIdOf(sightline)];
      const ends = { from: localIdOf(from), to: localIdOf(to), a: toMillimetres(eye), b: toMillimetres(target) };
      return { name: `${role}_${id}`, position: eye, craton: { role, id, ...ends } };
    }),
  ].map((node) => ({ ...node, position: toMillimetres(node.position) }));
}
