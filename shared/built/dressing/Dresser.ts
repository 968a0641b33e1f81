import { extentOfMesh } from '../../art/meshes';
import { keyedUnit } from '../../geometry/hash';
import { lerp } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { UNTINTED } from '../../scene/instances';
import { upTo } from '../../scene/kitCell';
import type { ArtModel } from '../../scene/models/catalogue';
import type { Instances, ScenePart } from '../../scene/scene';
import { turnToward } from '../furniture/FloorSpace';
import type { Interval } from '../mesh/GridMesher';
import type { Hole } from '../mesh/holes';
import { floorOf, pointOn, SLAB_M, STEP_X, STEP_Y, type Grid, type Span } from '../plan/grid';
import { boxed, doorwayFor, elbowOf, frontHalfOf, POST_M, wallFor, type Bay } from './shapePieces';
import { Wardrobe } from './Wardrobe';

/** A face of a wall, with all that is measured along it in metres. */
export interface WallFace {
  span: Span;
  along: Interval;
  /** From the span's line to the face: under 0 for the inside of a room. */
  outM: number;
  heightM: number;
  holes: readonly Hole[];
  mayHaveWindows: boolean;
}

/** A doorway has at least this much wall to each side of its hole, and over it. */
const LEAST_JAMB_M = 0.15;
const WINDOW_SHARE = 0.35;

/** Stands a kit's pieces on the grid, in metres from its origin. */
export class Dresser {
  private readonly copies = new Map<number, Map<ArtModel, number[]>>();

  constructor(private readonly grid: Grid) {}

  stand(art: ArtModel, storey: number, { x, y }: Point, facing: Point, liftM = 0): void {
    if (art.indices.length === 0) return;
    const { grid, copies } = this;
    const own = copies.get(storey) ?? new Map<ArtModel, number[]>();
    copies.set(storey, own);
    const values = own.get(art) ?? [];
    own.set(art, values);
    values.push(
      x + grid.origin.x,
      floorOf(grid, storey) + liftM,
      y + grid.origin.y,
      turnToward(facing),
      1,
      ...UNTINTED,
    );
  }

  /** A doorway stands on each door, and whole pieces fill the rest, stretched as little as they can be. */
  wall(kit: Wardrobe, { span, along, outM, heightM, holes, mayHaveWindows }: WallFace): void {
    const { grid } = this;
    const [floorM, usual] = [floorOf(grid, span.storey), kit.pick('wall')];
    if (!usual) return;
    const pieceM = extentOfMesh(usual.mesh).size[0];
    const facing = { x: Math.sign(outM) * STEP_X[span.side], y: Math.sign(outM) * STEP_Y[span.side] };
    // A piece's own X runs with the span or against it.
    const sense = facing.y - facing.x;
    const open = holes.filter(({ form }) => form !== 'secret');

    const lay = ([from, to]: Interval, isDoorway: boolean): void => {
      const middleM = (from + to) / 2;
      const own = open.filter((hole) => hole.along[0] < to && hole.along[1] > from);
      const bay: Bay = {
        lengthM: to - from,
        heightM,
        holes: own.map(({ along: ends, heights }) => {
          const [one, other] = ends.map((end) => sense * (end - middleM));
          return {
            along: [Math.min(one, other), Math.max(one, other)],
            heights: [heights[0] - floorM, heights[1] - floorM],
          };
        }),
      };
      // Both faces of a wall draw alike.
      const draw = (what: string): number => keyedUnit(0, what, span.line, span.storey, Math.round(middleM));
      const isWhole = own.length === 0 && bay.lengthM > 0.75 * pieceM && heightM > 0.75 * (grid.storeyM - SLAB_M);
      const role = isDoorway
        ? 'doorway'
        : isWhole && mayHaveWindows && draw('window') < WINDOW_SHARE
          ? 'window'
          : 'wall';
      const garment = kit.pick(role, isWhole || isDoorway ? draw('piece') : 0) ?? usual;
      const art = kit.shaped(garment, bay, (mesh) =>
        garment.role === 'doorway' ? doorwayFor(mesh, bay) : wallFor(frontHalfOf(mesh), bay),
      );
      const { x, y } = pointOn(span, middleM / grid.gridM, outM / grid.gridM);
      this.stand(art, span.storey, { x: x * grid.gridM, y: y * grid.gridM }, facing);
    };
    const fill = (from: number, to: number): void => {
      const count = to - from < 0.01 ? 0 : Math.max(1, Math.round((to - from) / pieceM));
      for (const at of upTo(count)) lay([lerp(from, to, at / count), lerp(from, to, (at + 1) / count)], false);
    };

    let doneM = along[0];
    for (const [at, { form, along: ends, heights }] of open.entries()) {
      const [from, to] = ends;
      const jambM = Math.max(2 * LEAST_JAMB_M, (pieceM - (to - from)) / 2);
      const bay: Interval = [
        Math.max(doneM, from - jambM),
        Math.min(open.at(at + 1)?.along[0] ?? along[1], along[1], to + jambM),
      ];
      const hasRoom =
        from - bay[0] >= LEAST_JAMB_M && bay[1] - to >= LEAST_JAMB_M && floorM + heightM - heights[1] >= LEAST_JAMB_M;
      if ((form !== 'door' && form !== 'arch') || !hasRoom) continue;
      fill(doneM, bay[0]);
      lay(bay, true);
      doneM = bay[1];
    }
    fill(doneM, along[1]);
  }

  /** Covers the corner that juts out at one end of a wall, whose face looks to that side of its span. */
  corner(kit: Wardrobe, span: Span, end: 0 | 1, out: 1 | -1, heightM: number): void {
    const [garment, wall] = [kit.pick('corner') ?? kit.pick('pillar'), kit.pick('wall')];
    // Each corner ends one wall along each axis, and needs one post.
    if (!garment || !wall || span.side % 2 !== 0) return;
    const thicknessM = extentOfMesh(wall.mesh).size[2];
    const art = kit.shaped(garment, ['corner', heightM, thicknessM], (mesh) =>
      boxed(garment.role === 'corner' ? elbowOf(mesh, thicknessM) : mesh, POST_M, heightM + 0.01),
    );
    const [{ x, y }, { gridM }] = [pointOn(span, end === 0 ? span.first : span.last), this.grid];
    const jut = { x: out * STEP_X[span.side], y: end === 0 ? -1 : 1 };
    this.stand(art, span.storey, { x: x * gridM, y: y * gridM }, { x: jut.x - jut.y, y: jut.x + jut.y });
  }

  /** The parts, each with the pieces of its storey. */
  dressed(parts: readonly ScenePart[], key: string): ScenePart[] {
    return parts.map((part) => {
      const own = part.storey === undefined ? undefined : this.copies.get(part.storey);
      if (!own) return part;
      const pieces = [...own].map(([art, values]): Instances => ({
        model: 'wall',
        art,
        role: 'decoration',
        isDressing: true,
        placements: Float32Array.from(values),
      }));
      return { ...part, key: `${part.key} ${key}`, instances: [...part.instances, ...pieces] };
    });
  }
}
