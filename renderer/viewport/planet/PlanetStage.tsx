import {
  useCallback,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { vectorAt } from '../../../shared/geometry/sphere/sphere';
import { wayBetween } from '../../../shared/planet/tiles/travel';
import { useSelectionStore } from '../../store/selectionStore';
import { askAboutTile } from '../../store/tileStore';
import { measureTo, useToolStore } from '../../store/toolStore';
import { useWorldStore } from '../../store/worldStore';
import { litElements } from '../litElements';
import { CLICK_SLOP_PX, selectByClick } from '../MarkerLabel';
import { PaneNote } from '../PaneNote';
import type { Work } from '../work';
import { JourneyCard, LegendCard, TileCard } from './cards';
import { HeadingHandle } from './HeadingHandle';
import { cased, type Stroke } from './look/Lines';
import { OVERLAYS, overlayShown } from './overlays/overlays';
import type { PlanetPane } from './PlanetPane';
import { showsDeposits } from './PlanetScene';
import { usePlanetStore } from './planetStore';
import { spotOf, type PlanetTiles } from './PlanetTiles';
import { markStrokes, wayStrokes } from './strokes';
import { TownMarkers } from './TownMarkers';

const MARK_COLORS = { selected: '#ffffff', lit: '#ffc857', journey: '#ff7ad9' };
const ZOOM_PER_WHEEL_PX = 0.002;

/** All that lies over the canvas: it takes the pointer, and tells the pane what to show. */
export function PlanetStage({ pane, survey }: { pane: PlanetPane; survey: PlanetTiles }): ReactElement {
  const { overlay: wanted, isMap } = usePlanetStore();
  const measured = useToolStore(({ tool, ends }) => (tool === 'measure' ? ends : undefined));
  const selected = useSelectionStore((state) => state.selected);
  useSelectionStore((state) => state.highlighted);
  useWorldStore((state) => state.scrubbed);
  const [pointedTile, setPointedTile] = useState<{ survey: PlanetTiles; tile: number }>();
  const [, followCamera] = useReducer((count: number) => count + 1, 0);
  const press = useRef<{ x: number; y: number; isDrag: boolean }>(undefined);
  const { planet, probe } = survey;
  const overlay = overlayShown(wanted, survey);
  const { legend } = OVERLAYS[planet.columns.resource && showsDeposits(overlay, pane.camera) ? 'resources' : overlay];
  const lit = litElements().join('\n');

  const ends = useMemo(
    () => (planet.columns.travel ? measured?.map((place) => probe.tileAt(place)) : undefined),
    [measured, planet, probe],
  );
  const journey = useMemo(
    () => (ends?.length === 2 ? wayBetween(planet, ends[0], ends[1]) : undefined),
    [ends, planet],
  );
  const marksOf = useCallback(
    function* (): Work<Stroke[]> {
      const dots = ends?.map((tile): Stroke => ({
        spots: [spotOf(planet, tile)],
        color: MARK_COLORS.journey,
        widthPx: 8,
      }));
      return [
        ...(yield* markStrokes(survey, lit ? lit.split('\n') : [], MARK_COLORS.lit)),
        ...(yield* markStrokes(survey, [...selected], MARK_COLORS.selected)),
        ...cased([...wayStrokes(planet, journey?.nodes ?? [], 2.4, MARK_COLORS.journey), ...(dots ?? [])]),
      ];
    },
    [survey, planet, lit, selected, ends, journey],
  );

  useEffect(() => pane.show({ survey, overlay, marksOf, isMap }), [pane, survey, overlay, marksOf, isMap]);
  useEffect(() => pane.onCameraMove(followCamera), [pane]);

  function move(event: PointerEvent): void {
    const held = press.current;
    if (held && (held.isDrag || Math.hypot(event.clientX - held.x, event.clientY - held.y) > CLICK_SLOP_PX)) {
      pane.moveCamera((camera) => camera.drag(event.clientX - held.x, event.clientY - held.y));
      press.current = { x: event.clientX, y: event.clientY, isDrag: true };
    }
    const tile = press.current?.isDrag ? undefined : pane.tileUnder(event, survey);
    setPointedTile(tile === undefined ? undefined : { survey, tile });
  }

  function release(event: PointerEvent): void {
    const wasClick = press.current?.isDrag === false && event.button === 0;
    const tile = pane.tileUnder(event, survey);
    press.current = undefined;
    if (!wasClick) return;
    if (!ends) {
      const among = overlay === 'regions' ? survey.owners : survey.plates;
      selectByClick(tile === undefined ? undefined : among[planet.owner[tile]]?.id, event);
      if (tile !== undefined) askAboutTile(vectorAt(planet.sites, tile));
    } else if (tile !== undefined) measureTo(vectorAt(planet.sites, tile));
  }

  return (
    <>
      <div
        className="planet-surface"
        data-land
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = { x: event.clientX, y: event.clientY, isDrag: false };
        }}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => (press.current = undefined)}
        onPointerLeave={() => setPointedTile(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => pane.zoomAt(event, Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX))}
      />
      <TownMarkers survey={survey} camera={pane.camera} />
      {selected.size === 1 && <HeadingHandle plate={survey.graph.node([...selected][0])} pane={pane} />}
      <PaneNote />
      <LegendCard legend={legend?.(survey)} />
      <div className="planet-readings">
        {ends && <JourneyCard planet={planet} endCount={ends.length} journey={journey} />}
        {pointedTile?.survey === survey && <TileCard survey={survey} tile={pointedTile.tile} />}
      </div>
    </>
  );
}
