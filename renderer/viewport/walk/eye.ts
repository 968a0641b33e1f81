import { PerspectiveCamera } from 'three';
import { EYE_M } from '../../../shared/play';
import type { Walk } from './Walk';

/** What the haze and the shadows are set for. */
export const EYE_FOCUS_M = 20;

export function eyeOf({ state: { body, facing }, pitch, sagM }: Walk, aspect: number): PerspectiveCamera {
  // A tall pane gets a taller view, so that it is not a keyhole.
  const camera = new PerspectiveCamera(aspect < 1 ? 80 : 65, aspect, 0.12, 7000);
  camera.position.set(body.x, body.y + EYE_M - sagM, body.z);
  camera.rotation.set(pitch, -facing - Math.PI / 2, 0, 'YXZ');
  camera.updateMatrixWorld();
  return camera;
}
