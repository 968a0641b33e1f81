import { useProjectStore } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import type { Atlas } from '../atlas/Atlas';
import type { Section } from '../storeys/section';
import { useViewportStore, type Shot } from '../viewportStore';
import type { CameraRig, Pose } from './CameraRig';
import { poseFor } from './shots';

/** It is kept here because it outlives the pane, which may be closed and opened again. */
interface View {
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

export function restoreCamera(rig: CameraRig): void {
  if (view?.pose) rig.pose = view.pose;
}

export function releaseCamera(): void {
  if (view) view = { ...view, standingShot: undefined, isAtEyeLevel: false };
}

/** From the eye-level shot until the camera is next moved. */
export const isAtEyeLevel = (): boolean => view?.isAtEyeLevel === true;

/** Takes the shot that is due, if any. Once the designer has pointed the camera, an edit moves nothing. */
export function aimCamera(rig: CameraRig, atlas: Atlas, section: Section | undefined, aspect: number): void {
  const { wantedShot } = useViewportStore.getState();
  const { loadCount } = useProjectStore.getState();
  if (view?.loadCount !== loadCount) view = { loadCount, standingShot: 'threeQuarter', followsLevel: true };

  const framing = section && `${section.gapM} ${section.showsOutdoors}`;
  const isStale =
    aspect !== rig.camera.aspect || framing !== view.framedAs || (view.followsLevel && view.framed !== atlas);
  const shot = wantedShot ?? (isStale ? view.standingShot : undefined);
  rig.camera.aspect = aspect;
  if (shot) rig.pose = poseFor(shot, atlas, section, selectedElements(), rig);
  if (wantedShot) view.isAtEyeLevel = wantedShot === 'eyeLevel';
  rig.settle(isAtEyeLevel());

  view.pose = rig.pose;
  view.framed = atlas;
  view.framedAs = framing;
  if (!wantedShot) return;
  view.followsLevel = false;
  view.standingShot = wantedShot === 'selection' || wantedShot === 'eyeLevel' ? undefined : wantedShot;
  useViewportStore.setState({ wantedShot: undefined });
}
