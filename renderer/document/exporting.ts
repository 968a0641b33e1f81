import { create } from 'zustand';
import {
  canExport,
  loadExportDiagram,
  TILED_TILESET,
  type ExportOptions,
  type WorldFormat,
} from '../../shared/formats';
import { nameOfRecord } from '../../shared/project';
import { fileStemOf } from '../../shared/text';
import { currentHost, type ExportTarget, type FileFilter } from '../host/host';
import { UNTITLED, useDocumentStore } from '../store/documentStore';
import { useFlowStore } from '../store/growthStore';
import { attempt, notify } from '../store/noticeStore';
import { currentCampaign, currentLevel, currentProject, useProjectStore } from '../store/projectStore';
import { exportCurrentWorld, type Watch } from '../worker/worldClient';
import type { Exported } from '../worker/worldService';

export interface Export {
  /** Such as "the world as GLB". */
  what: string;
  ending: string;
  /** Of a file that must have this name, and not the project's. */
  fileName?: string;
  /** What must still be done with the file. */
  advice?: string;
  /** What the project must allow. */
  needs?: Parameters<typeof canExport>[1];
  make: (watch: Watch) => Promise<Exported>;
}

/** What is private or slow to make, and is exported only on request. */
export type Extra = 'notes' | 'spoilers' | 'navmesh';

interface ExportState {
  /** A request is not saved, and lasts until another project is opened. */
  included: Pick<ExportOptions, Extra>;
  /** The last export of this project, and where it went. */
  last: { chosen: Export; target: ExportTarget } | undefined;
  /** `done` is a share of the work, where the format's writer tells it. */
  running: { what: string; done?: number; cancel: () => void } | undefined;
}

export const useExportStore = create<ExportState>(() => ({ included: {}, last: undefined, running: undefined }));

useProjectStore.subscribe((now, before) => {
  if (now.projectsOpened !== before.projectsOpened) useExportStore.setState({ included: {} });
  if (now.levelsShown !== before.levelsShown) useExportStore.setState({ last: undefined });
});

export const mayExport = ({ needs }: Export): boolean =>
  useExportStore.getState().running === undefined && (!needs || canExport(currentProject(), needs));

/** A project that has no name yet is called after its start and its goal. */
function nameOfProject(): string {
  const { name } = useDocumentStore.getState();
  if (name !== UNTITLED) return name;
  const { bubbles } = currentCampaign();
  const start = bubbles.find(({ kind }) => kind === 'start');
  const goal = bubbles.find(({ kind, team }) => kind === 'goal' && (!team || team === start?.team));
  return start && goal ? `${nameOfRecord(start)} to ${nameOfRecord(goal)}` : 'Level';
}

/** Resolves to the warnings, or to nothing if the designer cancels. */
async function makeAndWrite({ what, make }: Export, target: ExportTarget): Promise<readonly string[] | undefined> {
  const stop = new AbortController();
  const onProgress = (done?: number): void =>
    useExportStore.setState({ running: { what, done, cancel: () => stop.abort() } });
  onProgress();
  try {
    const { bytes, warnings } = await make({ signal: stop.signal, onProgress });
    stop.signal.throwIfAborted();
    await target.write(bytes);
    return warnings;
  } catch (error) {
    await target.abandon?.().catch(() => undefined);
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    stop.abort();
    useExportStore.setState({ running: undefined });
  }
}

export async function runExport(chosen: Export, known?: ExportTarget): Promise<void> {
  const { name } = useDocumentStore.getState();
  const stems = [name === UNTITLED ? fileStemOf(nameOfProject()) : name, fileStemOf(currentLevel())];
  const stem = stems.filter(Boolean).join('-');
  const { what, ending, fileName = `${stem}.${ending}` } = chosen;
  const extension = ending.slice(ending.lastIndexOf('.') + 1);
  const filter = { name: extension.toUpperCase(), extensions: [extension] };
  const { levelsShown } = useProjectStore.getState();
  await attempt(`Could not export ${what}.`, async () => {
    const target = known ?? (await currentHost().chooseExport(fileName, filter));
    const warnings = target && (await makeAndWrite(chosen, target));
    if (!warnings) return;
    // Another project may have been opened while this one's file was being made.
    if (levelsShown === useProjectStore.getState().levelsShown) useExportStore.setState({ last: { chosen, target } });
    const details = [...warnings, ...(chosen.advice && !known ? [chosen.advice] : [])];
    const severity = details.length > 0 ? 'warning' : 'success';
    notify({ severity, title: `Exported ${what} to ${target.name}.`, details });
  });
}

/** For a text that is ready. Resolves to whether it was written. */
export async function exportText(suggestedName: string, filter: FileFilter, text: string): Promise<boolean> {
  const target = await currentHost().chooseExport(suggestedName, filter);
  await target?.write(new TextEncoder().encode(text));
  return target !== null;
}

export const ofWorld = (what: string, format: WorldFormat, options: ExportOptions = {}): Export => ({
  what,
  ending: format,
  needs: options.blockout ? 'blockout' : format,
  make(watch) {
    const title = currentProject().nesting?.label || nameOfProject();
    return exportCurrentWorld(format, { title, ...options, ...useExportStore.getState().included }, watch);
  },
});

export const TILED_MAP: Export = {
  ...ofWorld('the Tiled map', 'tmj'),
  advice: `Tiled needs ${TILED_TILESET.fileName} in the same folder. If it is not there yet, export the Tiled tileset too.`,
};

/** An export may write only the one file that was chosen, so a Tiled map's picture is an export of its own. */
export const TILESET_OF_TILED: Export = {
  what: 'the tileset',
  ending: 'png',
  fileName: TILED_TILESET.fileName,
  make: async () => ({ bytes: await TILED_TILESET.write(), warnings: [] }),
};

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

/** Only a browser has the fonts to draw it. */
export const NAMED_MAP_AS_PNG: Export = {
  what: 'the map with names as PNG',
  ending: 'named.png',
  async make(watch) {
    const { bytes, warnings } = await ofWorld('', 'map.svg').make(watch);
    return { bytes: await pngOf(new TextDecoder().decode(bytes)), warnings };
  },
};

export const ofDiagram = (name: string, ending: 'svg' | 'png' | 'dot' | 'mmd'): Export => ({
  what: `the diagram as ${name}`,
  ending,
  async make() {
    const { DIAGRAM_WRITERS } = await loadExportDiagram();
    const { write, warningsOf } = DIAGRAM_WRITERS[ending === 'png' ? 'svg' : ending];
    const { shown } = useFlowStore.getState();
    const bytes = ending === 'png' ? await pngOf(write(shown)) : new TextEncoder().encode(write(shown));
    return { bytes, warnings: warningsOf?.(shown) ?? [] };
  },
});
