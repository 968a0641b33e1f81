import { ViewportPortal } from '@xyflow/react';
import { use, type ReactElement } from 'react';
import { elementId } from '../../../shared/graph/elementId';
import { tint } from '../../elements/appearance';
import { useFlowStore } from '../../store/growthStore';
import { curveThrough, pathOf, pointAlong, rimToRim } from '../curve';
import { arePillsOnRims, PILL_SIDE, PillNudges, pillPointOf } from '../layout/pills';
import { MARK_ALONG } from '../layout/routeCaption';
import { bowsOf, discOf, stopsOf } from '../layout/sketchElements';
import { Anchor } from '../marks';
import { useLabelView } from '../useLabelView';
import type { Marking } from './markings';

/** Draws markings under and over the sketch, whose own elements need know nothing of them. */
export function Halos({ marks }: { marks: ReadonlyMap<string, Marking> }): ReactElement {
  const project = useFlowStore(({ shown }) => shown);
  const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));
  const bows = bowsOf(project);
  const { zoom } = useLabelView();
  const nudges = use(PillNudges);
  const isOnRim = arePillsOnRims(project.bubbles, zoom);
  const onBubbles = project.bubbles.flatMap((bubble) => {
    const [id, { x, y, radius }] = [elementId('bubble', bubble.id), discOf(bubble)];
    const [mark, arc] = [marks.get(id), `a${radius} ${radius} 0 1 0 `];
    const pill = { at: pillPointOf(bubble, isOnRim), side: isOnRim ? PILL_SIDE : '' };
    return mark
      ? [{ ...mark, ...pill, id, path: `M${x - radius} ${y}${arc}${2 * radius} 0${arc}${-2 * radius} 0` }]
      : [];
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
    return [{ ...mark, id, at: pointAlong(line, MARK_ALONG.caption), side: '', path: pathOf(line) }];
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
        ({ id, color, at, side, text }) =>
          text && (
            <Anchor key={id} at={at} nudgePx={nudges.get(id)} className={`handle ${side}`}>
              <span className="halo-text" data-element={id} style={tint(color)}>
                {text}
              </span>
            </Anchor>
          ),
      )}
    </ViewportPortal>
  );
}
