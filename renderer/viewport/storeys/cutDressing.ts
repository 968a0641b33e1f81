import { artModelOf, extentOfMesh, joinedMesh, meanColorOf } from '../../../shared/art';
import { remembered } from '../../../shared/cache';
import { toCentimetres } from '../../../shared/project';
import {
  carvedMesh,
  copiesWhere,
  placementsOf,
  sliceOf,
  solidBehind,
  TriangleList,
  UP,
  type ArtModel,
  type Instances,
  type Volume,
} from '../../../shared/scene';

/** A cut this near to the top of a piece leaves it whole, with its coping. */
const SPARED_M = 0.2;
/** The cap lies over that of the wall behind it, and reaches to that wall's middle. */
const CAP = { liftM: 0.01, depthM: 0.3 };
const ANY = [-1e4, 1e4] as const;

const cutsOf = remembered<ArtModel, Map<number, ArtModel>>(() => new Map());

function cutAt(art: ArtModel, heightM: number): ArtModel {
  const known = cutsOf(art).get(heightM);
  if (known) return known;
  const [cap, color, y] = [new TriangleList(), meanColorOf(art), heightM + CAP.liftM];
  for (const outline of solidBehind(sliceOf(art, y), CAP.depthM)) {
    const corners = outline.map((corner) => cap.addVertex({ x: corner.x, y, z: corner.y }, UP, color));
    for (let at = 2; at < corners.length; at++) cap.addTriangle(corners[0], corners[at - 1], corners[at]);
  }
  const { positions, normals, colors, indices, texturing } = carvedMesh(art, [[ANY, [y, ANY[1]], ANY]]);
  const mesh = joinedMesh([{ positions, normals, colors, indices, texturing }, ...[cap.finish() ?? []].flat()]);
  const cut = artModelOf(art.name, `${art.assetKey} ${heightM}`, mesh);
  cutsOf(art).set(heightM, cut);
  return cut;
}

/** Lowers each of a room kit's pieces as far as the wall is lowered at its foot. */
export function cutDressing(instances: Instances, volumes: readonly Volume[]): Instances[] {
  const { art } = instances;
  if (!art) return [instances];
  const topM = extentOfMesh(art).most[1];
  const leftAt = (x: number, y: number, z: number): number => {
    const over = volumes.filter(([xs, , zs]) => x > xs[0] && x < xs[1] && z > zs[0] && z < zs[1]);
    const leftM = toCentimetres(Math.min(...over.map(([, [least]]) => least)) - y);
    return leftM > Math.max(0, topM - SPARED_M) ? Infinity : Math.max(0, leftM);
  };
  return [...new Set(placementsOf(instances).map(({ x, y, z }) => leftAt(x, y, z)))].flatMap((leftM) =>
    leftM === 0
      ? []
      : copiesWhere(
          { ...instances, art: leftM === Infinity ? art : cutAt(art, leftM) },
          (x, y, z) => leftAt(x, y, z) === leftM,
        ),
  );
}
