import { Vector3 } from 'three';
import { grouped, isEdge, kindOf, positionOf, type ElementKind, type GraphElement } from '../../../shared/graph';
import { markersOf } from '../../../shared/scene';
import { ELEMENT, ROOM } from '../../../shared/vocabulary';
import type { Frame } from '../../../shared/world';
import { elementsById } from '../../elements/names';
import type { Work } from '../work';
import { areasOfTraces, measureTrace, pointsOf, type Areas, type Side } from './areas';
import { areasOfTiles, measureBatch } from './tileBatches';

/** Which of its pictures the pane draws: the finest that the frame has. */
export type PictureKind = 'flow' | 'spheres' | 'cells' | 'tiles' | 'scene';

function kindOfPicture({ picture, graph }: Frame): PictureKind {
  if (picture.parts) return 'scene';
  if (picture.tiles) return 'tiles';
  if (picture.cells || picture.floors?.length) return 'cells';
  return graph.nodes.some(({ type }) => type === 'plate') ? 'spheres' : 'flow';
}

/** Where the elements of one frame are, and what lies at each spot. */
export class Atlas {
  readonly kind: PictureKind;
  private readonly elements: ReadonlyMap<string, GraphElement>;
  /** The finest first. */
  private readonly layers: Areas[];
  private readonly courses: Map<string, Float32Array>;
  private readonly placedNodes: Map<string, GraphElement[]>;
  private readonly heightsM = new Map<GraphElement, number>();
  /** By bubble. A room may have others over it. */
  private readonly roomHeightsM: Map<string | undefined, number>;
  /** For each element, the nodes that it is or is made of. */
  private readonly parts = new Map<string, Set<string>>();

  /** What is new in the frame is measured a piece at a time. */
  static *of(frame: Frame): Work<Atlas> {
    const { tiles, floors = [], cells = [] } = frame.picture;
    for (const batch of tiles ?? []) yield measureBatch(batch);
    for (const trace of tiles ? [] : [...floors, ...cells]) yield measureTrace(trace);
    yield void elementsById(frame.graph);
    const atlas = new Atlas(frame);
    for (const bubble of atlas.nodesOf('bubble')) yield void atlas.placeOf(bubble);
    for (const { id } of frame.graph.nodes) {
      for (const whole of atlas.lineageOf(id)) atlas.parts.set(whole, (atlas.parts.get(whole) ?? new Set()).add(id));
      yield;
    }
    return atlas;
  }

  private constructor(readonly frame: Frame) {
    const {
      graph,
      picture: { tiles, floors, cells, courses = [] },
    } = frame;
    this.kind = kindOfPicture(frame);
    this.elements = elementsById(graph);
    this.layers = tiles
      ? [areasOfTiles(tiles)]
      : [floors, cells].flatMap((traces) => (traces ? [areasOfTraces(traces)] : []));
    this.roomHeightsM = new Map(
      floors?.flatMap(({ element, points }) => {
        const room = this.elements.get(element);
        return ROOM.is(room) ? [[ELEMENT.parent(room), points[1]] as const] : [];
      }),
    );
    const cables = markersOf(frame.picture, 'link').flatMap(({ route, line }) =>
      line ? { element: route, points: Float32Array.from(line.flat()) } : [],
    );
    this.courses = new Map([...courses, ...cables].map(({ element, points }) => [element, points]));
    this.placedNodes = grouped(
      graph.nodes.filter(({ attributes }) => typeof attributes.x === 'number').map((node) => [node.type, node]),
    );
  }

  element(id: string): GraphElement | undefined {
    return this.elements.get(id);
  }

  /** Only those that have a place on the map. */
  nodesOf(type: ElementKind): readonly GraphElement[] {
    return this.placedNodes.get(type) ?? [];
  }

  /** An element and all that it is a part of: for a region, its bubble or route, their zones, and its plate. */
  lineageOf(id: string | undefined): string[] {
    const lineage = new Set(id === undefined ? [] : [id]);
    for (const member of lineage) lineage.add(ELEMENT.parent(this.elements.get(member)) ?? member);
    return [...lineage.add(ELEMENT.plate(this.elements.get(id ?? '')) ?? '')].filter((member) => member);
  }

  ancestorOf(id: string | undefined, ...kinds: ElementKind[]): string | undefined {
    return this.lineageOf(id).find((member) => kinds.some((kind) => kind === kindOf(member)));
  }

  areaAt(x: number, z: number): ReturnType<Areas['at']> {
    return this.layers.reduce<ReturnType<Areas['at']>>((found, layer) => found ?? layer.at(x, z), undefined);
  }

  /** Of the land or the sea, whichever is higher. */
  heightAt(x: number, z: number): number {
    return Math.max(0, this.areaAt(x, z)?.heightM ?? 0);
  }

  placeOf(node: GraphElement): Vector3 {
    const { x, y: z } = positionOf(node);
    const heightM = this.heightsM.get(node) ?? this.roomHeightsM.get(node.id) ?? this.heightAt(x, z);
    this.heightsM.set(node, heightM);
    return new Vector3(x, heightM, z);
  }

  courseOf(route: string): Vector3[] | undefined {
    const points = this.courses.get(route);
    return points && pointsOf(points);
  }

  /** The sides between areas that differ in their ancestor of this kind, with those ancestors as their owners. */
  *sidesBetween(kind: ElementKind): Generator<Side[]> {
    const areas = this.layers.at(-1);
    const ancestors = new Map<string | undefined, string | undefined>(
      areas?.owners.map((owner) => [owner, this.ancestorOf(owner, kind)]),
    );
    for (const owner of areas?.owners ?? []) {
      yield (areas?.sidesOf(owner) ?? []).flatMap(({ ends, outside: beyond }) => {
        const [inside, outside] = [ancestors.get(owner), ancestors.get(beyond)];
        return inside !== undefined && outside !== undefined && inside < outside ? [{ ends, inside, outside }] : [];
      });
    }
  }

  /** Two points for each segment of the line around an element's areas, or between those on either side of a border. */
  outlineOf(id: string): Vector3[] {
    const element = this.elements.get(id);
    const isBorder = element && isEdge(element) && ['boundary', 'border'].includes(element.type);
    const partsOf = (whole: string): Set<string> => this.parts.get(whole) ?? new Set();
    const [within, beyond] = isBorder ? [partsOf(element.from), partsOf(element.to)] : [partsOf(id)];
    const isOnLine = ({ outside = '' }: Side): boolean => (beyond ? beyond.has(outside) : !within.has(outside));
    const lines = this.layers.map((layer) => [...within].flatMap((part) => layer.sidesOf(part)).filter(isOnLine));
    const sides = lines.findLast(({ length }) => length > 0) ?? [];
    return sides.flatMap(({ ends }) => ends.map((end) => end.clone().setY(Math.max(0, end.y))));
  }
}
