import type { GraphElement, Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { changeOf } from '../graph/patch';
import { withChanges } from '../graph/values';
import { LIMITS } from '../project/records/limits';
import type { Project } from '../project/schema';
import { hasBuiltSpace, scaleOfZone, type Spaced } from '../project/spaces';
import { BUBBLE } from '../vocabulary/flowKinds';

/** Flow rules read and write radii as they would be on land, so that one rule serves every space. */

type Resizing = (radiusM: number, scale: number) => number;

const enlarge: Resizing = (radiusM, scale) => radiusM / scale;
/** Rounded, so that there and back gives what was typed. */
const shrink: Resizing = (radiusM, scale) => Math.max(LIMITS.radiusM.least, Math.round(radiusM * scale * 1e6) / 1e6);

function resized(element: GraphElement | undefined, project: Spaced, resize: Resizing): GraphElement | undefined {
  if (element?.type !== 'bubble') return element;
  const { size } = scaleOfZone(project, BUBBLE.zone(element));
  if (size === 1) return element;
  const radius = resize(BUBBLE.radius(element), size);
  return { ...element, attributes: withChanges(element.attributes, { radius }) };
}

/** The flow as rules see it. That of a level of land is the graph itself. */
export function inLandSizes(graph: Graph, project: Project): Graph {
  if (!hasBuiltSpace(project)) return graph;
  const enlarged = graph.clone();
  enlarged.apply(graph.nodesOfType('bubble').map((bubble) => changeOf(bubble, resized(bubble, project, enlarge))));
  return enlarged;
}

/** What a patch of that flow does to the real one. */
export const inOwnSizes = (patch: Patch, project: Project): Patch =>
  hasBuiltSpace(project)
    ? patch.map(({ before, after }) => changeOf(resized(before, project, shrink), resized(after, project, shrink)))
    : patch;
