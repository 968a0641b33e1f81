import type { PointerEvent } from 'react';
import { angleOf, distance, dot, moved, offsetOf, ORIGIN, roundTo, TAU, type Point } from '../../../shared/geometry';
import {
  changeThings,
  elementOfPlaced,
  middleOfThings,
  scaledAbout,
  turnedAbout,
  type Edit,
  type Placed,
  type PlacedChanges,
  type Taken,
} from '../../../shared/project';
import { bulkOf, type Thing } from '../../../shared/scene';
import { footholdOf, homeAt, thingOfRecord } from '../../elements/things';
import { useHandStore } from '../../store/handStore';
import { currentProject } from '../../store/projectStore';
import { dragEdit } from '../../ui/dragEdit';
import { releaseCamera } from '../camera/keptView';
import type { PointerAt } from '../surfaceView';
import { TURN_STEP_DEG } from './commands';
import type { Landing, ThingView } from './thingView';

/** The drags of the gizmo. Each is one entry in the history, and the level is built again only as it ends. */

/** A surface this near to the ground is the ground. */
const GROUND_SLACK_M = 0.15;
const STEPS = { scale: 0.05, liftM: 0.25 };

export const pointerAt = ({ x, y }: Point): PointerAt => ({ clientX: x, clientY: y });

const stepped = (value: number, step: number): number =>
  useHandStore.getState().snapsToGrid ? roundTo(value, step) : value;

export function snapped({ x, y }: Point): Point {
  const { gridM } = currentProject().metrics;
  return { x: stepped(x, gridM), y: stepped(y, gridM) };
}

/** How far a record reaches back from its foot, against a way on the map. */
function reachAgainst(way: Point, record: Placed): number {
  const { outline } = bulkOf({ ...thingOfRecord(record, currentProject()), x: 0, z: 0 });
  return Math.max(...outline.map((corner) => -dot(corner, way)));
}

/** The fields that stand a record where the pointer has landed: on the ground, on whatever lies over that, or against an object's side. */
export function standingOn(
  landing: Landing,
  record: Placed,
  isFixed = false,
): Pick<Placed, 'x' | 'y' | 'bubble' | 'storey' | 'lift'> {
  const { x, z: y, outward } = landing;
  const under = outward ? moved({ x, y }, outward, reachAgainst(outward, record)) : { x, y };
  const home = homeAt(snapped(under), landing.storey, isFixed);
  const liftM = landing.isSteep ? 0 : landing.y - (footholdOf({ ...under, ...home })?.y ?? landing.y);
  return { ...snapped(under), ...home, lift: Math.abs(liftM) < GROUND_SLACK_M ? 0 : liftM };
}

/** What is in hand during a drag: the records as they were, and the thing that the gizmo stands on. */
export interface Grip {
  view: ThingView;
  taken: Taken[];
  pivot: Pick<Thing, 'x' | 'y' | 'z' | 'storey'>;
}

function drag(
  press: PointerEvent,
  label: string,
  { taken }: Grip,
  changesAt: (nowPx: Point, pressedPx: Point) => ((record: Placed) => PlacedChanges) | undefined,
): void {
  // A camera that followed the level would move the land under the pointer.
  releaseCamera();
  const editAt = (nowPx: Point, pressedPx: Point): Edit | undefined => {
    const changesOf = changesAt(nowPx, pressedPx);
    return changesOf && changeThings(taken, changesOf);
  };
  dragEdit(press, label, editAt, undefined, { defersWork: true });
}

/** Along an axis of the map, or else over the ground. */
export function dragToMove(press: PointerEvent, grip: Grip, axis?: keyof Point): void {
  const { view, taken, pivot } = grip;
  const [origin, through] = [{ x: pivot.x, y: pivot.z }, new Set(taken.map(({ record }) => elementOfPlaced(record)))];
  const heightsM = new Map(taken.map(({ record }) => [record, footholdOf(record)?.y ?? 0]));
  const { left, top } = press.currentTarget.closest('.viewport-stage')?.getBoundingClientRect() ?? { left: 0, top: 0 };
  const footPx = moved(view.pixelOf(pivot, pivot.storey) ?? ORIGIN, { x: left, y: top }, 1);
  drag(press, 'Move', grip, (nowPx, pressedPx) => {
    const { snapsToGround } = useHandStore.getState();
    // It is the foot that follows the ground, wherever the thing was taken hold of.
    const pointer = pointerAt(moved(footPx, offsetOf(pressedPx, nowPx), 1));
    const landing = snapsToGround && !axis && taken.length === 1 ? view.landingAt(pointer, through) : undefined;
    if (landing) return (record) => standingOn(landing, record, record.bubble === undefined);
    const onLevel = view.onLevelOf(pointer, pivot, pivot.storey);
    if (!onLevel) return undefined;
    const shift = offsetOf(origin, axis ? { ...origin, [axis]: snapped(onLevel)[axis] } : snapped(onLevel));
    return (record) => {
      const place = moved(record, shift, 1);
      const home = homeAt(place, footholdOf(record)?.storey, record.bubble === undefined);
      const groundM = footholdOf({ ...place, ...home })?.y ?? 0;
      return { ...place, ...home, lift: snapsToGround ? record.lift : (heightsM.get(record) ?? 0) - groundM };
    };
  });
}

export function dragToLift(press: PointerEvent, grip: Grip, pxPerM: number): void {
  drag(press, 'Raise', grip, (nowPx, pressedPx) => ({ lift }) => {
    const liftM = stepped(lift + (pressedPx.y - nowPx.y) / pxPerM, STEPS.liftM);
    return { lift: useHandStore.getState().snapsToGround && Math.abs(liftM) < GROUND_SLACK_M ? 0 : liftM };
  });
}

/** From the pivot to the pointer, now and as the drag began. */
function armsOf({ view, pivot }: Grip, ...pixels: Point[]): Point[] | undefined {
  const places = pixels.flatMap((pixel) => view.onLevelOf(pointerAt(pixel), pivot, pivot.storey) ?? []);
  return places.length < pixels.length ? undefined : places.map((place) => offsetOf({ x: pivot.x, y: pivot.z }, place));
}

export function dragToTurn(press: PointerEvent, grip: Grip): void {
  const { turn } = grip.taken[0].record;
  drag(press, 'Turn', grip, (nowPx, pressedPx) => {
    const [now, pressed] = armsOf(grip, nowPx, pressedPx) ?? [];
    const byDeg = now && (360 * (angleOf(pressed) - angleOf(now))) / TAU;
    return now && turnedAbout(middleOfThings(grip.taken), stepped(Math.round(turn + byDeg), TURN_STEP_DEG) - turn);
  });
}

export function dragToScale(press: PointerEvent, grip: Grip): void {
  drag(press, 'Scale', grip, (nowPx, pressedPx) => {
    const [now, pressed] = armsOf(grip, nowPx, pressedPx) ?? [];
    const factor =
      now && Math.max(STEPS.scale, roundTo(distance(ORIGIN, now) / distance(ORIGIN, pressed), STEPS.scale));
    return now && scaledAbout(middleOfThings(grip.taken), factor);
  });
}

/** One of the later points of a path. */
export function dragPathPoint(press: PointerEvent, grip: Grip, at: number): void {
  drag(press, 'Move a point', grip, (nowPx) => {
    const landing = grip.view.landingAt(pointerAt(nowPx));
    return (
      landing &&
      ((record) => {
        const { x, y } = offsetOf(record, snapped({ x: landing.x, y: landing.z }));
        return 'points' in record ? { points: record.points.with(at, [x, y]) } : {};
      })
    );
  });
}
