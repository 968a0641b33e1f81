import { runOf } from '../../shared/analysis';
import { readTrace } from '../../shared/formats';
import type { PickedFile } from '../../shared/host';
import { loadDecodeText } from '../../shared/text';
import { currentHost } from '../host/host';
import { showOverlay, useAnalysisStore } from '../store/analysisStore';
import { showView } from '../store/canvasStore';
import { setPanelOpen } from '../store/layoutStore';

/** A browser numbers a second download, as in `level.trace (1).json`. */
export const isTraceName = (name: string): boolean => /\.trace\b[^.]*\.json$/i.test(name);

export async function showTrace({ name, bytes }: PickedFile): Promise<void> {
  const { decodeText } = await loadDecodeText();
  const trace = readTrace(decodeText(bytes, name), name);
  useAnalysisStore.setState({ traced: { name, layout: trace.layout, run: runOf(trace) } });
  setPanelOpen('canvas', true);
  showView('flow');
  showOverlay('trace');
}

export async function openTrace(): Promise<void> {
  const picked = await currentHost().importFile({ name: 'Traces of runs', extensions: ['json'] });
  if (picked) await showTrace(picked);
}
