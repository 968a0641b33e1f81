import { OrthographicCamera, Raycaster, Sphere, Vector2, Vector3 } from 'three';
import {
  clamp,
  dot3,
  latitudeDegOf,
  longitudeDegOf,
  moved3,
  placeAt,
  scaled3,
  smoothstep,
  tangentFrame,
  unit3,
  type Vec3,
} from '../../../shared/geometry';
import type { Flight } from '../../store/flightStore';
import type { ViewUniforms } from './look/shading';

const DEG_PER_RAD = 180 / Math.PI;
const MOST_ZOOM = 24;
/** At these, one place fills the pane, and the roads to its neighbours do. */
const [PLACE_ZOOM, ROADS_ZOOM] = [14, 1.8];
/** Where it looks until it is moved. */
export const FIRST_FOCUS = placeAt(0, 15);
/** Close up, the camera leans back by this much, so that heights and cliffs show. */
const MOST_TILT_RAD = 0.75;
/** Until it does, heights shift up the screen by this share of themselves, as in a picture map. */
const MOST_LEAN = 0.95;
/** On a globe of this radius, the sea is drawn at its own level. */
const TRUE_SEA_PX = 1450;
const GLOBE = new Sphere(new Vector3(), 1.001);
const MAP_HALF = { width: (Math.PI * Math.sqrt(3)) / 2, height: Math.PI / 2 };

/** Kavrayskiy's seventh projection, as in `place.glsl`. */
const mapWidthAt = (latitudeRad: number): number => 1.5 * Math.sqrt(1 / 3 - (latitudeRad / Math.PI) ** 2);

function onMap(place: Vec3): Vector3 {
  const latitudeRad = latitudeDegOf(place) / DEG_PER_RAD;
  return new Vector3((longitudeDegOf(place) / DEG_PER_RAD) * mapWidthAt(latitudeRad), latitudeRad, 0);
}

/** Looks at one place, with north up. Pixels count from the pane's top left. */
export class PlanetCamera {
  readonly camera = new OrthographicCamera();
  isMap = false;
  width = 1;
  height = 1;
  private longitudeDeg = longitudeDegOf(FIRST_FOCUS);
  private latitudeDeg = latitudeDegOf(FIRST_FOCUS);
  private zoom = 1;
  private readonly lean = new Vector3();

  get pixelsPerRadius(): number {
    const { width, height } = this;
    const whole = this.isMap
      ? 0.48 * Math.min(width / MAP_HALF.width, height / MAP_HALF.height)
      : 0.44 * Math.min(width, height);
    return this.zoom * whole;
  }

  /** The sea sinks further from afar, and less close up, so that its cliffs are never too small or too tall. */
  private get seaScale(): number {
    return (TRUE_SEA_PX / this.pixelsPerRadius) ** 0.55;
  }

  showAll(): void {
    this.zoom = 1;
  }

  lookAt(place: Vec3): void {
    this.longitudeDeg = longitudeDegOf(place);
    this.latitudeDeg = latitudeDegOf(place);
  }

  /** Makes the function that puts it a share of the way along a flight, from where it is now. */
  flightTo(place: Vec3, way: Flight['way']): (share: number) => void {
    const from = way === 'outOf' ? place : placeAt(this.longitudeDeg, this.latitudeDeg);
    const [fromZoom, toZoom] = {
      into: [this.zoom, PLACE_ZOOM],
      outOf: [PLACE_ZOOM, ROADS_ZOOM],
      over: [this.zoom, Math.max(this.zoom, ROADS_ZOOM)],
    }[way];
    return (share) => {
      const turned = smoothstep(0, way === 'into' ? 0.6 : 1, share);
      this.lookAt(unit3(moved3(scaled3(from, 1 - turned), place, turned)));
      this.zoom = fromZoom * (toZoom / fromZoom) ** smoothstep(0, 1, share);
    };
  }

  /** Moves the ground with the pointer. */
  drag(rightPx: number, downPx: number): void {
    const degPerPx = DEG_PER_RAD / this.pixelsPerRadius;
    if (this.isMap) {
      const { x, y } = this.mapFocus();
      this.latitudeDeg = clamp(y * DEG_PER_RAD + downPx * degPerPx, -89, 89);
      this.longitudeDeg = clamp(
        (x * DEG_PER_RAD - rightPx * degPerPx) / mapWidthAt(this.latitudeDeg / DEG_PER_RAD),
        -179.9,
        179.9,
      );
    } else {
      this.longitudeDeg -= (rightPx * degPerPx) / Math.max(0.35, Math.cos(this.latitudeDeg / DEG_PER_RAD));
      this.latitudeDeg = clamp(this.latitudeDeg + downPx * degPerPx, -89, 89);
    }
  }

