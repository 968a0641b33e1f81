import { Handle, Position as Side, type NodeProps } from '@xyflow/react';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { headingDeg } from '../../../shared/geometry';
import { positionOf } from '../../../shared/graph';
import { colorOf } from '../../../shared/project';
import { BARRIER, ELEMENT, PLATE } from '../../../shared/vocabulary';
import { tint } from '../../elements/appearance';
import { Anchor, PinMark } from '../marks';
import { useEmphasis } from '../useEmphasis';
import { BarrierLine } from './BarrierLine';
import { classOf, frontOf, type DerivedFlowNode } from './derivedElements';

const CENTRE = { x: 1, y: 1 };

export function DerivedNode({ id, data: { element, nameSpot }, selected }: NodeProps<DerivedFlowNode>): ReactElement {
  const emphasis = useEmphasis(id);
  const heading = PLATE.heading(element);
  const isMoving = heading.x !== 0 || heading.y !== 0;
  const candidates = ELEMENT.candidates(element);
  const { x, y } = positionOf(element);
  const front = frontOf(element, { x: x - CENTRE.x, y: y - CENTRE.y });
  return (
    <div
      className="derived-node"
      style={tint(colorOf(element))}
      data-type={element.type}
      data-undecided={candidates !== undefined}
      data-class={classOf(element)}
      data-emphasis={emphasis}
      data-selected={selected}
    >
      <Handle type="source" position={Side.Top} isConnectable={false} />
      {front ? (
        <BarrierLine form={BARRIER.form(element)} front={front} />
      ) : (
        <Anchor at={CENTRE}>
          <span className="dot">
            {isMoving && <ArrowRight style={{ rotate: `${headingDeg({ x: 0, y: 0 }, heading)}deg` }} />}
          </span>
        </Anchor>
      )}
      {(nameSpot || selected || emphasis === 'hovered') && (
        <Anchor at={{ ...CENTRE, x: CENTRE.x + (nameSpot?.shiftM ?? 0) }} className={nameSpot?.side ?? 'below'}>
          <span className="name">{candidates ? `${candidates}?` : ELEMENT.label(element)}</span>
        </Anchor>
      )}
      <PinMark element={id} at={CENTRE} />
    </div>
  );
}
