import { useEffect, useRef, useState, type ReactElement } from 'react';
import { boxOf, cornersOf, distance, inBox, moved, offsetOf, type Box, type Point } from '../../../shared/geometry';
import { kindOf } from '../../../shared/graph';
import { isPlacedKind } from '../../../shared/project';
import { isMadeName, traitsOf, type Thing } from '../../../shared/scene';
import { everyThing } from '../../elements/things';
import { notify } from '../../store/noticeStore';
import { select, selectedElements } from '../../store/selectionStore';
import { CLICK_SLOP_PX } from '../MarkerLabel';
import { useViewportStore } from '../viewportStore';
import { pathOfPixels } from './figures';
import { pointerAt } from './handling';
import type { ThingView } from './thingView';

/** More would make each move of the gizmo slow. */
const MOST_SELECTED = 500;

const isStrewnOrSown = ({ isStrewn, role, model }: Thing): boolean =>
  isStrewn || (role === 'decoration' && !isMadeName(model) && traitsOf(model).isSoft === true);

/** Those whose feet are in a box of the pane. Trees and crops stand all round the rest, so they count only where nothing else does. */
function thingsWithin(view: ThingView, box: Box, corner: Point): Thing[] {
  const { showsLabels } = useViewportStore.getState();
  const within = everyThing().filter((thing) => {
    // To delete a gate is to unlock its route, which is not done in passing.
    if (thing.role === 'gate') return false;
    // Entities are drawn only with the labels.
    if (thing.role === 'entity' && !showsLabels) return false;
    const foot = view.pixelOf(thing, thing.storey);
    if (!foot || !inBox(box, foot.x, foot.y)) return false;
    // Indoors, it may be under the floor that is seen there.
    return thing.storey === undefined || view.storeyAt(pointerAt(moved(foot, corner, 1))) === thing.storey;
  });
  const chief = within.filter((thing) => !isStrewnOrSown(thing));
  return chief.length > 0 ? chief : within;
}

function addToSelection(things: readonly Thing[]): void {
  if (things.length > MOST_SELECTED)
    return notify({
      severity: 'warning',
      title: `That box holds ${things.length} things, and the most is ${MOST_SELECTED}. Draw a smaller one, or clear trees with the brush.`,
    });
  // The bubble that was clicked to get here would be moved or deleted along with them.
  const kept = selectedElements().filter((element) => isPlacedKind(kindOf(element)));
  if (things.length > 0) select([...kept, ...things.map(({ element }) => element)]);
}

/** A drag with Shift draws a box, where a plain one would turn the camera. */
export function BoxSelection({ view }: { view: ThingView }): ReactElement {
  const layer = useRef<SVGGElement>(null);
  const [box, setBox] = useState<Box>();

  useEffect(() => {
    const stage = layer.current?.closest<HTMLElement>('.viewport-stage');
    if (!stage) return;
    const life = new AbortController();
    let drag: { corner: Point; from: Point } | undefined;
    const boxTo = ({ clientX: x, clientY: y }: PointerEvent): Box | undefined => {
      const to = drag && offsetOf(drag.corner, { x, y });
      return drag && to && distance(drag.from, to) > CLICK_SLOP_PX ? boxOf([drag.from, to]) : undefined;
    };
    const end = (): void => setBox((drag = undefined));
    const press = (event: PointerEvent): void => {
      if (!event.shiftKey || event.button !== 0 || !(event.target instanceof HTMLCanvasElement)) return;
      event.stopPropagation();
      const corner = stage.getBoundingClientRect();
      drag = { corner, from: offsetOf(corner, { x: event.clientX, y: event.clientY }) };
    };
    const release = (event: PointerEvent): void => {
      const drawn = boxTo(event);
      if (drag && drawn) addToSelection(thingsWithin(view, drawn, drag.corner));
      end();
    };
    const options = { signal: life.signal, capture: true };
    stage.addEventListener('pointerdown', press, options);
    window.addEventListener('pointermove', (event) => drag && setBox(boxTo(event)), options);
    window.addEventListener('pointerup', release, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options);
    return () => life.abort();
  }, [view]);

  return <g ref={layer}>{box && <path className="marquee" d={`${pathOfPixels(cornersOf(box))}Z`} />}</g>;
}
