import { roundTo } from '../../../shared/geometry';
import { addStroke, pin, STROKE_LIMITS, together, unpin, type Brush, type Stroke } from '../../../shared/project';
import { otherSeed, randomId } from '../../elements/randomId';
import { commit, currentProject, useProjectStore } from '../../store/projectStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { overridesThatPin, regionsUnder } from '../../worker/worldClient';
import { useBrushStore } from './brushStore';
import { BRUSH_LOOKS } from './commands';

type Spot = Stroke['points'][number];

/** Points are kept this far apart, as a share of the brush's radius. A wall or a path is drawn more finely. */
const SPACING = 0.3;
const LINE_SPACING_M = 1.5;

export const isLine = (brush: Brush): boolean => brush === 'wall' || brush === 'path';

export function beginStroke(brush: Brush, surface: Stroke['surface']): Stroke {
  const { type, [surface]: size } = useBrushStore.getState();
  return {
    id: randomId(),
    brush,
    surface,
    radius: isLine(brush) ? 1 : size.radius,
    points: [],
    ...(brush === 'paint' && { type }),
    ...(brush === 'reroll' && { seed: otherSeed() }),
    ...((brush === 'raise' || brush === 'lower') && { height: size.height }),
  };
}

export function extended(stroke: Stroke, spot: Spot): Stroke {
  const { points, radius, brush, surface } = stroke;
  const last = points.at(-1);
  const least = isLine(brush) ? LINE_SPACING_M : SPACING * radius;
  if (last && Math.hypot(spot[0] - last[0], spot[1] - last[1]) < least) return stroke;
  const added = [...((last && SURFACE_TRAITS[surface].brush.between?.(last, spot, least)) ?? []), spot];
  const rounded = added.map(([x, y]): Spot => [roundTo(x, 1 / 8) + 0, roundTo(y, 1 / 8) + 0]);
  return { ...stroke, points: [...points, ...rounded].slice(0, STROKE_LIMITS.points) };
}

/** The land under a pin comes from its regions, so those are pinned with it, and let go by the eraser. */
export async function finishStroke(stroke: Stroke): Promise<void> {
  const { label } = BRUSH_LOOKS[stroke.brush];
  const hasPins = currentProject().overrides.some((override) => override.pin !== undefined);
  if (stroke.brush !== 'pin' && !(stroke.brush === 'erase' && hasPins)) return commit(label, addStroke(stroke));
  const { levelsShown } = useProjectStore.getState();
  const regions = await regionsUnder(stroke);
  const holding = stroke.brush === 'pin' ? pin(await overridesThatPin(regions)) : unpin(regions);
  if (useProjectStore.getState().levelsShown === levelsShown) commit(label, together(addStroke(stroke), holding));
}
