import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { captionPointOf, hasCaption, lineOf, pathThrough } from '../../../shared/drawing';
import { pointAlong } from '../../../shared/geometry';
import { SWATCH_COLORS, type Route } from '../../../shared/project';
import { tint } from '../../elements/appearance';
import { useCanvasStore } from '../../store/canvasStore';
import { useIsOnlySelected } from '../../store/selectionStore';
import { PIN_ALONG } from '../layout/editorMarks';
import { styleAtZoom, type SketchEdge } from '../layout/sketchElements';
import { Anchor, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { Caption } from './Badges';
import { EndHandles } from './EndHandles';
import { Lanes } from './Lanes';
import { NameInPlace } from './NameInPlace';
import { useDrawnSpan } from './useDrawnSpan';
import { useIsAwaited } from './useIsAwaited';
import { Waypoints } from './Waypoints';

export const RouteEdge = memo(function RouteEdge({
  id,
  data: given,
  selected,
}: EdgeProps<SketchEdge<Route>>): ReactElement | null {
  const emphasis = useEmphasis(id);
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const isAlone = useIsOnlySelected(id);
  const data = useDrawnSpan(given);
  if (useIsAwaited(data?.zoom) || !data) return null;

  const { element: route, isGrown, bracket } = data;
  const isEditable = isAlone && !isRenaming && !isGrown;
  const line = lineOf(data);
  // While the route is being bent, its middle belongs to a handle.
  const onMap = isEditable ? 'caption above clear' : 'caption';
  const captionSide = bracket ? `caption bracket ${bracket.from.port}` : onMap;

  return (
    <g
      className="route"
      data-emphasis={emphasis}
      data-selected={selected}
      style={{ ...(route.color && tint(SWATCH_COLORS[route.color])), ...styleAtZoom(data.zoom) }}
    >
      <path className="glow" d={pathThrough(line)} />
      <Lanes span={data} />
      <EdgeLabelRenderer>
        {(hasCaption(data) || isRenaming) && (
          <Anchor at={captionPointOf(data, line)} className={captionSide}>
            {isRenaming ? (
              <NameInPlace list="routes" element={route} />
            ) : (
              <Caption span={data} line={line} isSingledOut={isAlone || emphasis === 'hovered'} />
            )}
          </Anchor>
        )}
        <PinMark element={id} at={pointAlong(line, PIN_ALONG)} />
        {isEditable && !bracket && <Waypoints span={data} />}
        {isEditable && <EndHandles list="routes" element={route} bubbles={data} line={line} />}
      </EdgeLabelRenderer>
    </g>
  );
});
