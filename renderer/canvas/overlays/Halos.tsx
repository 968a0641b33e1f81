import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { use, type ReactElement } from 'react';
import { captionPointOf, discOf, isRouteSpan, lineOf, lineSpansOf, pathThrough } from '../../../shared/drawing';
import { elementId } from '../../../shared/graph';
import { tint } from '../../elements/appearance';
import { usePlanStore } from '../../store/planStore';
import { arePillsOnRims, PILL_SIDE, pillPointOf } from '../layout/pills';
import { pointInRow, spanAsBracket } from '../layout/storeyLists';
import { ShownLayout } from '../layout/useSketchLayout';
import { Anchor } from '../marks';
import { useLabelView } from '../useLabelView';
import type { Marking } from './markings';

/** From the left of a row, where a pill takes the place of the icon. */
const PILL_IN_ROW_PX = 34;

/** Draws markings under and over the sketch, whose own elements need know nothing of them. */
export function Halos({ marks }: { marks: ReadonlyMap<string, Marking> }): ReactElement {
  const project = usePlanStore(({ plan }) => plan);
  const { zoom } = useLabelView();
  const { pillNudges, lists } = use(ShownLayout) ?? {};
  const rowZoom = useViewportStore(({ transform }) => (lists?.rows.size ? transform[2] : 1));
  const isOnRim = arePillsOnRims(project.bubbles, zoom);
  const onBubbles = project.bubbles.flatMap((bubble) => {
    const [id, { x, y, radius }] = [elementId('bubble', bubble.id), discOf(bubble)];
    const [mark, arc] = [marks.get(id), `a${radius} ${radius} 0 1 0 `];
    const row = lists?.rows.get(id);
    const pill = row
      ? { at: pointInRow(bubble, row, rowZoom, PILL_IN_ROW_PX - row.widthPx / 2), side: '', nudgePx: undefined }
      : { at: pillPointOf(bubble, isOnRim), side: isOnRim ? PILL_SIDE : '', nudgePx: pillNudges?.get(id) };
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
      const bracket = lists?.brackets.get(id);
      const line = lineOf(bracket ? spanAsBracket(span, bracket, rowZoom) : span);
      return [
        {
          ...mark,
          id,
          at: captionPointOf(span, line),
          side: '',
          nudgePx: pillNudges?.get(id),
          path: pathThrough(line),
        },
      ];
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
        ({ id, color, at, side, nudgePx, text }) =>
          text && (
            <Anchor key={id} at={at} nudgePx={nudgePx} className={`handle ${side}`}>
              <span className="halo-text" data-element={id} style={tint(color)}>
                {text}
              </span>
            </Anchor>
          ),
      )}
    </ViewportPortal>
  );
}
