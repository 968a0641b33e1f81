import { Color, Vector3, type BufferGeometry } from 'three';
import type { TileBatch } from '../../../shared/land';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { cornersOfTile, heightOf, neighborsOf } from '../atlas/tileBatches';
import type { Overlay } from '../viewportStore';
import type { Work } from '../work';
import { Clay } from './Clay';
import { CHALK, colorOfElement } from './diagrams';
import { segmentsAlong } from './figures';
import type { Stroke } from './Strokes';
import { addWalkable, oneWayArrowsOf } from './walkable';

/** Lines float this far over the land, which bulges a little between their ends. */
const LIFT_M = 0.45;
const INK = new Color('#222b36');

export const OVERLAY_PENS = ['ink', 'borders', 'boundaries', 'arrows'] as const;

const lifted = ({ x, y, z }: Vector3): Vector3 => new Vector3(x, Math.max(0, y) + LIFT_M, z);

function* boundaryStrokes(atlas: Atlas): Generator<Stroke> {
  const boundaries = atlas.frame.graph.edges.filter(({ type }) => type === 'boundary');
  const byPlates = new Map(boundaries.map((boundary) => [[boundary.from, boundary.to].sort().join(), boundary]));
  for (const sides of atlas.sidesBetween('plate')) {
    // Most regions touch no boundary, and the search through them must be able to pause too.
    yield { ends: [], color: INK };
    for (const { ends, inside, outside } of sides)
      yield { ends: ends.map(lifted), color: colorOfElement(byPlates.get([inside, outside].join())) };
  }
}

function* regionStrokes(atlas: Atlas, color: Color): Generator<Stroke> {
  for (const sides of atlas.sidesBetween('region'))
    yield { ends: sides.flatMap(({ ends }) => ends.map(lifted)), color };
}

function* tileStrokes(batches: readonly TileBatch[]): Generator<Stroke> {
  for (const batch of batches) {
    const isDry = (tile: number): boolean => heightOf(batch, tile) > 0;
    const isBefore = (one: number, other: number): boolean =>
      (batch.positions[3 * one] - batch.positions[3 * other] ||
        batch.positions[3 * one + 2] - batch.positions[3 * other + 2]) < 0;
    for (let tile = 0; tile < batch.count; tile++) {
      if (!isDry(tile)) continue;
      const corners = cornersOfTile(batch, tile).map(lifted);
      const ends = neighborsOf(batch, tile).flatMap((neighbor, side) =>
        isBefore(neighbor, tile) || !isDry(neighbor) ? [corners[side], corners[(side + 1) % corners.length]] : [],
      );
      yield { ends, color: INK };
    }
  }
}

function* addOwners(clay: Clay, atlas: Atlas, overlay: 'plates' | 'regions'): Work {
  for (const batch of atlas.frame.picture.tiles ?? []) {
    const owners = batch.regionIds.map((region) => (overlay === 'plates' ? atlas.ancestorOf(region, 'plate') : region));
    const colors = owners.map((owner) => colorOfElement(atlas.element(owner ?? '')));
    for (let tile = 0; tile < batch.count; tile++) {
      const region = batch.region[tile];
      if (region >= 0) yield clay.addPrism(cornersOfTile(batch, tile), colors[region], () => Infinity);
    }
  }
}

type Lines = Partial<Record<(typeof OVERLAY_PENS)[number], Iterable<Stroke>>>;

/** One way of marking a level that has tiles. */
interface Look {
  lines(atlas: Atlas, tiles: readonly TileBatch[]): Lines;
  /** Adds the tiles in its colours, to be draped on the land from above. */
  drape?(clay: Clay, atlas: Atlas): Work;
}

const LOOKS: Record<Overlay, Look> = {
  plates: {
    lines: (atlas) => ({ boundaries: boundaryStrokes(atlas) }),
    drape: (clay, atlas) => addOwners(clay, atlas, 'plates'),
  },
  regions: {
    lines: (atlas) => ({ borders: regionStrokes(atlas, CHALK) }),
    drape: (clay, atlas) => addOwners(clay, atlas, 'regions'),
  },
  tiles: { lines: (_, tiles) => ({ ink: tileStrokes(tiles) }) },
  walkable: {
    lines(atlas) {
      // Only a relief takes a drape, so bare tiles have their floors outlined.
      const floors = atlas.kind === 'tiles' ? (atlas.frame.picture.floors ?? []) : [];
      const outlines = floors.flatMap(({ points }) => segmentsAlong(pointsOf(points)));
      return { borders: [{ ends: outlines, color: CHALK }], arrows: [{ ends: oneWayArrowsOf(atlas), color: CHALK }] };
    },
    drape: addWalkable,
  },
};

/** The lines of an overlay, by pen. A map of cells always has those of its own tier. */
export function linesOf(atlas: Atlas, overlay: Overlay | undefined): Lines {
  const { tier, picture } = atlas.frame;
  if (atlas.kind === 'cells')
    return tier === 'plates' ? { boundaries: boundaryStrokes(atlas) } : { ink: regionStrokes(atlas, INK) };
  return picture.tiles && overlay ? LOOKS[overlay].lines(atlas, picture.tiles) : {};
}

export function* drapeOf(atlas: Atlas, overlay: Overlay | undefined): Work<BufferGeometry[]> {
  const drape = overlay && LOOKS[overlay].drape;
  return atlas.kind === 'scene' && drape ? yield* Clay.piecesOf((clay) => drape(clay, atlas)) : [];
}
