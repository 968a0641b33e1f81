import { Box3, MathUtils, MOUSE, PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Point } from '../../../shared/geometry';

export const EYE_HEIGHT_M = 1.7;

export const FIELD_OF_VIEW_DEG = { map: 30, eye: 55 };
/** The lens widens as the camera comes in, between these distances from its target. */
const LENS_RANGE_M = { eye: 18, map: 110 };
const FILLED_SHARE = { width: 0.96, height: 0.87 };
const LEAST_FRAMED_M = 12;
/** Each brings a close framing nearer to the lens that it will be seen through. */
const LENS_ROUNDS = 4;

const fromAngles = (tiltDeg: number, turnDeg: number): Vector3 =>
  new Vector3().setFromSpherical(new Spherical(1, MathUtils.degToRad(tiltDeg), MathUtils.degToRad(turnDeg)));

/** From the target to the camera. North is up in the overhead view, as it is on the canvas. */
export const OVERHEAD = fromAngles(0.01, 0);
/** Low enough to see into the caves of a cut-away. */
export const AT_THE_CUT = fromAngles(64, 14);

/** Steep enough to see over low walls, and turned to show both of the far ones. */
export const INTO_ROOMS = fromAngles(40, 24);
/** Across the level's length, so that its storeys hide little of each other. */
export const betweenStoreys = (span: Point): Vector3 => fromAngles(58, span.x >= span.y ? 14 : 76);

/** A tall pane looks down more steeply, so that the land fills more of it. */
export const threeQuarterFor = (aspect: number): Vector3 =>
  fromAngles(MathUtils.lerp(40, 52, MathUtils.smoothstep(aspect, 0.7, 1.5)), 14);

export interface Pose {
  position: Vector3;
  target: Vector3;
}

const fieldOfViewAt = (distanceM: number): number =>
  MathUtils.lerp(
    FIELD_OF_VIEW_DEG.eye,
    FIELD_OF_VIEW_DEG.map,
    MathUtils.smoothstep(distanceM, LENS_RANGE_M.eye, LENS_RANGE_M.map),
  );

/** The nearest pose along `direction` that shows all the points, with equal margins on opposite sides. */
export function poseThatFrames(
  points: readonly Vector3[],
  direction: Vector3,
  aspect: number,
  lensDeg = FIELD_OF_VIEW_DEG.map,
): Pose {
  const right = new Vector3(0, 1, 0).cross(direction).normalize();
  const up = direction.clone().cross(right);
  const slope = Math.tan(MathUtils.degToRad(lensDeg / 2));
  // Each side of the view is a plane that is pushed in until it touches a point. The camera is where the pairs meet.
  const [across, along] = [right, up].map((axis) => {
    const spread = slope * (axis === right ? aspect * FILLED_SHARE.width : FILLED_SHARE.height);
    const [ahead, behind] = [1, -1].map((sign) =>
      points.reduce((most, point) => Math.max(most, sign * point.dot(axis) + spread * point.dot(direction)), -Infinity),
    );
    return { offset: (ahead - behind) / 2, back: (ahead + behind) / 2 / spread };
  });
  const middle = new Box3().setFromPoints([...points]).getCenter(new Vector3());
  const position = right
    .multiplyScalar(across.offset)
    .addScaledVector(up, along.offset)
    .addScaledVector(direction, Math.max(across.back, along.back, middle.dot(direction) + LEAST_FRAMED_M));
  return { position, target: position.clone().addScaledVector(direction, (middle.y - position.y) / direction.y) };
}

/** The same for something small, which the lens that widens near it lets the camera come closer to. */
export function closePoseThatFrames(points: readonly Vector3[], direction: Vector3, aspect: number): Pose {
  let pose = poseThatFrames(points, direction, aspect);
  for (let round = 0; round < LENS_ROUNDS; round++)
    pose = poseThatFrames(points, direction, aspect, fieldOfViewAt(pose.position.distanceTo(pose.target)));
  return pose;
}

/** Orbits with the left button, pans with the others and zooms to the pointer. It never goes under the ground. */
export class CameraRig {
  readonly camera = new PerspectiveCamera();
  private readonly controls: OrbitControls;
  private isPosing = false;

  constructor(
    element: HTMLElement,
    readonly heightAt: (x: number, z: number) => number,
    onMovedByHand: () => void,
  ) {
    this.controls = Object.assign(new OrbitControls(this.camera, element), {
      zoomToCursor: true,
      zoomSpeed: 1.6,
      screenSpacePanning: false,
      minDistance: 3,
      maxDistance: 40_000,
      maxPolarAngle: MathUtils.degToRad(110),
      mouseButtons: { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.PAN },
    });
    this.controls.addEventListener('change', () => this.isPosing || onMovedByHand());
  }

  get pose(): Pose {
    return { position: this.camera.position.clone(), target: this.controls.target.clone() };
  }

  set pose({ position, target }: Pose) {
    this.camera.position.copy(position);
    this.controls.target.copy(target);
    this.isPosing = true;
    this.controls.update();
    this.isPosing = false;
  }

  get focusM(): number {
    return this.camera.position.distanceTo(this.controls.target);
  }

  /** The present direction, unless it is too low to frame anything from. */
  get framingDirection(): Vector3 {
    const direction = this.camera.position.clone().sub(this.controls.target).normalize();
    return direction.y > 0.3 ? direction : threeQuarterFor(this.camera.aspect);
  }

  /** Which side of its target it is on, along each axis of the map. From overhead, that is the south-east. */
  get nearSide(): Point {
    const { x, z } = this.camera.position.clone().sub(this.controls.target).normalize();
    return { x: x < -0.02 ? -1 : 1, y: z < -0.02 ? -1 : 1 };
  }

  /** Brings the lens and the matrices up to date, before a draw. */
  settle(isOnFoot: boolean): void {
    const { camera, focusM } = this;
    // On foot, it may be under a roof.
    const groundM = isOnFoot ? camera.position.y - EYE_HEIGHT_M : this.heightAt(camera.position.x, camera.position.z);
    camera.position.y = Math.max(camera.position.y, groundM + 1);
    camera.lookAt(this.controls.target);
    // A low camera may look at something far off, and must not cut away the ground at its feet.
    const nearM = Math.max(0.25, Math.min(focusM / 40, (camera.position.y - groundM) / 4));
    Object.assign(camera, { fov: fieldOfViewAt(focusM), near: nearM, far: 7000 + focusM * 40 });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  dispose(): void {
    this.controls.dispose();
  }
}
