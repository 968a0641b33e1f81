import { ViewportPortal } from '@xyflow/react';
import { use, type ReactElement } from 'react';
import { captionPointOf, discOf, isRouteSpan, lineOf, lineSpansOf, pathThrough } from '../../../shared/drawing';
import { elementId } from '../../../shared/graph';
import { tint } from '../../elements/appearance';
import { usePlanStore } from '../../store/planStore';
import { arePillsOnRims, PILL_SIDE, PillNudges, pillPointOf } from '../layout/pills';
import { Anchor } from '../marks';
import { useLabelView } from '../useLabelView';
import type { Marking } from './markings';

/** Draws markings under and over the sketch, whose own elements need know nothing of them. */
export function Halos({ marks }: { marks: ReadonlyMap<string, Marking> }): ReactElement {
  const project = usePlanStore(({ plan }) => plan);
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
  const onRoutes = lineSpansOf(project)
    .filter(isRouteSpan)
    .flatMap((span) => {
      const id = elementId('route', span.element.id);
      const mark = marks.get(id);
      if (!mark) return [];
      const line = lineOf(span);
      return [{ ...mark, id, at: captionPointOf(span, line), side: '', path: pathThrough(line) }];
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
