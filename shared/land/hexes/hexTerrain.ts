import { mix, unit } from '../../geometry/hash';
import { lerp, smoothstep } from '../../geometry/maths';
import { blend, shade, type Rgb } from '../../geometry/rgb';
import type { TriangleList } from '../../scene/meshes/triangleList';
import { normalised, pointIn, type Vector, type Vertex } from '../../scene/meshes/triangles';
import { cornerOf, type Corner } from '../mesh/corners';
import { COVER_MATERIALS, rockColor, surfaceColor, surfaceIndex, toneAt } from '../mesh/paint';
import type { SurfaceListener } from '../mesh/terrain';
import { coverColor, type TileView } from '../mesh/tileView';
import { FLOOR, WATER, WILD } from '../tiles/tileMap';
import type { HexShapes } from './hexShapes';

/** How much of the way from a hex's centre to its corners is its face. The rest is its border. */
const FACE_SHARE = 0.88;
/** The brightness of a border, against its face. */
const BORDER = { floor: 0.74, wild: 0.92 };
const TURF_M = 0.4;
const [SNOW, WILD_TINGE] = [surfaceIndex('snow'), surfaceIndex('heath')];

/** Turns hex tiles into columns: a face, a border, and a wall down to each lower neighbour. */
export class HexTerrain {
  constructor(
    private readonly tiles: TileView,
    private readonly shapes: HexShapes,
    private readonly solid: TriangleList,
    private readonly onSurface: SurfaceListener,
  ) {}

  /** `corners[i]` is the corner between neighbours i and i + 1, as the hex has it and then as each of those has. */
  add(tile: number, corners: readonly Vector[][]): void {
    const color = this.colorOf(tile);
    const rim = corners.map(([own]) => own);
    this.top(tile, rim, color);
    corners.forEach(([from, , beyondFrom], side) => {
      const [to, beyondTo] = corners[(side + 1) % corners.length];
      if (from.y > beyondFrom.y || to.y > beyondTo.y) this.wall(tile, [from, to], [beyondFrom.y, beyondTo.y], color);
    });
  }

  private colorOf(tile: number): Rgb {
    const { form, biome, elevation, shore } = this.tiles;
    const { x, y } = this.shapes.siteOf(tile);
    const color = shade(
      coverColor(this.tiles, tile, toneAt(x, y)),
      lerp(0.94, 1.06, unit(mix(this.tiles.keys[tile], 0))),
    );
    if (form[tile] === WATER) return shade(color, 1 - 0.5 * smoothstep(0, 14, shore[tile]));
    // Wilderness is duller than the floors, so that what can be walked on stands out from above.
    const isDull = form[tile] === WILD && elevation[tile] > 1.5 && biome[tile] !== SNOW;
    return isDull ? shade(blend(color, surfaceColor(this.tiles.swatchesAt(tile), WILD_TINGE, x, y), 0.2), 0.78) : color;
  }

  private top(tile: number, rim: readonly Vector[], color: Rgb): void {
    const [solid, { shapes }] = [this.solid.of(COVER_MATERIALS[this.tiles.biome[tile]]), this];
    const form = this.tiles.form[tile];
    const [site, grade] = [shapes.siteOf(tile), shapes.gradeOf(tile)];
    const normal = normalised({ x: -grade.x, y: 1, z: -grade.y });
    const cornerAt = ({ x, y, z }: Vector): Corner => cornerOf(tile, x, y, z, normal, color);
    const centre = cornerAt({ x: site.x, y: this.tiles.elevation[tile], z: site.y });
    const inset = (corner: Vector): Vector => {
      const { x, y, z } = pointIn(centre, corner, corner, FACE_SHARE, 0);
      return { x, y: form === WILD ? centre.y : y, z };
    };
    const face = form === WATER ? rim : rim.map(inset);
    const [middle, ...inner] = [centre, ...face].map((place) => solid.addVertex(place, normal, color));
    const outer = form === FLOOR ? rim.map((place) => solid.addVertex(place, normal, color, BORDER.floor)) : [];
    // A floor's border lies in the planes of its face, so roads and plants run right across it.
    const surface = (form === FLOOR ? rim : face).map(cornerAt);
    for (let side = 0; side < rim.length; side++) {
      const next = (side + 1) % rim.length;
      solid.addTriangle(middle, inner[side], inner[next]);
      this.onSurface(centre, surface[side], surface[next], normal.y);
      if (form === FLOOR) {
        solid.addTriangle(inner[side], outer[side], outer[next]);
        solid.addTriangle(inner[side], outer[next], inner[next]);
      } else if (form === WILD) {
        const edge = shade(color, BORDER.wild);
        const [a, b, c, d] = [face[side], rim[side], rim[next], face[next]].map(({ x, y, z }) => ({
          x,
          y,
          z,
          color: edge,
        }));
        solid.addQuad(a, b, c, d);
      }
    }
  }

  /** A lip of whatever covers the top, over rock that darkens toward its foot. */
  private wall(tile: number, tops: readonly Vector[], feetM: readonly number[], cover: Rgb): void {
    const { form } = this.tiles;
    const site = this.shapes.siteOf(tile);
    const tone = lerp(0.88, 1.1, unit(mix(this.tiles.keys[tile], 1)));
    const [left, right] = tops.map((top, end) => {
      const footM = Math.min(top.y, feetM[end]);
      const lipM = Math.max(footM, top.y - TURF_M);
      const at = (y: number, color: Rgb): Vertex => ({ x: top.x, y, z: top.z, color });
      const rockAt = (y: number, light: number): Vertex =>
        at(y, shade(rockColor(this.tiles.swatchesAt(tile), site.x, y, site.y), tone * light));
      const turf = shade(cover, 0.8);
      return form[tile] === WATER
        ? [at(top.y, turf), at(footM, turf)]
        : [
            at(top.y, turf),
            at(lipM, turf),
            rockAt(lipM, 1),
            rockAt(footM, lerp(1, 0.66, smoothstep(0, 3, lipM - footM))),
          ];
    });
    for (let band = 0; band < left.length; band += 2)
      this.solid.of('rock').addQuad(left[band], left[band + 1], right[band + 1], right[band]);
  }
}
