import { create } from 'zustand';
import { Playthrough } from '../../../shared/play';
import { goToLevel } from '../../elements/levels';
import { giveLandTheRoom, restoreLayout, setPanelOpen, useLayoutStore } from '../../store/layoutStore';
import { messageOf, notify } from '../../store/noticeStore';
import { currentLevel, currentProject, useProjectStore } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import { takeTool } from '../../store/toolStore';
import { closeWorkbench } from '../../store/workbenchStore';
import { goToStep, useWorldStore } from '../../store/worldStore';
import { currentPlayLevel, itineraryFrom } from '../../worker/worldClient';
import { Trip, type TripPart } from './Trip';

export const useWalkStore = create<TripPart & { trip?: Trip }>(() => ({}));

useWalkStore.subscribe(({ trip }, before) => trip !== before.trip && (trip ? giveLandTheRoom() : restoreLayout()));

export const isWalking = (): boolean => useWalkStore.getState().walk !== undefined;
export const isPlaying = (): boolean => useWalkStore.getState().trip !== undefined;

export function stopWalking(): void {
  useWalkStore.getState().trip?.end();
  useWalkStore.setState({}, true);
}

// A play ends when what is shown is no longer what is played.
useProjectStore.subscribe(({ campaign, level }, before) => {
  const { trip } = useWalkStore.getState();
  if (trip && (campaign !== before.campaign || (level !== before.level && level !== trip.playthrough.level)))
    stopWalking();
});
useLayoutStore.subscribe(({ open }) => isPlaying() && !open.land && stopWalking());
useWorldStore.subscribe(({ scrubbed }) => isPlaying() && scrubbed && stopWalking());

export async function startWalking(): Promise<void> {
  const [project, from] = [currentProject(), selectedElements().at(0)];
  closeWorkbench();
  setPanelOpen('land', true);
  const playthrough = new Playthrough(await itineraryFrom(currentLevel()), from);
  if (currentProject() !== project) return;
  takeTool(undefined);
  goToStep(Infinity);
  const load = async (level: string): ReturnType<typeof currentPlayLevel> => {
    await goToLevel(level);
    return currentPlayLevel();
  };
  const show = (part: TripPart): void => useWalkStore.setState({ trip, ...part }, true);
  const trip = new Trip(playthrough, { load, show }, (error) => {
    stopWalking();
    notify({ severity: 'error', title: 'The level cannot be walked.', details: [messageOf(error)] });
  });
  await trip.arrive();
}
