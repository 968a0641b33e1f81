import { idOfLine } from '../../shared/drawing';
import { storeysOfSketch } from '../../shared/flow';
import { isEdge, type GraphSnapshot } from '../../shared/graph';
import type { Bubble } from '../../shared/project';
import { ROOM, STOREYS } from '../../shared/vocabulary';
import { showStorey, useCanvasStore } from '../store/canvasStore';
import { useFlowStore } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { useWorldStore } from '../store/worldStore';
import { elementsById, isDerived, localIdsOf } from './names';
import { selectedBubbles } from './selected';

/** Of each built bubble, grown ones too, by its own id. */
export const currentStoreys = (): ReadonlyMap<string, number> => storeysOfSketch(useFlowStore.getState().whole);

/** The storeys that can be shown, from the top down: those in use, and one more either way to draw on. */
export function storeysOnOffer(storeys: Iterable<number>): number[] {
  const used = [0, ...storeys];
  const [low, high] = [Math.max(STOREYS.least, Math.min(...used) - 1), Math.min(STOREYS.most, Math.max(...used) + 1)];
  return Array.from({ length: high - low + 1 }, (_, down) => high - down);
}

/** Changes the shown storey, if some bubbles or lines would all be ghosts on it. */
export function showStoreyOf(elements: readonly string[]): void {
  const { storey } = useCanvasStore.getState();
  if (storey === undefined) return;
  const { routes, sightlines } = useFlowStore.getState().whole;
  const ends = [...routes, ...sightlines].flatMap((line) =>
    elements.includes(idOfLine(line)) ? [line.from, line.to] : [],
  );
  const graph = useWorldStore.getState().frame?.graph;
  const storeys = [
    ...[...localIdsOf('bubble', elements), ...ends].map((id) => currentStoreys().get(id) ?? 0),
    ...elements.filter(isDerived).flatMap((id) => (graph ? storeysOfDerived(graph, id) : [])),
  ];
  if (storeys.length > 0 && !storeys.includes(storey)) showStorey(storeys[0]);
}

/** Whatever has none is on the ground floor, and an edge is on those of both its ends. */
export function storeysOfDerived(graph: GraphSnapshot, id: string): number[] {
  const element = elementsById(graph).get(id);
  if (!element) return [];
  return isEdge(element)
    ? [element.from, element.to].flatMap((end) => storeysOfDerived(graph, end))
    : [ROOM.storey(element)];
}

/** Keeps the selection in sight when it is put on another storey, or an undo takes it back. */
export function followStoreyOfSelection(): void {
  useProjectStore.subscribe(({ project }, before) => {
    if (useCanvasStore.getState().storey === undefined) return;
    const hasMoved = ({ id, storey }: Bubble): boolean =>
      before.project.bubbles.some((old) => old.id === id && old.storey !== storey);
    if (project.bubbles !== before.project.bubbles && selectedBubbles().slice(0, 1).some(hasMoved))
      showStoreyOf(selectedElements());
  });
}
