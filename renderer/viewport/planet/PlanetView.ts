import { Vector3 } from 'three';
import {
  arcKm,
  KM_PER_DEG,
  latitudeDegOf,
  longitudeDegOf,
  moved3,
  unit3,
  vectorAt,
  type Path,
  type Vec3,
} from '../../../shared/geometry';
import { nameOf } from '../../../shared/graph';
import { wayBetween } from '../../../shared/planet';
import { markersOf } from '../../../shared/scene';
import { BUBBLE } from '../../../shared/vocabulary';
import type { Frame } from '../../../shared/world';
import { FLIGHT_MS, fly, useFlightStore } from '../../store/flightStore';
import { useProjectStore } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import { useToolStore } from '../../store/toolStore';
import { litElements } from '../litElements';
import { CLICK_SLOP_PX } from '../MarkerLabel';
import type { PaneLabel } from '../paneLabels';
import type { PaneSize, PointerAt, SurfaceView, ViewHost } from '../surfaceView';
import { useViewportStore } from '../viewportStore';
import { whenChanged } from '../whenChanged';
import type { Work } from '../work';
import { cased, spotAt, type Stroke } from './look/Lines';
import type { OverlayName } from './overlays/overlay';
import { overlayShown } from './overlays/overlays';
import { FIRST_FOCUS, PlanetCamera } from './PlanetCamera';
import { PlanetDrawing } from './PlanetDrawing';
import { usePlanetStore } from './planetStore';
import { ShownGlobe, spotOf } from './ShownGlobe';
import { markStrokes, wayStrokes } from './strokes';

const MARK_COLORS = { selected: '#ffffff', lit: '#ffc857', journey: '#ff7ad9' };
const ZOOM_PER_WHEEL_PX = 0.002;

/** The places that have been clicked, their tiles, and once there are two, the easiest way between them. */
export interface Journey {
  places: readonly Vec3[];
  ends: number[];
  way?: Path;
}

/** A planet, as a globe or unrolled. */
export class PlanetView implements SurfaceView {
  readonly camera = new PlanetCamera();
  /** What is on the screen. */
  shown: { globe: ShownGlobe; overlay: OverlayName; journey?: Journey } | undefined;
  private readonly drawing = new PlanetDrawing();
  private readonly life = new AbortController();
  private marksChanged = whenChanged();
  private hasChanged = false;
  private drawCount = 0;
  private flightRequest = 0;
  private projectsOpened = useProjectStore.getState().projectsOpened;

