import { digest } from '../../geometry/hash';
import { elementId, type ElementKind } from '../../graph/elementId';
import type { GraphNode } from '../../graph/elements';
import { Graph, otherEnd } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { withChanges } from '../../graph/values';
import { depthsOf } from '../../logic/network/progression';
import type { Step } from '../../pipeline/step';
import type { Project } from '../../project/schema';
import { usualRadiusIn } from '../../project/spaces';
import { ProgramError } from '../../rewrite/errors';
import { BUBBLE, isWinningStart, ROUTE } from '../../vocabulary/flowKinds';
import { flowSteps, type FlowRun } from './steps';

/** What a placeholder gives or asks is given or asked at its far end. */
const AT_THE_FAR_END = ['grants', 'requires', 'level'];

export const isPlaceholder = (bubble: GraphNode): boolean => Boolean(BUBBLE.program(bubble));

function bothOf(...bubbles: (GraphNode | undefined)[]): string {
  const requirements = bubbles.flatMap((bubble) => (bubble && BUBBLE.requires(bubble)) || []);
  return requirements.length > 1 ? requirements.map((each) => `(${each})`).join(' and ') : requirements.join('');
}

/** The sketch may hold what an earlier growth of the same placeholder was baked into. */
function unusedId(graph: Graph, kind: ElementKind, ...origin: string[]): string {
  let id = elementId(kind, digest(...origin));
  for (let turn = 2; graph.element(id); turn++) id = elementId(kind, digest(...origin, String(turn)));
  return id;
}

/** A level of its own for the program to grow: the placeholder as its start, and a new goal. */
function seedLevelOf(placeholder: GraphNode, graph: Graph, project: Project): [entrance: GraphNode, farEnd: GraphNode] {
  const { zone, parent } = placeholder.attributes;
  const radius = usualRadiusIn(project, BUBBLE.zone(placeholder));
  const bubble = (id: string, kind: string, label: string): GraphNode => ({
    id,
    type: 'bubble',
    attributes: withChanges({}, { kind, label, radius, grants: [], requires: '', zone, parent }),
  });
  const name = nameOf(placeholder);
  return [
    bubble(placeholder.id, 'start', name),
    bubble(unusedId(graph, 'bubble', 'far end', placeholder.id), 'goal', `${name} depths`),
  ];
}

/** The program's steps, as far as the one that leaves the level nearest to the size that was asked for. */
function stepsWithin(placeholder: GraphNode, level: Graph, run: FlowRun): Step[] {
  const wanted = BUBBLE.rooms(placeholder) ?? Infinity;
  const steps: Step[] = [];
  let bubbles = level.countNodes('bubble');
  for (const step of flowSteps(level, { kind: 'call', program: BUBBLE.program(placeholder) ?? '' }, run)) {
    const after = level.countNodes('bubble');
    if (after - wanted > wanted - bubbles) break;
    steps.push(step);
    bubbles = after;
  }
  return steps;
}

/** The routes that lead on, away from the start. Where the start does not tell, it goes by how they were drawn. */
function onwardRoutes({ id }: GraphNode, graph: Graph): string[] {
  const depths = depthsOf(graph);
  const leadsOn = graph.edgesAt(id, 'route').filter((route) => {
    const deeper = (depths.get(otherEnd(route, id)) ?? 0) - (depths.get(id) ?? 0);
    return ROUTE.oneWay(route) || deeper === 0 ? route.from === id : deeper > 0;
  });
  return leadsOn.map((route) => route.id);
}

/**
 * Grows a placeholder in the graph. It becomes the entrance and keeps the routes that lead to it, and the program's goal
 * takes over those that lead on. A placeholder with none of those gets a shortcut from its far end back to its entrance.
 */
export function expandPlaceholder(placeholder: GraphNode, graph: Graph, run: FlowRun): Step[] {
  const { id } = placeholder;
  const [entrance, farEnd] = seedLevelOf(placeholder, graph, run.project);
  const grown = stepsWithin(placeholder, new Graph({ nodes: [entrance, farEnd], edges: [] }), { ...run, host: graph });
  const about = { detail: nameOf(placeholder), matched: [id] };
  if (grown.length === 0) {
    const patch = graph.record(() => graph.setAttributes(id, { program: undefined, rooms: undefined }));
    return [{ name: 'Leave a placeholder as it is', ...about, patch }];
  }
  const level = new Graph({ nodes: [entrance, farEnd], edges: [] });
  for (const { patch } of grown) level.apply(patch);
  if (!level.node(id)) throw new ProgramError('Its program removes the start, which is the placeholder itself.');
  const bubbles = level.nodesOfType('bubble');
  const exit = bubbles.find((bubble) => BUBBLE.kind(bubble) === 'goal')?.id ?? id;
  const onward = onwardRoutes(placeholder, graph);

  const open = graph.record(() => graph.addNode(farEnd));
  // The program knows the placeholder only as a start, so what it writes there is added to the real one at the end.
  const inside = grown.map((step) => ({ ...step, patch: step.patch.filter(({ after }) => after?.id !== id) }));
  for (const { patch } of inside) graph.apply(patch);
  const close = graph.record(() => {
    for (const bubble of bubbles) {
      if (['start', 'goal'].includes(BUBBLE.kind(bubble) ?? '') && bubble.id !== id) {
        graph.setAttributes(bubble.id, { kind: 'place', team: undefined });
      }
    }
    const moved = Object.fromEntries(AT_THE_FAR_END.map((name) => [name, level.node(id)?.attributes[name]]));
    const isGoal = BUBBLE.kind(placeholder) === 'goal';
    graph.setAttributes(id, {
      ...moved,
      program: undefined,
      rooms: undefined,
      levelSpace: undefined,
      ...(isGoal && { kind: 'place' }),
    });
    graph.setAttributes(exit, {
      grants: [...BUBBLE.grants(placeholder), ...(exit === id ? [] : BUBBLE.grants(level.node(exit)))],
      requires: bothOf(isWinningStart(placeholder) ? undefined : placeholder, level.node(exit)),
      level: BUBBLE.level(placeholder),
      ...(isGoal && { kind: 'goal', team: BUBBLE.team(placeholder) }),
    });
    // A start is won at its entrance.
    if (isWinningStart(placeholder)) graph.setAttributes(id, { requires: BUBBLE.requires(placeholder) });
    for (const route of onward.flatMap((each) => graph.edge(each) ?? [])) {
      graph.reconnect(route.id, route.from === id ? exit : route.from, route.to === id ? exit : route.to);
      graph.setAttributes(route.id, { waypoints: [], [route.from === id ? 'fromDoor' : 'toDoor']: undefined });
    }
    if (onward.length === 0 && !isGoal && exit !== id) {
      const home = { id: unusedId(graph, 'route', 'way out', id), type: 'route', from: exit, to: id };
      graph.addEdge({ ...home, attributes: { oneWay: true, style: 'shortcut' } });
    }
  });
  return [
    { name: 'Open a placeholder', ...about, patch: open },
    ...inside,
    { name: 'Take over its routes', ...about, patch: close },
  ];
}
