import type { ReactElement } from 'react';
import { outlineOf, type Bubble } from '../../shared/project';
import { useToolStore } from '../store/toolStore';
import { passUnder } from '../ui/passUnder';
import type { MapView } from './mapView';
import { NewOutline } from './NewOutline';
import { OutlineHandles } from './OutlineHandles';
import './outlining.css';

/** What lies over a pane while a bubble is selected: its outline's handles, or the outline that it is being given. */
export function Outlining({ view, bubble }: { view: MapView; bubble: Bubble }): ReactElement {
  const tool = useToolStore((state) => state.tool);
  const outline = outlineOf(bubble);
  return (
    <div className="outlining" data-drawing={tool === 'outline'} onWheel={passUnder}>
      {tool === 'outline' && <NewOutline view={view} bubble={bubble} />}
      {!tool && outline && <OutlineHandles key={bubble.id} view={view} bubble={bubble} outline={outline} />}
    </div>
  );
}
