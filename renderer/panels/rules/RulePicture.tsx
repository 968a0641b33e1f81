import { memo, type ReactElement } from 'react';
import { between, headingDeg, type Point } from '../../../shared/geometry';
import { colorOf } from '../../../shared/project';
import type { Rule } from '../../../shared/rewrite';
import { lookOfBubble } from '../../elements/appearance';
import { captionsOf, diagramsOf, isCrowd, type Diagram, type DiagramEdge, type DiagramNode } from './ruleDiagram';
import './rules.css';

const HEXAGON = 'M0 -6L5.2 -3V3L0 6L-5.2 3V-3Z';
export const KEY = 'M-1 0H3V1.8M-1 0a1.3 1.3 0 1 0 0 .01';
export const LOCK = 'M-3 -1H3V4H-3ZM-1.7 -1V-2.5a1.7 1.7 0 0 1 3.4 0V-1';

/** Nothing for a part that the rule says nothing about. */
function colorOfPart({ name, type, known, isNew }: DiagramNode | DiagramEdge): string | undefined {
  const isSpecific = Object.values(known).some((value) => value !== true && value !== '');
  if (!isSpecific) return isNew ? 'var(--accent)' : undefined;
  if (type === 'tile') return isNew ? 'var(--accent)' : undefined;
  if (type === 'bubble') return lookOfBubble(String(known.kind)).color;
  return type === 'route'
    ? `var(--${String(known.style)}, var(--accent))`
    : colorOf({ id: name, type, attributes: known });
}

/** A longer caption is squeezed. */
const CAPTION = { letters: 9, width: 42 };

/** Where a half stands, how far its nodes reach from there, and how large they are drawn. */
interface Room {
  centreX: number;
  reachX: number;
  scale: number;
}

const EVEN = {
  before: { centreX: 22, reachX: 12, scale: 1 },
  arrowX: 48,
  after: { centreX: 74, reachX: 12, scale: 1 },
};
const CROWDED = {
  before: { centreX: 14, reachX: 7, scale: 0.75 },
  arrowX: 30,
  after: { centreX: 65, reachX: 25, scale: 0.75 },
};

function Half({ diagram, room, caption }: { diagram: Diagram; room: Room; caption?: string }): ReactElement {
  const { centreX, reachX, scale } = room;
  const places = new Map(
    diagram.nodes.map(({ name, x, y }): [string, Point] => [
      name,
      { x: centreX + x * reachX, y: caption ? 13 + y * 7 : 18 + y * 12 },
    ]),
  );
  const moveTo = (at: Point | undefined): string => `translate(${at?.x} ${at?.y}) scale(${scale})`;
  return (
    <>
      {caption && (
        <text
          x={centreX}
          y={32}
          textLength={caption.length > CAPTION.letters ? CAPTION.width : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {caption}
        </text>
      )}
      {diagram.edges.map((edge) => {
        const [from, to] = [places.get(edge.from), places.get(edge.to)];
        if (!from || !to) return null;
        const middle = moveTo(between(from, to, 0.5));
        return (
          <g key={edge.name} color={colorOfPart(edge)}>
            <line
              x1={from.x}
              y1={from.y}
              x2={to.x}
              y2={to.y}
              strokeDasharray={edge.type === 'sightline' || edge.known.secret ? '0.5 2.5' : undefined}
            />
            {edge.known.oneWay && <path d="M-2 -3L2 0L-2 3" transform={`${middle} rotate(${headingDeg(from, to)})`} />}
            {edge.known.requires && <path className="part" d={LOCK} transform={middle} />}
          </g>
        );
      })}
      {diagram.nodes.map((node) => (
        <g key={node.name} color={colorOfPart(node)} transform={moveTo(places.get(node.name))}>
          {node.type === 'bubble' ? (
            <circle className="part" r={node.known.grants ? 6 : 4.5} />
          ) : (
            <path className="part filled" d={HEXAGON} />
          )}
          {node.known.grants && <path d={KEY} strokeWidth={1} />}
        </g>
      ))}
    </>
  );
}

export const RulePicture = memo(function RulePicture({ rule }: { rule: Rule }): ReactElement {
  const { before, after } = diagramsOf(rule);
  const captions = rule.level === 'flow' ? undefined : captionsOf(rule);
  const rooms = !captions && isCrowd(after.nodes) ? CROWDED : EVEN;
  return (
    <svg className="rule-picture" viewBox="0 0 96 36" role="img" aria-label={`Before and after “${rule.name}”`}>
      <Half diagram={before} room={rooms.before} caption={captions?.before} />
      <path d="M-1.5 -3L1.5 0L-1.5 3" opacity={0.7} transform={`translate(${rooms.arrowX} ${captions ? 13 : 18})`} />
      <Half diagram={after} room={rooms.after} caption={captions?.after} />
    </svg>
  );
});
