import { produce } from 'immer';
import { Memo } from '../../cache/memo';
import type { Point } from '../../geometry/plane';
import { elementId } from '../../graph/elementId';
import type { GraphElement, Patch } from '../../graph/elements';
import { changeOf } from '../../graph/patch';
import { withChanges } from '../../graph/values';
import { putBubbles } from '../../project/edits/sketch/move';
import { wholeMetres } from '../../project/layout/web';
import type { Project } from '../../project/schema';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { grow, grownProject, patchOf, type GrowthStage } from './grow';
import { layOut } from './layOut';
import type { Places } from './ownShape';

/** A sketch with its placeholders and flow programs grown and laid out: what the land is made from. */
export interface GrownSketch {
  /** The sketch itself, if nothing grew. */
  readonly project: Project;
  /** The steps from the sketch to that, with what they add in its place. */
  readonly stages: readonly GrowthStage[];
  readonly within: ReadonlyMap<string, string>;
  /** The placeholders for which the sketch was pushed apart. */
  readonly cramped: readonly string[];
}

const rounded = ({ x, y }: Point): Point => ({ x: wholeMetres(x), y: wholeMetres(y) });

function placed(patch: Patch, places: Places): Patch {
  const place = (element: GraphElement | undefined): GraphElement | undefined => {
    if (element?.type !== 'bubble' || BUBBLE.x(element) !== undefined) return element;
    // A bubble that a later step removes has no place of its own.
    const at = places.get(element.id) ?? { x: 0, y: 0 };
    return { ...element, attributes: withChanges(element.attributes, { ...rounded(at) }) };
  };
  return patch.map(({ before, after }) => changeOf(place(before), place(after)));
}

/** The bubbles of the sketch that the layout has moved, by their ids in the sketch. */
function pushedAside({ bubbles }: Project, places: Places): Map<string, Point> {
  return new Map(
    bubbles.flatMap(({ id, x, y }) => {
      const place = places.get(elementId('bubble', id));
      return !place || (place.x === x && place.y === y) ? [] : [[id, place]];
    }),
  );
}

/** Every bubble of the sketch must have a position. `only` is as for `grow`. */
export function growSketch(project: Project, memo = new Memo(), only?: readonly string[]): GrownSketch {
  const growth = grow(project, only);
  if (patchOf(growth).length === 0) return { project, ...growth, cramped: [] };
  const { places: own, cramped } = layOut(growth, project, memo);
  // Placeholders give way to each other, so a few alone would not stand where they are shown.
  const places = only ? new Map([...own, ...layOut(grow(project), project, memo).places]) : own;
  const stages = growth.stages.map(({ stage, steps }) => ({
    stage,
    steps: steps.map((step) => ({ ...step, patch: placed(step.patch, places) })),
  }));
  const grown = produce(grownProject(project, patchOf({ stages })), putBubbles(pushedAside(project, places)));
  return { project: grown, stages, within: growth.within, cramped };
}
