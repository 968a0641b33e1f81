import { Vector3 } from 'three';
import { isEdge, type GraphElement } from '../../../shared/graph/elements';
import { positionOf, textOf } from '../../../shared/graph/read';
import { kindOf, type ElementKind } from '../../../shared/project/elementId';
import type { Frame } from '../../../shared/world/view';
import { areasOfTiles, areasOfTraces, grouped, once, pointsOf, type Areas, type Side } from './areas';

/** Which of its pictures the pane draws: the finest that the frame has. */
export type PictureKind = 'flow' | 'spheres' | 'cells' | 'tiles' | 'relief';

function kindOfPicture({ picture, graph }: Frame): PictureKind {
  if (picture.parts) return 'relief';
  if (picture.tiles) return 'tiles';
  if (picture.cells) return 'cells';
  return graph.nodes.some(({ type }) => type === 'plate') ? 'spheres' : 'flow';
}

/** Where the elements of one frame are, and what lies at each spot. */
export class Atlas {
  readonly kind: PictureKind;
  private readonly elements: Map<string, GraphElement>;
  /** The finest first. */
  private readonly layers: Areas[];
  private readonly courses: Map<string, Vector3[]>;
  private readonly parts = once(() =>
    grouped(this.frame.graph.nodes.flatMap(({ id }) => this.lineageOf(id).map((whole) => [whole, id] as const))),
  );

  constructor(readonly frame: Frame) {
    const {
      graph,
      picture: { tiles, floors, cells, courses = [] },
    } = frame;
    this.kind = kindOfPicture(frame);
    this.elements = new Map([...graph.nodes, ...graph.edges].map((element) => [element.id, element]));
    this.layers = tiles
      ? [areasOfTiles(tiles)]
      : [floors, cells].flatMap((traces) => (traces ? [areasOfTraces(traces)] : []));
    this.courses = new Map(courses.map(({ element, points }) => [element, pointsOf(points)]));
  }

  element(id: string): GraphElement | undefined {
    return this.elements.get(id);
  }

  /** Only those that have a place on the map. */
  nodesOf(type: ElementKind): GraphElement[] {
    return this.frame.graph.nodes.filter((node) => node.type === type && typeof node.attributes.x === 'number');
  }

  /** An element and all that it is a part of: for a region, its bubble or route, their zones, and its plate. */
  lineageOf(id: string | undefined): string[] {
    const lineage = new Set(id === undefined ? [] : [id]);
    for (const member of lineage) lineage.add(textOf(this.elements.get(member), 'parent') ?? member);
    return [...lineage.add(textOf(this.elements.get(id ?? ''), 'plate') ?? '')].filter((member) => member);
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
    return new Vector3(x, this.heightAt(x, z), z);
  }

  courseOf(route: string): Vector3[] | undefined {
    return this.courses.get(route);
  }

  /** The sides between areas that differ in their ancestor of this kind, with those ancestors as their owners. */
  sidesBetween(kind: ElementKind): Side[] {
    const byOwner = [...(this.layers.at(-1)?.sides() ?? [])];
    const ancestors = new Map<string | undefined, string | undefined>(
      byOwner.map(([owner]) => [owner, this.ancestorOf(owner, kind)]),
    );
    return byOwner
      .flatMap(([, sides]) => sides)
      .flatMap(({ ends, inside: from, outside: to }) => {
        const [inside, outside] = [ancestors.get(from), ancestors.get(to)];
        return inside !== undefined && outside !== undefined && inside < outside ? [{ ends, inside, outside }] : [];
      });
  }

  /** Two points for each segment of the line around an element's areas, or between those on either side of a border. */
  outlineOf(id: string): Vector3[] {
    const element = this.elements.get(id);
    const isBorder = element && isEdge(element) && ['boundary', 'border'].includes(element.type);
    const partsOf = (whole: string): Set<string> => new Set(this.parts().get(whole));
    const [within, beyond] = isBorder ? [partsOf(element.from), partsOf(element.to)] : [partsOf(id)];
    const isOnLine = ({ outside = '' }: Side): boolean => (beyond ? beyond.has(outside) : !within.has(outside));
    const lines = this.layers.map((layer) =>
      [...within].flatMap((part) => layer.sides().get(part) ?? []).filter(isOnLine),
    );
    const sides = lines.findLast(({ length }) => length > 0) ?? [];
    return sides.flatMap(({ ends }) => ends.map((end) => end.clone().setY(Math.max(0, end.y))));
  }
}
