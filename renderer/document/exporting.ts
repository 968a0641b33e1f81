import { create } from 'zustand';
import type { ExportOptions, WorldFormat } from '../../shared/formats/exportWorld';
import { currentHost, type HostFile } from '../host/host';
import { useDocumentStore } from '../store/documentStore';
import { useFlowStore } from '../store/growthStore';
import { attempt, notify, whileBusy } from '../store/noticeStore';
import { useProjectStore } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';
import { exportCurrentWorld } from '../worker/worldClient';

export interface Export {
  /** Such as "the world as GLB". */
  what: string;
  ending: string;
  isOfLand?: boolean;
  make: () => Promise<Uint8Array>;
}

/** The last export of this project, and where it went. */
export const useExportStore = create<{ last: (Export & { file: HostFile }) | undefined }>(() => ({ last: undefined }));

useProjectStore.subscribe((now, before) => {
  if (now.loadCount !== before.loadCount) useExportStore.setState({ last: undefined });
});

export async function runExport(chosen: Export, known?: HostFile): Promise<void> {
  // Another project may be opened while this one's file is being made.
  const name = `${useDocumentStore.getState().name}.${chosen.ending}`;
  const { loadCount } = useProjectStore.getState();
  await attempt(`Could not export ${chosen.what}.`, async () => {
    const [host, bytes] = [currentHost(), await whileBusy(`Exporting ${chosen.what}…`, chosen.make())];
    const extension = chosen.ending.slice(chosen.ending.lastIndexOf('.') + 1);
    if (known) await host.exportAgain(known, bytes);
    const file =
      known ?? (await host.exportFile(name, { name: extension.toUpperCase(), extensions: [extension] }, bytes));
    if (!file) return;
    const isStillOpen = loadCount === useProjectStore.getState().loadCount;
    if (isStillOpen) useExportStore.setState({ last: { ...chosen, file } });
    const title = `Exported ${chosen.what} to ${file.name}`;
    if (chosen.isOfLand && isStillOpen && useWorldStore.getState().report?.promise === 'broken')
      notify({ severity: 'warning', title: `${title}, but the land does not match the sketch.` });
    else notify({ severity: 'success', title: `${title}.` });
  });
}

export const ofWorld = (what: string, format: WorldFormat, options?: ExportOptions): Export => ({
  what,
  ending: format,
  isOfLand: true,
  make: () => exportCurrentWorld(format, options),
});

const PNG_WIDTH_PX = 2400;

async function pngOf(svg: string): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = PNG_WIDTH_PX / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

export const ofDiagram = (name: string, ending: 'svg' | 'png' | 'dot' | 'mmd'): Export => ({
  what: `the diagram as ${name}`,
  ending,
  async make() {
    const { DIAGRAM_WRITERS } = await import('../../shared/formats/exportDiagram');
    const text = DIAGRAM_WRITERS[ending === 'png' ? 'svg' : ending].write(useFlowStore.getState().shown);
    return ending === 'png' ? pngOf(text) : new TextEncoder().encode(text);
  },
});
