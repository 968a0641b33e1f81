import { localIdOf } from '../../../graph/elementId';
import type { River } from '../../../land/shapes/features';
import type { Position } from '../../../scene/markers';
import { standingAt } from '../../../scene/post';
import type { Scene } from '../../../scene/scene';
import { toMillimetres } from '../../entityExtras';
import { NodeTree, poseAt } from './NodeTree';

/** A spline through points this many stations apart follows the line well enough. */
const STRIDE = 2;

const thinned = <Item>(line: readonly Item[]): Item[] =>
  line.filter((_, at) => at % STRIDE === 0 || at === line.length - 1);

/** Each road and river as an empty node with the points of its middle line, for an engine's own spline tools. */
export function addSplines(tree: NodeTree, { walks = [] }: Scene, rivers: readonly River[]): void {
  function add(role: string, id: string, line: Position[], more: object): void {
    const points = line.map(toMillimetres);
    tree.add(
      `${role}_${id}`,
      { craton: { role, id, points, ...more }, pose: poseAt(points[0]) },
      tree.group('splines'),
    );
  }
  for (const { way, route, from, to, legs, isLink } of walks) {
    const points = legs.flat().map(standingAt);
    if (route && !isLink && points.length > 1)
      add('road', localIdOf(way), points, { from: localIdOf(from), to: localIdOf(to) });
  }
  rivers.forEach(({ channel }, at) => {
    const line = thinned(channel);
    const widths = line.map(({ halfWidthM }) => Math.round(20 * halfWidthM) / 10);
    if (line.length > 1)
      add(
        'river',
        `${at + 1}`,
        line.map(({ x, y, levelM }) => [x, levelM, y]),
        { widths },
      );
  });
}
