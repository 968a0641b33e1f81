import { selectedElements } from '../../store/selectionStore';
import type { Atlas } from '../atlas/Atlas';
import type { Section } from '../storeys/section';
import { useViewportStore } from '../viewportStore';
import type { CameraRig } from './CameraRig';
import { currentView, isAtEyeLevel, keptPose, poseToReturnTo } from './keptView';
import { poseFor } from './shots';

export function restoreCamera(rig: CameraRig): void {
  const pose = keptPose();
  if (pose) rig.pose = pose;
}

/** Takes the shot that is due, if any. Once the designer has pointed the camera, an edit moves nothing. */
export function aimCamera(rig: CameraRig, atlas: Atlas, section: Section | undefined, aspect: number): void {
  const { wantedShot } = useViewportStore.getState();
  const [view, pose] = [currentView(), poseToReturnTo()];
  if (pose) rig.pose = pose;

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
  view.standingShot = ['selection', 'plan', 'eyeLevel'].includes(wantedShot) ? undefined : wantedShot;
  useViewportStore.setState({ wantedShot: undefined });
}
