import { useViewportStore, ViewportPortal } from '@xyflow/react';
import type { ReactElement } from 'react';
import { moved } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/project/elementId';
import { tint } from '../../elements/appearance';
import { useFlowStore } from '../../store/growthStore';
import { curveThrough, pathOf, pointAlong, rimToRim } from '../curve';
import { Anchor } from '../marks';
import { bowsOf, discOf, stopsOf } from '../sketch/sketchElements';
import type { Marking } from './markings';

/** A number takes the place of a small bubble's icon. From this radius on, the icon or the name would show around it. */
const ROOMY_PX = 30;
/** In radii. The other quarters of a rim hold the pin, the badges and the resizing knob. */
const ON_RIM = { x: -0.75, y: 0.66 };

/** Draws markings under and over the sketch, whose own elements need know nothing of them. */
export function Halos({ marks }: { marks: ReadonlyMap<string, Marking> }): ReactElement {
  const project = useFlowStore(({ shown }) => shown);
  const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));
  const bows = bowsOf(project);
  const largestM = Math.max(...project.bubbles.map(({ radius }) => radius));
  const areRoomy = useViewportStore(({ transform }) => largestM * transform[2] >= ROOMY_PX);
  const onBubbles = project.bubbles.flatMap((bubble) => {
    const [id, { x, y, radius }] = [elementId('bubble', bubble.id), discOf(bubble)];
    const [mark, arc] = [marks.get(id), `a${radius} ${radius} 0 1 0 `];
    const at = moved({ x, y }, ON_RIM, areRoomy ? radius : 0);
    return mark ? [{ ...mark, id, at, path: `M${x - radius} ${y}${arc}${2 * radius} 0${arc}${-2 * radius} 0` }] : [];
  });
  const onRoutes = project.routes.flatMap((route) => {
    const id = elementId('route', route.id);
    const [mark, from, to] = [marks.get(id), bubbles.get(route.from), bubbles.get(route.to)];
    if (!mark || !from || !to) return [];
    const line = rimToRim(
      curveThrough(stopsOf({ from, to, bowM: bows.get(route) ?? 0 }, route.waypoints)),
      discOf(from),
      discOf(to),
    );
    return [{ ...mark, id, at: pointAlong(line, route.requires || route.label ? 0.2 : 0.5), path: pathOf(line) }];
  });
  const halos = [...onRoutes, ...onBubbles];
  return (
    <ViewportPortal>
      <svg className="underlay halos" aria-hidden>
        {halos.map(({ id, color, path }) => (
          <path key={id} data-element={id} style={tint(color)} d={path} />
        ))}
      </svg>
      {halos.map(
        ({ id, color, at, text }) =>
          text && (
            <Anchor key={id} at={at} className="handle">
              <span className="halo-text" data-element={id} style={tint(color)}>
                {text}
              </span>
            </Anchor>
          ),
      )}
    </ViewportPortal>
  );
}
