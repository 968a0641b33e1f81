import {
  boxAtSpot,
  CORNER_SIDES,
  discOf,
  idOfBubble,
  idOfLine,
  placeNames,
  SHOWN_FROM_PX,
  spotOnRim,
  type LabelSide,
  type LabelSpot,
  type PlacedNames,
  type Size,
  type SpotLabel,
} from '../../../shared/drawing';
import { centreOf, covers, offsetOf } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { bubblesInZone, type Bubble, type Project, type Route, type Sightline } from '../../../shared/project';
import { keptInPane, type LabelView } from '../framing';
import { canvasViewAt } from '../useLabelView';
import { marksOf, type EditorMarks } from './editorMarks';
import type { Pills } from './pills';
import { foldIdOf, ringRadiusOf } from './sketchElements';
import { labelOfStack, listsOf, stacksOf, type Stack, type StoreyLists } from './storeyLists';

export const FOLD_PX: Size = { widthPx: 34, heightPx: 17 };
const FOLD_SIDES: LabelSide[] = ['above', 'below', 'left', 'right', ...CORNER_SIDES];

/** It is measured from the middle of the zone's bubbles, so that it rides with them. */
export type ZoneName = Pick<LabelSpot, 'x' | 'y' | 'side'> & {
  /** It lies over a disc, for want of room. */
  isCovering: boolean;
};

export interface SketchLayout extends PlacedNames, Omit<EditorMarks, 'marks'> {
  /** By the zone's own id. */
  zoneNames: Map<string, ZoneName>;
  lists: StoreyLists;
}

function labelOfFold(bubble: Bubble): SpotLabel {
  const ring = { ...discOf(bubble), radius: ringRadiusOf(bubble) };
  return { id: foldIdOf(idOfBubble(bubble)), spots: FOLD_SIDES.map((side) => spotOnRim(ring, side)), ...FOLD_PX };
}

/** The lines that stay on the map. */
function withoutBrackets(project: Project, stacks: readonly Stack[]): Project {
  if (stacks.length === 0) return project;
  const listed = new Set(stacks.flatMap(({ brackets }) => [...brackets.keys()]));
  const stays = (line: Route | Sightline): boolean => !listed.has(idOfLine(line));
  return { ...project, routes: project.routes.filter(stays), sightlines: project.sightlines.filter(stays) };
}

/** Marks stand first, then the fold buttons, the lists of stacks, the names of bubbles, and last those of zones. */
export function layOutSketch(
  project: Project,
  { zoom, pane }: LabelView,
  placeholders?: ReadonlySet<string>,
  pills?: Pills,
): SketchLayout {
  const stacks = stacksOf(project);
  const folds = project.bubbles.filter((bubble) => placeholders?.has(idOfBubble(bubble))).map(labelOfFold);
  // From far out, a list would dwarf the sketch.
  const near = stacks.filter(({ bubbles }) => bubbles.some(({ radius }) => radius * zoom >= SHOWN_FROM_PX.icon));
  /** A stack without its list goes by the name of its top bubble, and its lines stay on the map. */
  function placeWith(listed: readonly Stack[]): Omit<SketchLayout, 'zoneNames' | 'lists'> {
    const onMap = withoutBrackets(project, listed);
    const { marks, ...ofBadges } = marksOf(onMap, zoom, pills);
    const unnamed = new Set(
      stacks.flatMap((each) => each.bubbles.slice(listed.includes(each) ? 0 : 1).map(idOfBubble)),
    );
    const ofStacks = listed.map((stack) => labelOfStack(stack, zoom));
    const placed = placeNames(onMap, canvasViewAt(zoom), marks, (labels) =>
      [...folds, ...ofStacks, ...labels.filter(({ id }) => !unnamed.has(id))].map((label) =>
        keptInPane(label, pane, zoom),
      ),
    );
    return { ...placed, ...ofBadges };
  }
  const tried = placeWith(near);
  const roomy = near.filter(({ id }) => tried.spots.has(id));
  const names = roomy.length < near.length ? placeWith(roomy) : tried;
  const lists = listsOf(stacks, (stack) => {
    const [placed, label] = [names.spots.get(stack.id), labelOfStack(stack, zoom)];
    return { spot: placed ?? keptInPane(label, pane, zoom).spots.at(0) ?? label.spots[0], isCrowded: !placed };
  });
  const zoneNames = new Map<string, ZoneName>();
  for (const { id } of project.zones) {
    const spot = names.spots.get(elementId('zone', id));
    if (!spot) continue;
    const { x, y } = offsetOf(centreOf(bubblesInZone(project, id).map(discOf)), spot);
    const box = boxAtSpot(spot, 0, zoom);
    zoneNames.set(id, {
      x,
      y,
      side: spot.side,
      isCovering: project.bubbles.some((bubble) => covers(box, discOf(bubble))),
    });
  }
  return { zoneNames, lists, ...names };
}
