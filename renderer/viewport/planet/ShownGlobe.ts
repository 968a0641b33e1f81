import { length3, lerp, SphereProbe, vectorAt } from '../../../shared/geometry';
import { Graph, type GraphNode } from '../../../shared/graph';
import { globeMeshIn, type PlanetPicture } from '../../../shared/planet';
import { ELEMENT } from '../../../shared/vocabulary';
import type { Frame } from '../../../shared/world';
import { flatMapInSlices, inSlices, type Work } from '../work';
import { spotAt, type Spot } from './look/Lines';

export const spotOf = ({ scene }: PlanetPicture, tile: number): Spot =>
  spotAt(vectorAt(globeMeshIn(scene).positions, tile));

export function between(from: Spot, to: Spot, share: number): Spot {
  const x = lerp(from[0], to[0], share);
  const y = lerp(from[1], to[1], share);
  const z = lerp(from[2], to[2], share);
  const length = length3(x, y, z) || 1;
  return [x / length, y / length, z / length, lerp(from[3], to[3], share)];
}

interface Side {
  tiles: [number, number];
  spots: Spot[];
}

/** One half-edge for each pair of neighbours with different owners. */
function* bordersOf({ triangles, twins, owner }: PlanetPicture): Work<number[]> {
  const edges: number[] = [];
  yield* inSlices(twins.length, (edge) => {
    const one = triangles[edge];
    const other = triangles[twins[edge]];
    if (one < other && owner[one] !== owner[other]) edges.push(edge);
  });
  return edges;
}

/** One frame of a planet, with what it takes to ask about its tiles. */
export class ShownGlobe {
  readonly graph: Graph;
  readonly probe: SphereProbe;
  /** These two are parallel to the picture's `ownerIds`. */
  readonly owners: (GraphNode | undefined)[];
  readonly plates: (GraphNode | undefined)[];
  private borders: number[] | undefined;

  constructor(
    readonly frame: Frame,
    readonly planet: PlanetPicture,
  ) {
    this.graph = new Graph(frame.graph);
    this.probe = new SphereProbe(planet);
    this.owners = planet.ownerIds.map((id) => this.graph.node(id));
    this.plates = this.owners.map((owner) => this.graph.node(ELEMENT.plate(owner) ?? '') ?? owner);
  }

  /** An owner and all that it refines, nearest first. */
  ancestry(owner: number): GraphNode[] {
    const line = new Set(this.owners[owner] ? [this.owners[owner]] : []);
    for (const member of line) {
      for (const read of [ELEMENT.parent, ELEMENT.plate]) {
        const ancestor = this.graph.node(read(member) ?? '');
        if (ancestor) line.add(ancestor);
      }
    }
    return [...line];
  }

  /** Whatever `make` makes of each side between owners of different groups. */
  *alongSides<Made>(groupOf: (owner: number) => unknown, make: (side: Side) => Made[]): Work<Made[]> {
    const { planet } = this;
    const { triangles, twins, owner } = planet;
    const middleOf = (edge: number): Spot => {
      const cornerOf = (corner: number): Spot => spotOf(planet, triangles[edge - (edge % 3) + corner]);
      return between(between(cornerOf(0), cornerOf(1), 1 / 2), cornerOf(2), 1 / 3);
    };
    this.borders ??= yield* bordersOf(planet);
    return yield* flatMapInSlices(this.borders, (edge) => {
      const tiles: Side['tiles'] = [triangles[edge], triangles[twins[edge]]];
      if (groupOf(owner[tiles[0]]) === groupOf(owner[tiles[1]])) return [];
      return make({ tiles, spots: [middleOf(edge), middleOf(twins[edge])] });
    });
  }
}
