import { EdgeLabelRenderer, useViewportStore, type EdgeProps } from '@xyflow/react';
import { Link2, VenetianMask } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/plane';
import { SWATCH_COLORS } from '../../../shared/project/colors';
import type { Route } from '../../../shared/project/schema';
import type { RouteStyle } from '../../../shared/vocabulary/words';
import { tint } from '../../elements/appearance';
import { titleCase } from '../../elements/names';
import { useCanvasStore } from '../../store/canvasStore';
import { useIsOnlySelected } from '../../store/selectionStore';
import { curveThrough, headingDeg, offsetLine, pathOf, pointAlong, rimToRim } from '../curve';
import { hasCaption, locksOf, MARK_ALONG, wordsOf, zoomForWords } from '../layout/routeCaption';
import { discOf, stopsOf, type RouteFlowEdge } from '../layout/sketchElements';
import { Anchor, Arrowhead, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { EndHandles } from './EndHandles';
import { LockBadge, TeamBadge } from './ItemBadges';
import { NameInPlace } from './NameInPlace';
import { Waypoints } from './Waypoints';

const LANE_OFFSET_M = 4;

interface LaneProps {
  line: Point[];
  style: RouteStyle;
  arrow: boolean;
}

function Lane({ line, style, arrow }: LaneProps): ReactElement {
  const end = line[line.length - 1];
  return (
    <g className="lane" data-style={style}>
      <path className="line" d={pathOf(line)} />
      {arrow && <Arrowhead at={end} headingDeg={headingDeg(pointAlong(line, 0.9), end)} />}
    </g>
  );
}

function Caption({ route, line, spelt }: { route: Route; line: Point[]; spelt: boolean }): ReactElement {
  return (
    <>
      {locksOf(route, line).map(({ text, sign }) => (
        <LockBadge key={sign} requirement={text} sign={sign} spelt={spelt} />
      ))}
      {route.team && <TeamBadge team={route.team} />}
      {route.secret && (
        <span className="badge" title="Secret">
          <VenetianMask />
        </span>
      )}
      {route.link && (
        <span className="badge link" title={titleCase(route.link)}>
          <Link2 />
          {spelt && <span>{route.link}</span>}
        </span>
      )}
      {spelt &&
        wordsOf(route, line).map(({ text, sign }) => (
          <span key={sign} className="route-label">
            {text} {sign}
          </span>
        ))}
    </>
  );
}

export const RouteEdge = memo(function RouteEdge({
  id,
  data,
  selected,
}: EdgeProps<RouteFlowEdge>): ReactElement | null {
  const emphasis = useEmphasis(id);
  const hasRoom = useViewportStore(({ transform }) => data !== undefined && transform[2] >= zoomForWords(data));
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const isAlone = useIsOnlySelected(id);
  if (!data) return null;

  const { route, isGrown } = data;
  const isEditable = isAlone && !isRenaming && !isGrown;
  const [from, to] = [discOf(data.from), discOf(data.to)];
  const curve = curveThrough(stopsOf(data, route.waypoints));
  const line = rimToRim(curve, from, to);
  const styleBack = route.styleBack ?? route.style;
  const hasTwoLanes = !route.oneWay && styleBack !== route.style;
  // While the route is being bent, its middle belongs to a handle.
  const captionSide = isEditable ? 'caption above clear' : 'caption';

  return (
    <g
      className="route"
      data-emphasis={emphasis}
      data-selected={selected}
      data-link={route.link}
      data-secret={route.secret}
      style={route.color && tint(SWATCH_COLORS[route.color])}
    >
      <path className="glow" d={pathOf(line)} />
      {hasTwoLanes ? (
        <>
          <Lane line={rimToRim(offsetLine(curve, LANE_OFFSET_M), from, to)} style={route.style} arrow />
          <Lane line={rimToRim(offsetLine(curve, -LANE_OFFSET_M), from, to).reverse()} style={styleBack} arrow />
        </>
      ) : (
        <Lane line={line} style={route.style} arrow={route.oneWay} />
      )}
      <EdgeLabelRenderer>
        {(hasCaption(route) || isRenaming) && (
          <Anchor at={pointAlong(line, MARK_ALONG.caption)} className={captionSide}>
            {isRenaming ? (
              <NameInPlace list="routes" element={route} />
            ) : (
              <Caption route={route} line={line} spelt={hasRoom || isAlone || emphasis === 'hovered'} />
            )}
          </Anchor>
        )}
        <PinMark element={id} at={pointAlong(line, MARK_ALONG.pin)} />
        {isEditable && <Waypoints route={route} curve={curve} from={from} to={to} />}
        {isEditable && <EndHandles list="routes" element={route} bubbles={data} line={line} />}
      </EdgeLabelRenderer>
    </g>
  );
});