  /** Keeps the place under the pointer where it is. */
  zoomBy(factor: number, x: number, y: number): void {
    const held = this.placeUnder(x, y);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    for (let round = 0; round < 3 && held; round++) {
      this.aim();
      const now = this.pixelOf(held);
      if (now) this.drag(x - now.x, y - now.y);
    }
    this.aim();
  }

  aim(view?: ViewUniforms): void {
    const { camera, pixelsPerRadius } = this;
    const [halfWidth, halfHeight] = [this.width, this.height].map((size) => size / 2 / pixelsPerRadius);
    Object.assign(camera, {
      left: -halfWidth,
      right: halfWidth,
      top: halfHeight,
      bottom: -halfHeight,
      near: 1,
      far: 7,
    });
    const place = placeAt(this.longitudeDeg, this.latitudeDeg);
    const { east, north } = tangentFrame(place);
    const tiltRad = MOST_TILT_RAD * smoothstep(1.6, 6, this.zoom);
    const eye: Vec3 = this.isMap ? [0, 0, 1] : moved3(scaled3(place, Math.cos(tiltRad)), north, -Math.sin(tiltRad));
    const focus = this.isMap ? this.mapFocus() : new Vector3(...place);
    camera.up.set(...(this.isMap ? ([0, 1, 0] as const) : north));
    camera.position.copy(focus).addScaledVector(new Vector3(...eye), 3);
    camera.lookAt(focus);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.lean.setFromMatrixColumn(camera.matrixWorld, 1).multiplyScalar(MOST_LEAN - (this.isMap ? 0 : tiltRad));
    if (!view) return;
    view.seaScale.value = this.seaScale;
    view.lean.value.copy(this.lean);
    view.isMap.value = this.isMap;
    view.towardEye.value.set(...eye);
    view.towardSun.value.set(...unit3(moved3(moved3(place, east, -0.6), north, 0.45)));
    view.pixelsPerRadius.value = pixelsPerRadius;
    view.halfViewPx.value.set(this.width / 2, this.height / 2);
  }

  placeUnder(x: number, y: number): Vec3 | undefined {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height), this.camera);
    if (!this.isMap) {
      const hit = raycaster.ray.intersectSphere(GLOBE, new Vector3());
      return hit ? unit3(hit.toArray()) : undefined;
    }
    const { x: across, y: latitudeRad } = raycaster.ray.origin;
    const longitudeRad = across / mapWidthAt(latitudeRad);
    const isOnMap = Math.abs(latitudeRad) <= Math.PI / 2 && Math.abs(longitudeRad) <= Math.PI;
    return isOnMap ? placeAt(longitudeRad * DEG_PER_RAD, latitudeRad * DEG_PER_RAD) : undefined;
  }

  /** As `placeUnder`, but on the ground as it is drawn, whose heights stand before the places behind them. */
  groundUnder(x: number, y: number, liftAt: (place: Vec3) => number): Vec3 | undefined {
    let [place, aimX, aimY] = [this.placeUnder(x, y), x, y];
    for (let round = 0; round < 6 && place; round++) {
      const drawn = this.pixelOf(place, liftAt(place)) ?? { x, y };
      // Half steps, which settle even on a steep slope.
      [aimX, aimY] = [aimX + (x - drawn.x) / 2, aimY + (y - drawn.y) / 2];
      place = this.placeUnder(aimX, aimY) ?? place;
    }
    return place;
  }

  /** Nothing for the far side of the globe. */
  pixelOf(place: Vec3, lift = 0): { x: number; y: number } | undefined {
    const facing = this.isMap ? 1 : -dot3(place, this.camera.getWorldDirection(new Vector3()).toArray());
    if (facing < 0.05) return undefined;
    const drawnLift = lift < 0 ? lift * this.seaScale : lift;
    const upright = this.isMap ? onMap(place) : new Vector3(...scaled3(place, 1 + drawnLift));
    const { x, y } = upright.addScaledVector(this.lean, drawnLift * facing).project(this.camera);
    return { x: ((1 + x) * this.width) / 2, y: ((1 - y) * this.height) / 2 };
  }

  /** The map is centred for as long as it fits, and then never slides out of the pane. */
  private mapFocus(): Vector3 {
    const { x, y } = onMap(placeAt(this.longitudeDeg, this.latitudeDeg));
    const slack = (half: number, sizePx: number): number => Math.max(0, half - (0.48 * sizePx) / this.pixelsPerRadius);
    const [slackX, slackY] = [slack(MAP_HALF.width, this.width), slack(MAP_HALF.height, this.height)];
    return new Vector3(clamp(x, -slackX, slackX), clamp(y, -slackY, slackY), 0);
  }
}
