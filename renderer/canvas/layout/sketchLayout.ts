import {
  boxAtSpot,
  CORNER_SIDES,
  discOf,
  idOfBubble,
  placeNames,
  spotOnRim,
  type LabelSide,
  type LabelSpot,
  type PlacedNames,
  type Size,
  type SpotLabel,
} from '../../../shared/drawing';
import { centreOf, covers, offsetOf } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { bubblesInZone, type Bubble, type Project } from '../../../shared/project';
import { keptInPane, type LabelView } from '../framing';
import { canvasViewAt } from '../useLabelView';
import { marksOf, type EditorMarks } from './editorMarks';
import type { Pills } from './pills';
import { foldIdOf, ringRadiusOf } from './sketchElements';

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
}

function labelOfFold(bubble: Bubble): SpotLabel {
  const ring = { ...discOf(bubble), radius: ringRadiusOf(bubble) };
  return { id: foldIdOf(idOfBubble(bubble)), spots: FOLD_SIDES.map((side) => spotOnRim(ring, side)), ...FOLD_PX };
}

/** Marks stand first, then the fold buttons, then the names of bubbles, and last those of zones. */
export function layOutSketch(
  project: Project,
  { zoom, pane }: LabelView,
  placeholders?: ReadonlySet<string>,
  pills?: Pills,
): SketchLayout {
  const { marks, ...ofBadges } = marksOf(project, zoom, pills);
  const folds = project.bubbles.filter((bubble) => placeholders?.has(idOfBubble(bubble))).map(labelOfFold);
  const names = placeNames(project, canvasViewAt(zoom), marks, (labels) =>
    [...folds, ...labels].map((label) => keptInPane(label, pane, zoom)),
  );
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
  return { zoneNames, ...names, ...ofBadges };
}