  constructor(readonly host: ViewHost) {
    const [canvas, options] = [host.renderer.domElement, { signal: this.life.signal }];
    let held: { x: number; y: number; isDrag: boolean } | undefined;
    const press = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      canvas.setPointerCapture(pointerId);
      held = { x: clientX, y: clientY, isDrag: false };
    };
    const drag = ({ clientX: x, clientY: y }: PointerEvent): void => {
      if (!held || !(held.isDrag || Math.hypot(x - held.x, y - held.y) > CLICK_SLOP_PX)) return;
      this.camera.drag(x - held.x, y - held.y);
      held = { x, y, isDrag: true };
      this.movedByHand();
    };
    const zoom = (event: WheelEvent): void => {
      this.camera.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX), ...host.pixelOf(event));
      this.movedByHand();
    };
    canvas.addEventListener('pointerdown', press, options);
    canvas.addEventListener('pointermove', drag, options);
    canvas.addEventListener('lostpointercapture', () => (held = undefined), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('wheel', zoom, { ...options, passive: true });
  }

  /** Its textures are uploaded again by themselves. */
  restart(): void {
    this.hasChanged = true;
  }

  inputs(): unknown[] {
    const { wantedShot } = useViewportStore.getState();
    return [usePlanetStore.getState(), useToolStore.getState(), wantedShot, ...selectedElements(), ...litElements()];
  }

  *change(frame: Frame, size: PaneSize): Work {
    const { camera, shown } = this;
    const { planet } = frame.picture;
    if (!planet) return;
    const [{ overlay: wanted, isMap }, { tool, ends }] = [usePlanetStore.getState(), useToolStore.getState()];
    const globe = shown?.globe.frame === frame ? shown.globe : new ShownGlobe(frame, planet);
    const [overlay, selected, lit] = [overlayShown(wanted, globe), selectedElements(), litElements()];
    const { projectsOpened } = useProjectStore.getState();
    // A flight leaves the camera close to a place that another project does not have.
    if (projectsOpened !== this.projectsOpened) camera.lookAt(FIRST_FOCUS);
    if (camera.isMap !== isMap || projectsOpened !== this.projectsOpened) {
      this.projectsOpened = projectsOpened;
      camera.showAll();
      this.hasChanged = true;
    }
    Object.assign(camera, { ...size, isMap });
    yield* this.takeWantedShot(globe, selected);
    const measured = tool === 'measure' && planet.columns.travel ? ends : undefined;
    const hasMarks = this.marksChanged([globe, measured, selected.length, ...selected, ...lit]);
    const isKnown = globe === shown?.globe && measured === shown.journey?.places;
    const journey = isKnown ? shown.journey : measured && (yield* journeyAmong(globe, measured));
    const marks = hasMarks ? yield* marksOf(globe, selected, lit, journey) : undefined;
    if (yield* this.drawing.catchUp(globe, overlay, marks, camera)) this.hasChanged = true;
    this.shown = { globe, overlay, journey };
  }

  forgetWhatIsMade(): void {
    this.marksChanged = whenChanged();
    this.drawing.forgetWhatIsMade();
  }

  draw(size: PaneSize, isResized: boolean): unknown[] | undefined {
    if (!this.shown) return undefined;
    this.takeWantedFlight(this.shown.globe);
    if (this.hasChanged || isResized) {
      this.drawing.draw(this.host.renderer, Object.assign(this.camera, size));
      this.drawCount++;
    }
    this.hasChanged = false;
    return [this.drawCount, useViewportStore.getState().showsLabels];
  }

  labels(): PaneLabel[] {
    const globe = this.shown?.globe;
    if (!globe || !useViewportStore.getState().showsLabels) return [];
    return markersOf(globe.planet.scene, 'bubble').flatMap(({ id, position }) => {
      const [bubble, [x, y, z, lift]] = [globe.graph.node(id), spotAt(position)];
      const pixel = this.camera.pixelOf([x, y, z], lift);
      if (!bubble || !pixel) return [];
      return {
        element: id,
        text: nameOf(bubble),
        kind: BUBBLE.kind(bubble) ?? '',
        anchor: new Vector3(x, y, z),
        ...pixel,
      };
    });
  }

  placeUnder(pointer: PointerAt): Vec3 | undefined {
    return this.camera.placeUnder(...this.host.pixelOf(pointer));
  }

  tileUnder(pointer: PointerAt): number | undefined {
    if (!this.shown) return undefined;
    const { planet, probe } = this.shown.globe;
    const place = this.camera.groundUnder(
      ...this.host.pixelOf(pointer),
      (each) => spotOf(planet, probe.tileAt(each))[3],
    );
    return place && probe.tileAt(place);
  }

  pick(pointer: PointerAt): ReturnType<SurfaceView['pick']> {
    const tile = this.tileUnder(pointer);
    if (!this.shown || tile === undefined) return {};
    const { planet, owners, plates } = this.shown.globe;
    const among = this.shown.overlay === 'regions' ? owners : plates;
    return { element: among[planet.owner[tile]]?.id, place: vectorAt(planet.sites, tile) };
  }

  brushAt({ clientX, clientY }: PointerAt): ReturnType<SurfaceView['brushAt']> {
    const [place, beside] = [0, 1].map((rightPx) => this.placeUnder({ clientX: clientX + rightPx, clientY }));
    if (!place || !beside) return undefined;
    return { spot: [longitudeDegOf(place), latitudeDegOf(place)], pxPerUnit: KM_PER_DEG / arcKm(place, beside) };
  }

  placeOf(anchor: Vector3): Vec3 {
    return anchor.toArray();
  }

  dispose(): void {
    this.life.abort();
    cancelAnimationFrame(this.flightRequest);
    this.drawing.dispose();
  }

  private movedByHand(): void {
    this.hasChanged = true;
    this.host.onMovedByHand();
  }

  private takeWantedFlight({ planet }: ShownGlobe): void {
    const { wanted } = useFlightStore.getState();
    const town = wanted && markersOf(planet.scene, 'bubble').find(({ id }) => id === wanted.bubble);
    if (!wanted || !town) return;
    fly(undefined);
    const moveTo = this.camera.flightTo(unit3(town.position), wanted.way);
    let startMs: number | undefined;
    const step = (nowMs: number): void => {
      const share = Math.min(1, (nowMs - (startMs ??= nowMs)) / FLIGHT_MS);
      moveTo(share);
      this.movedByHand();
      if (share < 1) this.flightRequest = requestAnimationFrame(step);
    };
    moveTo(0);
    this.hasChanged = true;
    cancelAnimationFrame(this.flightRequest);
    this.flightRequest = requestAnimationFrame(step);
  }

  private *takeWantedShot(globe: ShownGlobe, selected: readonly string[]): Work {
    const { wantedShot } = useViewportStore.getState();
    if (!wantedShot) return;
    useViewportStore.setState({ wantedShot: undefined });
    const places = [
      ...(yield* markStrokes(globe, selected, MARK_COLORS.selected)).map(({ spots: [[x, y, z]] }): Vec3 => [x, y, z]),
      ...markersOf(globe.planet.scene, 'bubble').flatMap(({ id, position }) =>
        selected.includes(id) ? [unit3(position)] : [],
      ),
    ];
    if (wantedShot !== 'selection') this.camera.showAll();
    else if (places.length > 0) this.camera.lookAt(unit3(places.reduce((sum, place) => moved3(sum, place))));
    this.hasChanged = true;
  }
}

function* journeyAmong({ planet, probe }: ShownGlobe, places: readonly Vec3[]): Work<Journey> {
  const ends = places.map((place) => probe.tileAt(place));
  return { places, ends, way: ends.length === 2 ? yield* wayBetween(planet, ends[0], ends[1]) : undefined };
}

function* marksOf(
  globe: ShownGlobe,
  selected: readonly string[],
  lit: readonly string[],
  journey?: Journey,
): Work<Stroke[]> {
  const [{ planet }, color] = [globe, MARK_COLORS.journey];
  const dots = (journey?.ends ?? []).map((tile): Stroke => ({ spots: [spotOf(planet, tile)], color, widthPx: 8 }));
  return [
    ...(yield* markStrokes(globe, lit, MARK_COLORS.lit)),
    ...(yield* markStrokes(globe, selected, MARK_COLORS.selected)),
    ...cased([...wayStrokes(planet, journey?.way?.nodes ?? [], 2.4, color), ...dots]),
  ];
}
