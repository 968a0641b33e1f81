import { Handle, Position as Side, useConnection, useViewportStore, type NodeProps } from '@xyflow/react';
import { memo, type CSSProperties, type ReactElement } from 'react';
import {
  badgeCountOf,
  discOf,
  iconBoxOf,
  innerRadiusOf,
  pathThrough,
  SHOULDER,
  SHOWN_FROM_PX,
  spotOnRim,
} from '../../../shared/drawing';
import { boxOf, distance, offsetOutline, type Point } from '../../../shared/geometry';
import { resizeBubble, type Bubble } from '../../../shared/project';
import { lookOfBubble, tint } from '../../elements/appearance';
import { useIsOnlySelected } from '../../store/selectionStore';
import { useDragEdit } from '../gestures/useDragEdit';
import { ringRadiusOf, styleAtZoom, type BubbleFlowNode } from '../layout/sketchElements';
import { Anchor, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { BubbleBadges } from './Badges';
import { BubbleName } from './BubbleName';
import { FoldToggle } from './FoldToggle';
import { Knob } from './Knob';
import { StoreyRow } from './StoreyRow';
import { useIsAwaited } from './useIsAwaited';

function sizeOnScreen(radiusPx: number): 'medium' | 'small' | 'tiny' {
  if (radiusPx >= SHOWN_FROM_PX.icon) return 'medium';
  return radiusPx >= SHOWN_FROM_PX.badges ? 'small' : 'tiny';
}

/** Of a bubble's radius: how far to each side of its outline a drag starts a route. */
const RIM_SHARE = 0.1;

/** From the top left of its node. */
const outlineInNode = ({ outline, radius }: Bubble): Point[] | undefined =>
  outline?.map(([x, y]) => ({ x: radius + x, y: radius + y }));

function Rim({ bubble, className }: { bubble: Bubble; className?: string }): ReactElement {
  const [{ radius }, outline] = [bubble, outlineInNode(bubble)];
  if (outline) return <path className={className} d={`${pathThrough(outline)}Z`} />;
  return <circle className={className} cx={radius} cy={radius} r={radius} />;
}

/** Cuts what takes the pointer to a bubble's outline, or so far outside that. */
function cutTo(bubble: Bubble, outM: number): CSSProperties | undefined {
  const outline = outlineInNode(bubble);
  if (!outline) return undefined;
  const corners = offsetOutline(outline, outM);
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const clipPath = `polygon(${corners.map(({ x, y }) => `${x - minX}px ${y - minY}px`).join()})`;
  return {
    inset: `${minY}px auto auto ${minX}px`,
    width: maxX - minX,
    height: maxY - minY,
    borderRadius: 0,
    boxShadow: 'none',
    clipPath,
  };
}

export const BubbleNode = memo(function BubbleNode({
  id,
  data,
  selected,
}: NodeProps<BubbleFlowNode>): ReactElement | null {
  const { bubble, nameSide, foldSide, badgeLiftPx, isMirrored, isGrown, isPlaceholder, isGhost, isStacked } = data;
  const [{ radius }, { row }] = [bubble, data];
  const { icon: Icon, color } = lookOfBubble(bubble.kind, bubble.color);
  const style = { ...tint(color), ...styleAtZoom(data.zoom) };
  const emphasis = useEmphasis(id);
  const isInside = nameSide === 'inside' && !row;
  const size = useViewportStore(({ transform }) =>
    isInside ? 'large' : sizeOnScreen(radius * (data.zoom ?? transform[2])),
  );
  const isConnecting = useConnection((connection) => connection.inProgress);
  const isSource = useConnection(({ fromNode }) => fromNode?.id === id);
  const isAlone = useIsOnlySelected(id);
  const startDrag = useDragEdit();
  if (useIsAwaited(data.zoom)) return null;

  if (isGhost)
    return (
      <div className="ghost" style={style} data-emphasis={emphasis} data-selected={selected}>
        <svg className="disc" viewBox={`0 0 ${radius * 2} ${radius * 2}`}>
          <Rim bubble={bubble} />
        </svg>
        <Handle
          type="source"
          position={Side.Top}
          isConnectable={false}
          isConnectableStart={false}
          isConnectableEnd={false}
        />
      </div>
    );

  const onRim = (x: number, y: number): Point => ({ x: radius * (1 + x), y: radius * (1 + y) });
  const shoulderX = isMirrored ? -SHOULDER.x : SHOULDER.x;
  const liftPx = { x: 0, y: -badgeLiftPx };
  // A name without room is shown only while the bubble is singled out.
  const isNamed = nameSide !== undefined || isAlone || emphasis === 'hovered';
  // A button without room waits for selection, since a hover would end on the way to it.
  const hasFold = isPlaceholder && size !== 'tiny' && (foldSide !== undefined || isAlone);
  const foldAt = spotOnRim(
    { x: radius, y: radius, radius: ringRadiusOf(bubble) },
    foldSide ?? (nameSide?.startsWith('above') ? 'below' : 'above'),
  );
  const iconBox = iconBoxOf({ x: radius, y: radius, radius: innerRadiusOf(bubble) }, isInside);
  // Hundreds can be in sight at such sizes, and a box costs the browser half as much in every frame as an SVG does.
  const isPlain = (size === 'small' || size === 'tiny') && !isPlaceholder && !bubble.outline;

  return (
    <div
      className="bubble"
      style={style}
      data-emphasis={emphasis}
      data-selected={selected}
      data-size={size}
      data-grown={isGrown}
      data-stacked={isStacked}
      data-listed={row !== undefined}
      data-source={isSource}
    >
      {isPlain ? (
        <div className="plain face" />
      ) : (
        <svg className="disc" viewBox={`0 0 ${radius * 2} ${radius * 2}`}>
          <Rim className="glow" bubble={bubble} />
          {isPlaceholder && <circle className="inner-level" cx={radius} cy={radius} r={ringRadiusOf(bubble)} />}
          <Rim className="face" bubble={bubble} />
          {size !== 'tiny' && (
            <Icon x={iconBox.minX} y={iconBox.minY} size={iconBox.maxX - iconBox.minX} strokeWidth={1.8} />
          )}
        </svg>
      )}
      <Handle
        type="source"
        position={Side.Top}
        className="rim"
        style={cutTo(bubble, RIM_SHARE * radius)}
        isConnectable={!isGrown}
        isConnectableStart={!isGrown}
        isConnectableEnd={!isGrown}
      />
      {!isConnecting && <div className="grip" style={cutTo(bubble, -RIM_SHARE * radius)} />}

      {row && <StoreyRow id={id} data={data} row={row} isConnecting={isConnecting} />}
      {!row && isNamed && <BubbleName id={id} data={data} takesRoute={isConnecting && !isSource && !isGrown} />}
      {!row && badgeCountOf(bubble) > 0 && (
        <Anchor
          at={onRim(shoulderX, SHOULDER.y)}
          nudgePx={liftPx}
          className={isMirrored ? 'badges mirrored' : 'badges'}
        >
          <BubbleBadges bubble={bubble} />
        </Anchor>
      )}
      {hasFold && (
        <Anchor at={foldAt} className={foldAt.side}>
          <FoldToggle placeholder={id} />
        </Anchor>
      )}
      <PinMark element={id} at={onRim(-shoulderX, SHOULDER.y)} nudgePx={liftPx} />
      {isAlone && !isGrown && !isConnecting && !bubble.outline && (
        <Knob
          at={onRim(nameSide === 'below-right' ? -1 : 1, 1)}
          kind="resize"
          title="Drag to resize"
          onPointerDown={(press) =>
            startDrag(press, 'Resize bubble', (pointer) =>
              resizeBubble(bubble.id, distance(discOf(bubble), pointer) / Math.SQRT2),
            )
          }
        />
      )}
    </div>
  );
});
