import { ReactFlowProvider } from '@xyflow/react';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { CANVAS_OVERLAYS, showOverlay, useAnalysisStore, type Overlay } from '../store/analysisStore';
import { CANVAS_VIEWS, showView, useCanvasStore, type CanvasView } from '../store/canvasStore';
import { CommandButton } from '../ui/CommandButton';
import { Select } from '../ui/controls';
import { InTurn } from '../ui/InTurn';
import { TabList } from '../ui/TabList';
import { DerivedCanvas } from './derived/DerivedCanvas';
import { SketchCanvas } from './sketch/SketchCanvas';
import { StoreyStrip } from './StoreyStrip';
import './canvas.css';

function OverlayChoice(): ReactElement {
  const overlay = useAnalysisStore((analysis) => analysis.overlay);
  const options = (Object.keys(CANVAS_OVERLAYS) as Overlay[]).map((value) => ({
    value,
    label: CANVAS_OVERLAYS[value],
  }));
  return (
    <span className="compact">
      <Select label="Canvas overlay" value={overlay} options={options} onChange={showOverlay} />
    </span>
  );
}

export function CanvasPane(): ReactElement {
  const view = useCanvasStore((canvas) => canvas.view);
  return (
    <Tabs.Root className="pane" value={view} onValueChange={(value) => showView(value as CanvasView)}>
      <header className="pane-bar">
        <TabList label="Canvas view" tabs={CANVAS_VIEWS} />
        {view === 'flow' && <OverlayChoice />}
        <CommandButton id="canvas.zoomOut" />
        <CommandButton id="canvas.zoomIn" />
        <CommandButton id="canvas.fit" />
      </header>
      <Tabs.Content key={view} value={view} className="canvas" data-testid="canvas" tabIndex={-1}>
        <StoreyStrip />
        <ReactFlowProvider>
          <InTurn>{view === 'flow' ? <SketchCanvas /> : <DerivedCanvas view={view} />}</InTurn>
        </ReactFlowProvider>
      </Tabs.Content>
    </Tabs.Root>
  );
}
