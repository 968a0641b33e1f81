import { EdgeLabelRenderer, useViewportStore, type EdgeProps } from '@xyflow/react';
import { Link2, VenetianMask } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { distance, type Point } from '../../../shared/geometry/plane';
import { SWATCH_COLORS } from '../../../shared/library/colors';
import type { Route } from '../../../shared/project/schema';
import type { RouteStyle } from '../../../shared/project/vocabulary';
import { tint } from '../../elements/appearance';
import { titleCase } from '../../elements/names';
import { useCanvasStore } from '../../store/canvasStore';
import { useIsOnlySelected } from '../../store/selectionStore';
import { curveThrough, headingDeg, offsetLine, pathOf, pointAlong, rimToRim } from '../curve';
import { widthOfText } from '../labels';
import { Anchor, Arrowhead, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { EndHandles } from './EndHandles';
import { LockBadge, TeamBadge } from './ItemBadges';
import { NameInPlace } from './NameInPlace';
import { discOf, stopsOf, type RouteFlowEdge } from './sketchElements';
import { Waypoints } from './Waypoints';

const LANE_OFFSET_M = 4;
/** How much of a route must show beside its words, which otherwise wait until it is pointed at. */
const BARE_PX = 10;
const BADGE_PX = 24;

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

/** Each direction's text, marked with the way that it points on the screen where the two differ. */
function directed(forth: string, back: string | undefined, line: Point[]): { text: string; sign: string }[] {
  if (back === undefined || back === forth) return forth ? [{ text: forth, sign: '' }] : [];
  const quarter = Math.round(headingDeg(line[0], line[line.length - 1]) / 90) + 4;
  const signed = [forth, back].map((text, turn) => ({ text, sign: '→↓←↑'[(quarter + turn * 2) % 4] }));
  return signed.filter(({ text }) => text);
}

function Caption({ route, line, spelt }: { route: Route; line: Point[]; spelt: boolean }): ReactElement {
  const locks = directed(route.requires, route.oneWay ? undefined : route.requiresBack, line);
  const labels = directed(route.label, route.oneWay ? undefined : route.labelBack || undefined, line);
  return (
    <>
      {locks.map(({ text, sign }) => (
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
        labels.map(({ text, sign }) => (
          <span key={sign} className="route-label">
            {text} {sign}
          </span>
        ))}
    </>
  );
}

function zoomForWords({ route, from, to }: NonNullable<RouteFlowEdge['data']>): number {
  const locks = [route.requires, route.requiresBack, route.link].map((text) =>
    text ? widthOfText(text) + BADGE_PX : 0,
  );
  const wordsPx = Math.max(widthOfText(route.label), widthOfText(route.labelBack), ...locks);
  return (wordsPx + BARE_PX) / Math.max(1, distance(discOf(from), discOf(to)) - from.radius - to.radius);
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
  const hasCaption = [route.requires, route.requiresBack, route.label, route.labelBack, route.team, route.link].some(
    Boolean,
  );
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
        {(hasCaption || route.secret || isRenaming) && (
          <Anchor at={pointAlong(line, 0.5)} className={captionSide}>
            {isRenaming ? (
              <NameInPlace list="routes" element={route} />
            ) : (
              <Caption route={route} line={line} spelt={hasRoom || isAlone || emphasis === 'hovered'} />
            )}
          </Anchor>
        )}
        <PinMark element={id} at={pointAlong(line, 0.25)} />
        {isEditable && <Waypoints route={route} curve={curve} from={from} to={to} />}
        {isEditable && <EndHandles list="routes" element={route} bubbles={data} line={line} />}
      </EdgeLabelRenderer>
    </g>
  );
});
