import { elementId } from '../graph/elementId';
import type { GraphSnapshot } from '../graph/elements';
import type { AttributeOf } from '../project/edits/overrides';
import { NAME_JOINT } from '../scene/things';
import { CORRIDOR, GROUND } from '../vocabulary/landKinds';
import { groundRegionOf } from '../vocabulary/regionIds';

/** The rules' choices that a ground's thing came of. With another seed they might differ, and then it would not be there. */
export function holdsFor(name: string, model: string, { nodes, edges }: GraphSnapshot): [AttributeOf, string][] {
  const region = groundRegionOf(elementId('bubble', name.slice(0, name.lastIndexOf(NAME_JOINT))));
  const beside = new Set(edges.flatMap(({ from, to }) => (from === region ? to : to === region ? from : [])));
  const framed = nodes.filter((node) => beside.has(node.id) && CORRIDOR.is(node) && CORRIDOR.frame(node));
  const hold = (target: string, attribute: string, value: string | undefined): [AttributeOf, string][] =>
    value ? [[{ target, stage: 'places', attribute }, value]] : [];
  const ground = nodes.find(({ id }) => id === region);
  return [
    ...hold(region, 'dressing', ground && !GROUND.village(ground) ? GROUND.dressing(ground) : undefined),
    ...(framed.some((node) => CORRIDOR.frame(node) === model) ? framed : []).flatMap((node) =>
      hold(node.id, 'frame', CORRIDOR.frame(node)),
    ),
  ];
}
