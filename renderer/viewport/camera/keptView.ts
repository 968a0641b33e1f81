import { useProjectStore } from '../../store/projectStore';
import type { Atlas } from '../atlas/Atlas';
import type { Shot } from '../viewportStore';
import type { Pose } from './CameraRig';

/** It is kept here because it outlives the pane, which may be closed and opened again. */
export interface View {
  pose?: Pose;
  /** A shot of the whole level, which is taken again when the pane changes shape, until the camera is moved by hand. */
  standingShot: Shot | undefined;
  /** Until the designer has pointed the camera, the standing shot is also taken again of each new picture. */
  followsLevel: boolean;
  framed?: Atlas;
  /** What is opened takes up other room than the whole. */
  framedAs?: string;
  isAtEyeLevel?: boolean;
}

let view: View | undefined;
let isRestoring = false;

export function releaseCamera(): void {
  if (view) view = { ...view, standingShot: undefined, isAtEyeLevel: false };
}

/** From the eye-level shot until the camera is next moved. */
export const isAtEyeLevel = (): boolean => view?.isAtEyeLevel === true;

export const keptPose = (): Pose | undefined => view?.pose;

/** Of the open project's levels, but for the one in view. */
const views = new Map<string, View>();

useProjectStore.subscribe((now, before) => {
  if (now.levelsShown === before.levelsShown) return;
  if (now.projectsOpened !== before.projectsOpened) views.clear();
  else if (view) views.set(before.level, { ...view, framed: undefined });
  view = views.get(now.level);
  isRestoring = true;
});

/** A level that has not been in view before begins with a fresh one. */
export const currentView = (): View => (view ??= { standingShot: 'threeQuarter', followsLevel: true });

/** The pose that a level was left in, once only after it has come back into view. */
export function poseToReturnTo(): Pose | undefined {
  const pose = isRestoring ? view?.pose : undefined;
  isRestoring = false;
  return pose;
}
