import type { Atlas } from '../atlas/Atlas';
import type { Shot } from '../viewportStore';
import type { Pose } from './CameraRig';

/** It is kept here because it outlives the pane, which may be closed and opened again. */
export interface View {
  loadCount: number;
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

export function releaseCamera(): void {
  if (view) view = { ...view, standingShot: undefined, isAtEyeLevel: false };
}

/** From the eye-level shot until the camera is next moved. */
export const isAtEyeLevel = (): boolean => view?.isAtEyeLevel === true;

export const keptPose = (): Pose | undefined => view?.pose;

/** Another project begins with a fresh one. */
export function viewOfProject(loadCount: number): View {
  if (view?.loadCount !== loadCount) view = { loadCount, standingShot: 'threeQuarter', followsLevel: true };
  return view;
}
