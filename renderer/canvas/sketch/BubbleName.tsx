import { Handle, Position as Side } from '@xyflow/react';
import type { ReactElement } from 'react';
import { discOf, LABEL_SIDES, nameWrapsOf, type LabelSide } from '../../../shared/drawing';
import { headingDeg, moved, ORIGIN, reachOfDisc, type Point } from '../../../shared/geometry';
import { useCanvasStore } from '../../store/canvasStore';
import type { BubbleFlowNode } from '../layout/sketchElements';
import { Anchor } from '../marks';
import { NameInPlace } from './NameInPlace';

/** A thin line from a bubble to what is written of it. */
export function Leader({ at, side, lengthPx }: { at: Point; side: LabelSide; lengthPx: number }): ReactElement {
  const way = LABEL_SIDES[side];
  return (
    <Anchor at={at} nudgePx={moved(ORIGIN, way, lengthPx / 2 + 1)}>
      <span className="leader" style={{ width: lengthPx + 2, rotate: `${headingDeg(ORIGIN, way)}deg` }} />
    </Anchor>
  );
}

interface BubbleNameProps extends Pick<BubbleFlowNode, 'id' | 'data'> {
  /** A route that is being drawn may be dropped on it. */
  takesRoute: boolean;
}

export function BubbleName({ id, data, takesRoute }: BubbleNameProps): ReactElement {
  const { bubble, nameSide = 'below', nameShiftM, nameLineCount, leaderPx } = data;
  const isRenaming = useCanvasStore(({ renaming }) => renaming === id);
  const side = nameSide === 'inside' ? 'below' : nameSide;
  const way = LABEL_SIDES[side];
  const at = moved(
    { x: bubble.radius, y: bubble.radius },
    way,
    nameSide === 'inside' ? 0 : reachOfDisc(discOf(bubble), way),
  );
  const wraps = nameWrapsOf(bubble);
  const { lines } = wraps.find((wrap) => wrap.lines.length === nameLineCount) ?? wraps[0];
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return (
    <>
      {leaderPx > 0 && <Leader at={at} side={side} lengthPx={leaderPx} />}
      <Anchor
        at={{ x: at.x + nameShiftM, y: at.y }}
        nudgePx={leaderPx > 0 ? moved(ORIGIN, way, leaderPx) : undefined}
        className={side}
      >
        {isRenaming ? <NameInPlace list="bubbles" element={bubble} /> : <span className="name">{text}</span>}
        {takesRoute && <Handle type="source" position={Side.Top} className="on-name" />}
      </Anchor>
    </>
  );
}
