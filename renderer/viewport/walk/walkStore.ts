import { create } from 'zustand';
import { Playtest } from '../../../shared/play';
import { giveLandTheRoom, restoreLayout, setPanelOpen } from '../../store/layoutStore';
import { currentProject } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import { takeTool } from '../../store/toolStore';
import { closeWorkbench } from '../../store/workbenchStore';
import { goToStep } from '../../store/worldStore';
import { currentPlayLevel } from '../../worker/worldClient';
import { Walk } from './Walk';

export const useWalkStore = create<{ walk: Walk | undefined }>(() => ({ walk: undefined }));

useWalkStore.subscribe(({ walk }) => (walk ? giveLandTheRoom() : restoreLayout()));

export const isWalking = (): boolean => useWalkStore.getState().walk !== undefined;
export const stopWalking = (): void => useWalkStore.setState({ walk: undefined });

export async function startWalking(): Promise<void> {
  const [project, from] = [currentProject(), selectedElements().at(0)];
  closeWorkbench();
  setPanelOpen('land', true);
  const level = await currentPlayLevel();
  if (currentProject() !== project) return;
  takeTool(undefined);
  goToStep(Infinity);
  useWalkStore.setState({ walk: new Walk(new Playtest(level, from)) });
}
