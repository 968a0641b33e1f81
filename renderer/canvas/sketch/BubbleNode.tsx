import { Handle, Position as Side, useConnection, useViewportStore, type NodeProps } from '@xyflow/react';
import { memo, type ReactElement } from 'react';
import { distance, type Point } from '../../../shared/geometry/plane';
import { resizeBubble } from '../../../shared/project/edits/move';
import { nameOf } from '../../../shared/project/names';
import { lookOfBubble, tint } from '../../elements/appearance';
import { useCanvasStore } from '../../store/canvasStore';
import { useIsOnlySelected } from '../../store/selectionStore';
import { useDragEdit } from '../gestures/useDragEdit';
import { LABEL_SIDES, spotOnRim } from '../labels';
import { Anchor, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { FoldToggle } from './FoldToggle';
import { KeyBadge, LockBadge, TeamBadge } from './ItemBadges';
import { Knob } from './Knob';
import { NameInPlace } from './NameInPlace';
import { discOf, PLACEHOLDER_RING_M, type BubbleFlowNode } from './sketchElements';

/** Radii on the screen, in pixels, from which a bubble has room for its name inside, and shows its icon and its badges. */
const NAME_INSIDE_PX = 40;
const ICON_SHOWN_PX = 8;
const BADGES_SHOWN_PX = 6;

function sizeOnScreen(radiusPx: number): 'large' | 'medium' | 'small' | 'tiny' {
  if (radiusPx >= NAME_INSIDE_PX) return 'large';
  if (radiusPx >= ICON_SHOWN_PX) return 'medium';
  return radiusPx >= BADGES_SHOWN_PX ? 'small' : 'tiny';
}

export const BubbleNode = memo(function BubbleNode({ id, data, selected }: NodeProps<BubbleFlowNode>): ReactElement {
  const { bubble, nameSide, nameShiftM, foldSide, isGrown, isPlaceholder } = data;
  const { radius } = bubble;
  const { icon: Icon, color } = lookOfBubble(bubble.kind, bubble.color);
  const emphasis = useEmphasis(id);
  const size = useViewportStore(({ transform }) => sizeOnScreen(radius * transform[2]));
  const isConnecting = useConnection((connection) => connection.inProgress);
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const isAlone = useIsOnlySelected(id);
  const startDrag = useDragEdit();

  const onRim = (x: number, y: number): Point => ({ x: radius * (1 + x), y: radius * (1 + y) });
  const isInside = size === 'large';
  const side = (!isInside && nameSide) || 'below';
  const nameAt = isInside ? onRim(0, 0) : onRim(LABEL_SIDES[side].x + nameShiftM / radius, LABEL_SIDES[side].y);
  // A name without room is shown only while the bubble is singled out.
  const isNamed = isInside || nameSide !== undefined || isAlone || emphasis === 'hovered';
  // A button without room waits for selection, since a hover would end on the way to it.
  const hasFold = isPlaceholder && size !== 'tiny' && (foldSide !== undefined || isAlone);
  const foldAt = spotOnRim(
    { x: radius, y: radius, radius: radius + PLACEHOLDER_RING_M },
    foldSide ?? (side === 'above' ? 'below' : 'above'),
  );
  const iconSize = isInside ? radius * 0.5 : Math.min(radius * 0.95, 12 + radius * 0.3);
  // Hundreds can be in sight at such sizes, and a box costs the browser half as much in every frame as an SVG does.
  const isPlain = (size === 'small' || size === 'tiny') && !isPlaceholder;
  const iconAt = onRim(0, isInside ? -0.3 : 0);

  return (
    <div
      className="bubble"
      style={tint(color)}
      data-emphasis={emphasis}
      data-selected={selected}
      data-size={size}
      data-grown={isGrown}
    >
      {isPlain ? (
        <div className="plain face" />
      ) : (
        <svg className="disc" viewBox={`0 0 ${radius * 2} ${radius * 2}`}>
          <circle className="glow" cx={radius} cy={radius} r={radius} />
          {isPlaceholder && <circle className="inner-level" cx={radius} cy={radius} r={radius + PLACEHOLDER_RING_M} />}
          <circle className="face" cx={radius} cy={radius} r={radius} />
          {size !== 'tiny' && (
            <Icon x={iconAt.x - iconSize / 2} y={iconAt.y - iconSize / 2} size={iconSize} strokeWidth={1.8} />
          )}
        </svg>
      )}
      <Handle
        type="source"
        position={Side.Top}
        className="rim"
        isConnectable={!isGrown}
        isConnectableStart={!isGrown}
        isConnectableEnd={!isGrown}
      />
      {!isConnecting && <div className="grip" />}

      {isNamed && (
        <Anchor at={nameAt} className={side}>
          {isRenaming ? (
            <NameInPlace list="bubbles" element={bubble} />
          ) : (
            <span className="name">{nameOf(bubble)}</span>
          )}
        </Anchor>
      )}
      {(bubble.grants.length > 0 || bubble.requires || bubble.team) && (
        <Anchor at={onRim(side === 'above' ? 1 : 0.7, side === 'above' ? -0.3 : -0.85)} className="badges">
          {bubble.team && <TeamBadge team={bubble.team} />}
          {bubble.requires && <LockBadge requirement={bubble.requires} />}
          {bubble.grants.map((item, at) => (
            <KeyBadge key={at} item={item} />
          ))}
        </Anchor>
      )}
      {hasFold && (
        <Anchor at={foldAt} className={foldAt.side}>
          <FoldToggle placeholder={id} />
        </Anchor>
      )}
      <PinMark element={id} at={onRim(side === 'above' ? -1 : -0.7, side === 'above' ? -0.3 : -0.85)} />
      {isAlone && !isGrown && !isConnecting && (
        <Knob
          at={onRim(1, 1)}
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
