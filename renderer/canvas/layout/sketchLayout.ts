import { discOf, idOfBubble } from '../../../shared/drawing/bubbles';
import {
  boxAtSpot,
  CORNER_SIDES,
  spotOnRim,
  type LabelSide,
  type LabelSpot,
  type SpotLabel,
} from '../../../shared/drawing/labels';
import type { Size } from '../../../shared/drawing/lettering';
import { placeNames, type PlacedNames } from '../../../shared/drawing/placeNames';
import { covers } from '../../../shared/geometry/discs';
import { centreOf, offsetOf } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/graph/elementId';
import type { Bubble, Project } from '../../../shared/project/schema';
import { bubblesInZone } from '../../../shared/project/zones';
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
