import type { ReactElement } from 'react';
import { discOf, LABEL_SIDES, nameWrapsOf } from '../../../shared/drawing';
import { headingDeg, moved, ORIGIN, reachOfDisc } from '../../../shared/geometry';
import { useCanvasStore } from '../../store/canvasStore';
import type { BubbleFlowNode } from '../layout/sketchElements';
import { Anchor } from '../marks';
import { NameInPlace } from './NameInPlace';

export function BubbleName({ id, data }: Pick<BubbleFlowNode, 'id' | 'data'>): ReactElement {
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
      {leaderPx > 0 && (
        <Anchor at={at} nudgePx={moved(ORIGIN, way, leaderPx / 2 + 1)}>
          <span className="leader" style={{ width: leaderPx + 2, rotate: `${headingDeg(ORIGIN, way)}deg` }} />
        </Anchor>
      )}
      <Anchor
        at={{ x: at.x + nameShiftM, y: at.y }}
        nudgePx={leaderPx > 0 ? moved(ORIGIN, way, leaderPx) : undefined}
        className={side}
      >
        {isRenaming ? <NameInPlace list="bubbles" element={bubble} /> : <span className="name">{text}</span>}
      </Anchor>
    </>
  );
}
