import { EdgeLabelRenderer, Handle, Position, useConnection } from '@xyflow/react';
import type { ConnectionLineComponentProps, Edge, EdgeProps, Node, NodeProps } from '@xyflow/react';
import { Ban, KeyRound, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { pathThrough } from '../../../../shared/drawing';
import {
  between,
  curveThrough,
  distance,
  headingDeg,
  movedAside,
  pointAlong,
  rimToRim,
  type Disc,
} from '../../../../shared/geometry';
import { colorOf } from '../../../../shared/project';
import { tint } from '../../../elements/appearance';
import { useBench } from '../bench';
import type { Figure } from './figure';

export type FigureNode = Node<{ figure: Figure; isHigh: boolean }, 'figure'>;
/** Edges between the same two nodes bow apart. */
export type FigureEdge = Edge<{ figure: Figure; from: Disc; to: Disc; bowPx: number }, 'figure'>;

const LOOP_PX = 30;
/** A shorter edge is named only while it is picked. */
const NAMED_FROM_PX = 104;

export function NodeView({ data: { figure, isHigh }, selected }: NodeProps<FigureNode>): ReactElement {
  const { role, status, mark, known, caption } = figure;
  const isConnecting = useConnection((connection) => connection.inProgress);
  const word = [known.kind, known.crust, known.terrain, known.role, known.biome].find(
    (each) => each && each !== true && each !== role.name && each !== 'place',
  );
  const color = colorOf({ id: role.key, type: role.type ?? '', attributes: known });
  return (
    <div
      className="figure-node"
      style={tint(color)}
      data-name={role.name}
      data-status={status}
      data-type={role.type ?? 'any'}
      data-selected={selected}
    >
      <span className="face">{role.type === 'item' ? <KeyRound /> : mark}</span>
      <Handle type="source" position={Position.Top} className="rim" isConnectable={role.type !== 'item'} />
      {!isConnecting && <div className="grip" />}
      {known.grants && (
        <span className="badge grants">
          <KeyRound />
        </span>
      )}
      <span className="node-caption" data-high={isHigh}>
        {caption}
        {(word ?? !role.type) && <span className="note"> {word ?? 'anything'}</span>}
      </span>
    </div>
  );
}

export function EdgeView({ data, selected }: EdgeProps<FigureEdge>): ReactElement | null {
  const { pick } = useBench();
  if (!data) return null;
  const { figure, from, to, bowPx } = data;
  const { role, status, known, caption } = figure;
  const bends =
    from === to
      ? [-1, 1].map((side) => ({ x: from.x + (side * LOOP_PX) / 2, y: from.y - LOOP_PX - Math.abs(bowPx) }))
      : [movedAside(between(from, to, 0.5), from, to, bowPx)];
  const line = rimToRim(curveThrough([from, ...bends, to]), from, to);
  const [middle, neck, tip] = [0.5, 0.95, 1].map((share) => pointAlong(line, share));
  const isNamed = selected || from === to || distance(from, to) >= NAMED_FROM_PX;
  const hasArrow = role.directed === true || known.oneWay !== undefined || role.type === 'sightline';
  return (
    <g
      className="figure-edge"
      data-name={role.name}
      data-status={status}
      data-type={role.type}
      data-selected={selected}
    >
      <path className="reach" d={pathThrough(line)} />
      <path className="stroke" d={pathThrough(line)} />
      {hasArrow && (
        <path
          className="head"
          d="M0 0L-8 -4V4Z"
          transform={`translate(${tip.x} ${tip.y}) rotate(${headingDeg(neck, tip)})`}
        />
      )}
      <EdgeLabelRenderer>
        <span
          className="edge-caption nopan"
          data-status={status}
          data-selected={selected}
          style={{ left: middle.x, top: middle.y }}
          onClick={() => pick(role.key)}
        >
          {status === 'forbidden' && <Ban />}
          {known.requires && <Lock />}
          {isNamed && caption}
        </span>
      </EdgeLabelRenderer>
    </g>
  );
}

export function DrawnLine({ fromNode, toX, toY }: ConnectionLineComponentProps<FigureNode>): ReactElement {
  return <path className="drawn-line" d={pathThrough([fromNode.position, { x: toX, y: toY }])} />;
}
