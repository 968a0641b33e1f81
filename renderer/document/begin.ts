import { currentHost } from '../host/host';
import { openDialog, useDialogStore } from '../store/dialogStore';
import { useLayoutStore } from '../store/layoutStore';
import { attempt } from '../store/noticeStore';
import { currentProject } from '../store/projectStore';
import { openFromSystem } from './files';
import { offerJournals, orphanedJournals } from './journal';

/** Takes up a file that the system has sent, or work that a crash has left. With neither, opens the start screen. */
export async function begin(): Promise<void> {
  const example = currentProject();
  const [wasSentFile, journals = []] = await Promise.all([
    currentHost().onOpenedBySystem((opened) => void openFromSystem(opened)),
    attempt('Work that a crash may have left could not be looked for.', orphanedJournals),
  ]);
  if (journals.length > 0) return void offerJournals(journals);
  const isUnderWay = wasSentFile || currentProject() !== example || useDialogStore.getState().dialog;
  if (!isUnderWay && useLayoutStore.getState().showsStartScreen) openDialog({ kind: 'start' });
}
