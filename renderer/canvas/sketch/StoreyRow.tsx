import { Handle, Position as Side } from '@xyflow/react';
import type { ReactElement } from 'react';
import { idOfLine, nameOfStorey, numberOfStorey } from '../../../shared/drawing';
import { moved } from '../../../shared/geometry';
import { nameOfRecord } from '../../../shared/project';
import { lookOfBubble } from '../../elements/appearance';
import { useCanvasStore } from '../../store/canvasStore';
import { usePlanStore } from '../../store/planStore';
import { useSelectionStore } from '../../store/selectionStore';
import { ROW_HANDLE, type BubbleFlowNode } from '../layout/sketchElements';
import type { ListRow } from '../layout/storeyLists';
import { Anchor } from '../marks';
import { RowBadges } from './Badges';
import { Leader } from './BubbleName';
import { NameInPlace } from './NameInPlace';
import './storeyList.css';

/** A line to a stack ends at its discs, so the list says at which bubble. */
function useIsEndOfLineInHand(bubble: string): boolean {
  const { routes, sightlines } = usePlanStore(({ plan }) => plan);
  const own = [...routes, ...sightlines].filter(({ from, to }) => from === bubble || to === bubble).map(idOfLine);
  return useSelectionStore(({ selected, hovered }) => own.some((line) => line === hovered || selected.has(line)));
}

interface StoreyRowProps extends Pick<BubbleFlowNode, 'id' | 'data'> {
  row: ListRow;
  isConnecting: boolean;
}

/** It is part of its bubble's node, and so is picked, dragged and renamed as the disc is. */
export function StoreyRow({ id, data: { bubble, isGrown }, row, isConnecting }: StoreyRowProps): ReactElement {
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const isEnd = useIsEndOfLineInHand(bubble.id);
  const { icon: Icon } = lookOfBubble(bubble.kind, bubble.color);
  const { storey = 0, radius } = bubble;
  const at = moved({ x: radius, y: radius }, row.offsetM, 1);
  return (
    <>
      {row.isFirst && <Leader at={{ x: at.x - row.shiftM, y: at.y }} side={row.side} lengthPx={row.leaderPx + 2} />}
      <Anchor at={at} nudgePx={row.nudgePx}>
        <div
          className="storey-row"
          style={{ width: row.widthPx }}
          data-port={row.port}
          data-first={row.isFirst}
          data-last={row.isLast}
          data-end={isEnd}
          data-connecting={isConnecting}
        >
          <span className="storey" title={nameOfStorey(storey)}>
            {numberOfStorey(storey)}
          </span>
          <Icon />
          {isRenaming ? (
            <NameInPlace list="bubbles" element={bubble} />
          ) : (
            <span className="name">{nameOfRecord(bubble)}</span>
          )}
          <RowBadges bubble={bubble} />
          {!isGrown && <Handle id={ROW_HANDLE} type="source" position={Side.Top} title="Drag to connect" />}
        </div>
      </Anchor>
    </>
  );
}
