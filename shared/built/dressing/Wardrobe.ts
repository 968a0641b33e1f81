import type { Art } from '../../art/art';
import { artModelOf, meshesOfModel } from '../../art/importedModels';
import { extentOfMesh, joinedMesh, meanColorOf, stretched } from '../../art/meshes';
import { doorFrameOf, facingFront } from '../../art/wallPieces';
import { fingerprint } from '../../cache/fingerprint';
import { Memo } from '../../cache/memo';
import { remembered } from '../../cache/remembered';
import { hexOf, shade } from '../../geometry/rgb';
import type { PieceRole, RoomKit, SavedModel } from '../../project/records/artSchema';
import type { Finish, RoomStyle } from '../../project/presets/roomStyles';
import type { Project } from '../../project/schema';
import type { ArtModel } from '../../scene/models/catalogue';
import type { Triangles } from '../../scene/meshes/triangles';

/** One of a kit's models, in metres. */
export interface Garment {
  name: string;
  key: string;
  role: PieceRole;
  weight: number;
  /** A wall, a window and a doorway face front. */
  mesh: Triangles;
}

/** What shows of the built surface, in the joints of a kit, is in their shadow. */
const CORE_SHADE = 0.75;
/** Far enough apart that no wall has one. */
const NO_WINDOWS_M = 1e9;
const LEAST_SIDE_M = 0.2;

/** A room kit whose files have been read. It makes each shape of each piece once. */
export class Wardrobe {
  private readonly shapes = new Map<string, ArtModel>();

  constructor(
    readonly key: string,
    private readonly garments: readonly Garment[],
  ) {}

  /** By weight. A draw of 0 gives the commonest. */
  pick(role: PieceRole, draw = 0): Garment | undefined {
    const own = this.garments.filter((each) => each.role === role).sort((one, other) => other.weight - one.weight);
    let left = draw * own.reduce((sum, { weight }) => sum + weight, 0);
    return own.find(({ weight }) => (left -= weight) < 0);
  }

  /** `measures` must hold all that `shape` reads besides the piece. Those that agree to a millimetre share a mesh. */
  shaped({ name, key, mesh }: Garment, measures: unknown, shape: (mesh: Triangles) => Triangles): ArtModel {
    const assetKey = fingerprint(
      key,
      JSON.stringify(measures, (_, value: unknown) => (typeof value === 'number' ? Math.round(1000 * value) : value)),
    );
    const model = this.shapes.get(assetKey) ?? artModelOf(name, assetKey, shape(mesh));
    this.shapes.set(assetKey, model);
    return model;
  }

  /** The style for what is built under the kit: of its colours, and without ornament. */
  readonly under = remembered((style: RoomStyle): RoomStyle => {
    const finishOf = (role: PieceRole, material: Finish['material']): Finish | undefined => {
      const garment = this.pick(role);
      return garment && { material, colors: [hexOf(shade(meanColorOf(garment.mesh), CORE_SHADE))] };
    };
    const [wall = style.wall, stone = style.wall, floor = style.floor] = [
      finishOf('wall', 'masonry'),
      finishOf('wall', 'ashlar'),
      finishOf('floor', 'flagstones'),
    ];
    const plain = { window: { ...style.window, spacingM: NO_WINDOWS_M }, skirtingM: 0, postM: 0, isFramed: false };
    return { ...style, ...plain, wall, trim: wall, facade: wall, ceiling: stone, floor };
  });
}

function garmentsOf({ pieces }: RoomKit, models: readonly SavedModel[], art: Art): Garment[] {
  return pieces.flatMap(({ model: name, role, weight }) => {
    const model = models.find(({ id }) => id === name);
    const own = model && role && weight > 0 ? meshesOfModel(model, art) : [];
    if (!model || !role || own.length === 0) return [];
    const meshes = own.map((mesh) => stretched(mesh, [model.scale, model.scale, model.scale], [0, 0, 0]));
    const mesh =
      role === 'doorway'
        ? doorFrameOf(meshes)
        : role === 'wall' || role === 'window'
          ? facingFront(joinedMesh(meshes))
          : joinedMesh(meshes);
    const [x, y, z] = extentOfMesh(mesh).size;
    // A piece with no extent along an axis cannot be stretched along it.
    const sides =
      role === 'floor' ? [x, z] : role === 'wall' || role === 'window' || role === 'doorway' ? [x, y] : [x, y, z];
    return sides.every((side) => side > LEAST_SIDE_M)
      ? { name, key: fingerprint(model, role, art.files.get(model.file)?.key), role, weight, mesh }
      : [];
  });
}

/** The kit that dresses each room style, if one does and has a wall to do it with. */
export function wardrobesIn(
  { roomKits, models }: Pick<Project, 'roomKits' | 'models'>,
  art: Art,
  memo: Memo,
): (style: string) => Wardrobe | undefined {
  const wardrobes = roomKits.map((kit) => {
    const key = fingerprint(kit.pieces, JSON.stringify(models), art.key);
    return memo.recall('wardrobe', key, () => new Wardrobe(key, garmentsOf(kit, models, art)));
  });
  return (style) =>
    [style, undefined]
      .flatMap((wanted) => wardrobes.filter((wardrobe, at) => roomKits[at].style === wanted && wardrobe.pick('wall')))
      .at(0);
}
