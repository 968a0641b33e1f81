import type { ReactElement } from 'react';
import { TEXT_PX, widthOfLines, wrapsOf } from '../../../shared/drawing';
import { between, boxOf, clamp, headingDeg, type Point } from '../../../shared/geometry';
import { positionOf, type GraphNode, type GraphSnapshot } from '../../../shared/graph';
import { colorOf } from '../../../shared/project';
import type { Preview } from '../../../shared/rulePreview';
import { BUBBLE, ELEMENT, ROUTE } from '../../../shared/vocabulary';
import { tint } from '../../elements/appearance';
import { KEY, LOCK } from '../../panels/rules/RulePicture';

const VIEW = { width: 160, height: 92, marginX: 30, top: 11, bottom: 30 };
const NAME = { size: 9, below: 17, lineHigh: 9.5, mostWide: 72, mostLines: 2 };

const isPlaced = (node: GraphNode): boolean => ELEMENT.x(node) !== undefined;

/** Fits the nodes of both pictures into one frame, with the longer side of the map across it. */
function fitting(nodes: readonly GraphNode[]): (node: GraphNode) => Point {
  const { minX, minY, maxX, maxY } = boxOf(nodes.map(positionOf));
  const isTall = maxY - minY > maxX - minX;
  const longest = Math.max(maxX - minX, maxY - minY, 1);
  const shortest = Math.max(Math.min(maxX - minX, maxY - minY), longest / 3);
  return (node) => {
    const { x, y } = positionOf(node);
    const [east, south] = [x - (minX + maxX) / 2, y - (minY + maxY) / 2];
    const [across, down] = isTall ? [south, -east] : [east, south];
    return {
      x: VIEW.width / 2 + (across / longest) * (VIEW.width - 2 * VIEW.marginX),
      y: VIEW.top + (0.5 + down / shortest) * (VIEW.height - VIEW.top - VIEW.bottom),
    };
  };
}

/** Under a node that stands at `x`: wrapped, and moved in from the picture's edge. */
function Name({ label = '', x }: { label: string | undefined; x: number }): ReactElement {
  const scale = NAME.size / TEXT_PX.size;
  const [lines] = wrapsOf(label, NAME.mostWide / scale, NAME.mostLines);
  const half = (widthOfLines(lines) * scale) / 2;
  const shift = clamp(x, half, VIEW.width - half) - x;
  return (
    <>
      {lines.map((line, at) => (
        <text key={at} x={shift} y={NAME.below + at * NAME.lineHigh}>
          {line}
        </text>
      ))}
    </>
  );
}

export function PreviewPicture({ preview, when }: { preview: Preview; when: 'before' | 'after' }): ReactElement {
  const placeOf = fitting([...preview.before.nodes, ...preview.after.nodes].filter(isPlaced));
  const { nodes, edges }: GraphSnapshot = preview[when];
  const places = new Map(nodes.filter(isPlaced).map((node) => [node.id, placeOf(node)]));
  const isTouched = (id: string): boolean => preview.touched.includes(id);
  return (
    <svg
      className="preview-picture"
      data-when={when}
      viewBox={`0 0 ${VIEW.width} ${VIEW.height}`}
      role="img"
      aria-label={when}
    >
      {edges.map((edge) => {
        const [from, to] = [places.get(edge.from), places.get(edge.to)];
        if (!from || !to) return null;
        const at = (share: number): string => `translate(${between(from, to, share).x} ${between(from, to, share).y})`;
        return (
          <g key={edge.id} data-touched={isTouched(edge.id)} data-type={edge.type}>
            <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
            {ROUTE.oneWay(edge) && (
              <path d="M-2 -3L2 0L-2 3" transform={`${at(0.65)} rotate(${headingDeg(from, to)})`} />
            )}
            {ROUTE.requires(edge) && <path className="lock" d={LOCK} transform={at(0.5)} />}
          </g>
        );
      })}
      {nodes.filter(isPlaced).map((node) => (
        <g
          key={node.id}
          style={tint(colorOf(node))}
          data-touched={isTouched(node.id)}
          transform={`translate(${placeOf(node).x} ${placeOf(node).y})`}
        >
          <circle r={6.5} />
          {BUBBLE.grants(node).length > 0 && <path d={KEY} strokeWidth={1} />}
          <Name label={ELEMENT.label(node)} x={placeOf(node).x} />
        </g>
      ))}
    </svg>
  );
}
