import { boxAround, grown, type Box } from '../../../shared/geometry';
import { boxOfPositions, COLOR_STEPS, farLandIn, isOpenSea } from '../../../shared/scene';
import type { Picture } from '../../../shared/surfaces';
import type { Setting } from '../look/Backdrop';
import type { Section } from '../storeys/section';

/** What lies around a scene, and the box of the map that it leaves to the scene. */
export function settingOf({ parts = [], tiles, storeys }: Picture, section: Section | undefined): [Setting, Box?] {
  if (section && !section.showsOutdoors) return [undefined];
  if (farLandIn(parts).length > 0)
    return [{ floor: parts.some(({ meshes }) => meshes.some(isOpenSea)) ? 'openSea' : 'none', heightM: 0 }];
  if (!storeys || tiles)
    return [{ floor: 'openSea', heightM: 0 }, storeys && boxAround(storeys.blocks.map(({ box }) => box))];
  const ground = parts.flatMap(({ meshes }) => meshes.filter(({ role }) => role === 'land'));
  if (ground.length === 0) return [undefined];
  // The first vertex is of level ground, wherever a mesh has any.
  const { positions, colors } = ground.find(({ materials }) => materials[0] === 'ground') ?? ground[0];
  const color = [...colors.subarray(0, 3)].map((steps) => steps / COLOR_STEPS);
  const box = boxAround(ground.map((mesh) => boxOfPositions(mesh.positions)));
  return [{ floor: 'plain', heightM: positions[1] - 0.02, color }, grown(box, -0.5)];
}
