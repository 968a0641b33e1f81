import { currentHost } from '../host/host';
import { openDialog, useDialogStore } from '../store/dialogStore';
import { useLayoutStore } from '../store/layoutStore';
import { currentProject } from '../store/projectStore';
import { openFromSystem } from './files';
import { offerJournals } from './journal';

/** Takes up a file that the system has sent, or work that a crash has left. With neither, shows the start screen. */
export async function begin(): Promise<void> {
  const example = currentProject();
  const [wasSentFile] = await Promise.all([
    currentHost().onOpenedBySystem((opened) => void openFromSystem(opened)),
    offerJournals(),
  ]);
  const { dialog, question } = useDialogStore.getState();
  const isUnderWay = wasSentFile || currentProject() !== example || dialog || question;
  if (!isUnderWay && useLayoutStore.getState().showsStartScreen) openDialog({ kind: 'start' });
}
