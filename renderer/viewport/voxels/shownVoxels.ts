import { Box3, Vector3 } from 'three';
import type { Voxels } from '../../../shared/land';
import { useWorldStore } from '../../store/worldStore';
import { useViewportStore } from '../viewportStore';
import { isWalking } from '../walk/walkStore';
import { keptSlices } from './faces';

/** A walk, an overlay and the blockout are about the mesh, which shows in place of the voxels while they are on. */
export function shownVoxels(): Voxels | undefined {
  const { overlay, isBlockout } = useViewportStore.getState();
  return overlay || isBlockout || isWalking() ? undefined : useWorldStore.getState().frame?.picture.voxels;
}

/** What the cut leaves of the voxels that show. */
export function shownBlock(): Box3 | undefined {
  const voxels = shownVoxels();
  if (!voxels) return undefined;
  const { origin, sizeM, width, height } = voxels;
  const least = new Vector3().copy(origin);
  const most = new Vector3(width, height, keptSlices(voxels, useViewportStore.getState().cutShare)).add(least);
  return new Box3(least.multiplyScalar(sizeM), most.multiplyScalar(sizeM));
}
