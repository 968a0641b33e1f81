import { useRef, type MouseEvent, type ReactElement } from 'react';
import { hasLand, type Project } from '../../shared/project';
import { levelThrough } from '../elements/gateways';
import { goToLevel } from '../elements/levels';
import { useProjectStore } from '../store/projectStore';
import { selectedElements } from '../store/selectionStore';
import { askAboutTile } from '../store/tileStore';
import { measureTo, useToolStore } from '../store/toolStore';
import { useWorldStore } from '../store/worldStore';
import { shownSurfaceOf } from '../surfaces/currentSurface';
import { CommandButton } from '../ui/CommandButton';
import { useLoaded } from '../ui/useLoaded';
import { Brushes } from './brush/Brushes';
import { LEVEL_PANE } from './level/levelPane';
import { CLICK_SLOP_PX, MarkerLabel, selectByClick } from './MarkerLabel';
import { PaneNote } from './PaneNote';
import type { SurfacePane, SurfaceView } from './surfaceView';
import { usePane } from './usePane';
import { BetweenWalks } from './walk/EditorWalk';
import { useWalkStore } from './walk/walkStore';
import './viewport.css';

function PaneOf<View extends SurfaceView>({ record }: { record: SurfacePane<View> }): ReactElement {
  const { surface, label, Bar, buttons, Controls } = record;
  const { root, mount, view, labels, isBusy, trouble } = usePane(record);
  const press = useRef<MouseEvent>(undefined);
  const hasPicture = useWorldStore(({ frame }) => frame !== undefined) && labels !== undefined;
  const hasFailed = useWorldStore(({ failure }) => failure !== undefined);
  const isWalking = useWalkStore(({ trip }) => trip !== undefined);
  const isOfLand = useProjectStore(({ project }) => hasLand(project));
  const tool = useToolStore((state) => state.tool);

  function pick(event: MouseEvent): void {
    const { clientX, clientY } = press.current ?? event;
    const wasDrag = Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_SLOP_PX;
    if (!view || wasDrag) return;
    const { element, place } = view.pick(event);
    if (!tool) {
      selectByClick(element, event);
      askAboutTile(place);
    } else if (tool === 'measure' && place) measureTo(place);
  }

  return (
    <section ref={root} className={`pane viewport ${surface}`} aria-label={label} data-testid="viewport">
      <header className="pane-bar">
        {view && (
          <>
            <Bar />
            <div>
              {buttons.map((id) => (
                <CommandButton key={id} id={id} />
              ))}
            </div>
          </>
        )}
      </header>
      <div className="viewport-stage" data-tool={tool} onDoubleClick={goThroughGateway}>
        <div
          ref={mount}
          className="viewport-canvas"
          data-land
          onPointerDownCapture={(event) => (press.current = event)}
          onClick={pick}
        />
        {view && hasPicture && !trouble && (
          <>
            {labels.map((each) => (
              <MarkerLabel key={each.key ?? each.element} label={each} view={view} />
            ))}
            <Controls view={view} labels={labels} />
            {!isWalking && isOfLand && <Brushes surface={surface} view={view} />}
          </>
        )}
        {!trouble && !hasPicture && (
          <p>{hasFailed ? 'The land could not be built. The list of problems says why.' : 'Growing the land…'}</p>
        )}
        <BetweenWalks />
        <PaneNote isBusy={isBusy && hasPicture} />
        {trouble && <p role="alert">{trouble}</p>}
      </div>
    </section>
  );
}

const loadPlanetPane = (): Promise<typeof import('./planet/planetPane')> => import('./planet/planetPane');

function PlanetPane(): ReactElement {
  const record = useLoaded(loadPlanetPane);
  if (record) return <PaneOf record={record} />;
  return (
    <section className="pane viewport">
      <header className="pane-bar" />
      <div className="viewport-stage">
        <p>Growing the land…</p>
      </div>
    </section>
  );
}

/** The first click has selected it. */
function goThroughGateway({ target }: MouseEvent): void {
  const [element, other] = selectedElements();
  const isOnThing = target instanceof Element && target.closest('.things, [data-land]') !== null;
  const level = element && !other && isOnThing && !useToolStore.getState().tool ? levelThrough(element) : undefined;
  if (level !== undefined) void goToLevel(level);
}

const PANES: Record<Project['surface'], ReactElement> = {
  flat: <PaneOf record={LEVEL_PANE} />,
  planet: <PlanetPane />,
};

export default function Viewport(): ReactElement {
  return PANES[useWorldStore(shownSurfaceOf)];
}
