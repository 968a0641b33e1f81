import { Background, ConnectionMode, ReactFlow, ReactFlowProvider, type NodeOrigin } from '@xyflow/react';
import { Ban } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { distanceToSegment, type Disc, type Point } from '../../../../shared/geometry';
import { isForbidden, removeRole, setFate, type Rule, type RuleRole, type RuleSide } from '../../../../shared/rewrite';
import { roundNode } from '../../../canvas/flowElements';
import { useAdd } from '../AddButtons';
import { addEdge, addNode } from '../additions';
import { useBench } from '../bench';
import { figuresOf, nodeKeysOf, placesOf, type Figure, type Half } from './figure';
import { DrawnLine, EdgeView, NodeView, type FigureEdge, type FigureNode } from './figureViews';

const [NODE_TYPES, EDGE_TYPES] = [{ figure: NodeView }, { figure: EdgeView }];
const CENTRED: NodeOrigin = [0.5, 0.5];
const PX = { radius: 15, item: 11, marginX: 48, marginY: 36, itemGap: 46, bow: 32, mostReachPerNode: 38 };

interface Size {
  width: number;
  height: number;
}

interface RuleCanvasProps {
  half: Half;
  /** Where nodes have been dragged to, in pixels. Both halves share it, and it is not saved. */
  dragged: ReadonlyMap<string, Point>;
  onDrag: (key: string, place: Point) => void;
}

function discsOf(figures: readonly Figure[], rule: Rule, size: Size): Map<string, Disc> {
  const places = placesOf(rule);
  const [midX, midY] = [size.width / 2, size.height / 2];
  const reachX = Math.min(midX - PX.marginX, PX.mostReachPerNode * Math.max(2, nodeKeysOf(rule).settled.length));
  const nodes = figures.filter(({ role }) => role.kind === 'node').map(({ role }) => role.key);
  const items = nodes.filter((key) => !places.has(key));
  return new Map(
    nodes.map((key) => {
      const place = places.get(key);
      const disc = place
        ? { x: midX + place.x * reachX, y: midY + place.y * (size.height / 2 - PX.marginY), radius: PX.radius }
        : { x: size.width - 24 - items.indexOf(key) * PX.itemGap, y: 18, radius: PX.item };
      return [key, disc];
    }),
  );
}

function edgesOf(figures: readonly Figure[], discs: ReadonlyMap<string, Disc>, picked?: string): FigureEdge[] {
  const pairOf = ({ ends }: Figure): string | undefined => ends?.toSorted().join();
  return figures.flatMap((figure): FigureEdge[] => {
    const [source, target] = figure.ends ?? ['', ''];
    const [from, to] = [discs.get(source), discs.get(target)];
    if (!from || !to) return [];
    const twins = figures.filter((other) => pairOf(other) === pairOf(figure));
    const isBlocked = [...discs.values()].some(
      (disc) => disc !== from && disc !== to && distanceToSegment(from, to, disc.x, disc.y) < disc.radius + 4,
    );
    const lane = twins.indexOf(figure) - (isBlocked ? twins.length + 0.2 : (twins.length - 1) / 2);
    const data = { figure, from, to, bowPx: lane * PX.bow * (source < target ? 1 : -1) };
    return [{ id: figure.role.key, type: 'figure', source, target, data, selected: figure.role.key === picked }];
  });
}

const isEmptyCanvas = (target: EventTarget | null): boolean =>
  target instanceof Element && target.classList.contains('react-flow__pane');

/** One half of a rule, always fitted to its room. All that is done here can be done in the fields below it too. */
export function RuleCanvas({ half, dragged, onDrag }: RuleCanvasProps): ReactElement {
  const { rule, picked, pick, change } = useBench();
  const add = useAdd();
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const figures = useMemo(() => figuresOf(rule, half), [rule, half]);
  const { nodes, edges } = useMemo(() => {
    const discs = size ? discsOf(figures, rule, size) : new Map<string, Disc>();
    for (const [key, disc] of discs) discs.set(key, { ...disc, ...dragged.get(key) });
    const drawn = figures.flatMap((figure): FigureNode[] => {
      const [id, disc] = [figure.role.key, discs.get(figure.role.key)];
      if (!disc || !size) return [];
      // Captions face away from the middle, where the edges are.
      const isHigh = figure.role.type !== 'item' && disc.y < size.height * 0.4;
      return [{ id, type: 'figure', ...roundNode(disc), data: { figure, isHigh }, selected: id === picked }];
    });
    return { nodes: drawn, edges: edgesOf(figures, discs, picked) };
  }, [rule, figures, size, dragged, picked]);

  const ownSide = half === 'pattern' ? 'match' : 'replace';
  const canAdd = rule.level !== 'tiles' || half === 'pattern';
  const roleOf = (key: string | undefined): RuleRole | undefined => figures.find(({ role }) => role.key === key)?.role;
  /** What is joined to forbidden context is part of it. */
  const sideOf = (...roles: RuleRole[]): RuleSide => roles.map(({ side }) => side).find(isForbidden) ?? ownSide;

  function connect(fromKey: string, toKey: string | undefined): void {
    const [from, to] = [roleOf(fromKey), roleOf(toKey)];
    if (!from || !canAdd || from === to) return;
    add(to ? addEdge(sideOf(from, to), from.name, to.name) : addNode(sideOf(from), from.name));
  }

  function removePicked({ key }: KeyboardEvent): void {
    const role = roleOf(picked);
    if (!role || (key !== 'Delete' && key !== 'Backspace')) return;
    const isMatched = half === 'replacement' && role.side === 'match';
    change('Remove from rule', isMatched ? setFate(role.name, 'remove') : removeRole(role));
  }

  return (
    <div
      ref={frame}
      className="rule-canvas"
      data-testid={half}
      tabIndex={-1}
      onKeyDown={removePicked}
      onPointerDownCapture={() => frame.current?.focus()}
    >
      <ReactFlowProvider>
        <ReactFlow<FigureNode, FigureEdge>
          id={half}
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          nodeOrigin={CENTRED}
          connectionMode={ConnectionMode.Loose}
          connectionLineComponent={DrawnLine}
          connectionRadius={0}
          connectOnClick={false}
          elevateEdgesOnSelect={false}
          nodesConnectable={canAdd}
          zoomOnDoubleClick={false}
          zoomOnScroll={false}
          zoomOnPinch={false}
          panOnDrag={false}
          autoPanOnConnect={false}
          autoPanOnNodeDrag={false}
          panActivationKeyCode={null}
          selectionKeyCode={null}
          deleteKeyCode={null}
          disableKeyboardA11y
          nodesFocusable={false}
          edgesFocusable={false}
          onNodesChange={(changes) => {
            for (const { id, position } of changes.getByType('position')) if (position) onDrag(id, position);
          }}
          onNodeClick={(_, { id }) => pick(id)}
          onEdgeClick={(_, { id }) => pick(id)}
          onPaneClick={() => pick(undefined)}
          onConnect={({ source, target }) => connect(source, target)}
          onConnectEnd={({ target }, { fromNode, toNode }) => {
            if (fromNode && !toNode && isEmptyCanvas(target)) connect(fromNode.id, undefined);
          }}
          onDoubleClick={({ target }) => canAdd && isEmptyCanvas(target) && add(addNode(ownSide))}
        >
          <Background gap={16} size={1.2} color="var(--grid)" />
        </ReactFlow>
      </ReactFlowProvider>
      {figures.some(({ status }) => status === 'forbidden') && (
        <span className="forbidden-key">
          <Ban />
          Dashed red must not be there
        </span>
      )}
    </div>
  );
}
