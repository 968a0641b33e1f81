import { discOf } from '../../shared/drawing';
import { boxOf, direction, distance, moved, ORIGIN, selfCrossingOf, type Point } from '../../shared/geometry';
import { LIMITS, setOutline } from '../../shared/project';
import { bubbleInHand } from '../elements/outlines';
import { notify } from '../store/noticeStore';
import { useOutlineStore, type OutlineState } from '../store/outlineStore';
import { commit } from '../store/projectStore';
import { isInHand, takeTool } from '../store/toolStore';
import { pxPerMetreAt, type MapView } from './mapView';
import { snappedAmong, stepAt } from './snapping';

/** Drawing an outline, corner by corner. Both panes listen, and share what has been drawn. */

/** A click this near to the first corner closes the outline. */
const CLOSING_PX = 9;
const CLICK_SLOP_PX = 6;
/** What shows the map, as opposed to a control that lies over it. */
const MAP = '.react-flow__renderer, [data-land]';

const { getState, setState } = useOutlineStore;

/** Toward the pointer, and as far as has been typed. */
export function nextCornerOf({ corners, aim, typed }: OutlineState): Point | undefined {
  const [last, lengthM] = [corners.at(-1), Number(typed)];
  return last && aim && lengthM > 0 ? moved(last, direction(last, aim), lengthM) : aim;
}

function finish(): void {
  const [{ corners }, bubble] = [getState(), bubbleInHand()];
  if (!bubble || corners.length < LIMITS.outlineCorners.least) return;
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const fault = selfCrossingOf(corners)
    ? 'That outline would cross itself.'
    : Math.max(maxX - minX, maxY - minY) > LIMITS.offsetM.most &&
      `An outline can be at most ${LIMITS.offsetM.most} m across.`;
  if (fault) return notify({ severity: 'warning', title: fault, details: ['Backspace takes back the last corner.'] });
  commit('Draw outline', setOutline(bubble.id, corners));
  takeTool(undefined);
}

function addCorner(): void {
  const [{ corners }, next] = [getState(), nextCornerOf(getState())];
  const isAt = (corner: Point | undefined): boolean => !!corner && !!next && distance(corner, next) < 0.01;
  setState({ typed: '' });
  if (isAt(corners.at(0))) finish();
  else if (next && !isAt(corners.at(-1)) && corners.length < LIMITS.outlineCorners.most)
    setState({ corners: [...corners, next] });
}

function aimAt(view: MapView, { clientX: x, clientY: y }: MouseEvent): void {
  const [{ corners }, place, bubble] = [getState(), view.placeAt({ x, y }), bubbleInHand()];
  if (!place || !bubble) return setState({ aim: undefined });
  const isClosing = corners.length > 2 && distance(corners[0], place) * pxPerMetreAt(view, place) < CLOSING_PX;
  setState({
    aim: isClosing ? corners[0] : snappedAmong(view, place, stepAt(view, discOf(bubble)), corners.toReversed()),
  });
}

function takeKey(press: KeyboardEvent): void {
  if (
    press.defaultPrevented ||
    (press.target instanceof Element && press.target.closest('input, textarea, [role=dialog], [role=menu]'))
  )
    return;
  const [{ corners, typed }, { key }, isCommand] = [getState(), press, press.ctrlKey || press.metaKey];
  if (key === 'Enter') (typed ? addCorner : finish)();
  else if (key === 'Escape' && typed) setState({ typed: '' });
  else if (key === 'Backspace' || key === 'Delete' || (isCommand && key === 'z'))
    setState(typed ? { typed: typed.slice(0, -1) } : { corners: corners.slice(0, -1) });
  else if (!isCommand && /^[\d.,]$/.test(key))
    setState({ typed: corners.length > 0 ? typed + key.replace(',', '.') : '' });
  else return;
  press.preventDefault();
  press.stopPropagation();
}

/** Takes the left button and some keys before a pane or a shortcut can. Returns what stops that. */
export function listenForCorners(pane: Element, currentView: () => MapView): () => void {
  const life = new AbortController();
  const options = { signal: life.signal, capture: true };
  const isOnMap = ({ target }: Event): boolean =>
    target instanceof Element && pane.contains(target) && target.closest(MAP) !== null;
  let pressedPx = ORIGIN;
  const take = (type: 'pointerdown' | 'mousedown' | 'click' | 'dblclick', act?: (event: MouseEvent) => void): void =>
    window.addEventListener(
      type,
      (event) => {
        if (event.button !== 0 || !isOnMap(event)) return;
        event.stopPropagation();
        act?.(event);
      },
      options,
    );
  take('pointerdown', ({ clientX: x, clientY: y }) => {
    pressedPx = { x, y };
    currentView().holdStill?.();
  });
  take('mousedown');
  take('click', (click) => {
    if (distance(pressedPx, { x: click.clientX, y: click.clientY }) > CLICK_SLOP_PX) return;
    aimAt(currentView(), click);
    addCorner();
    if (!isInHand('outline')) swallowSecondClick();
  });
  take('dblclick', finish);
  window.addEventListener('pointermove', (event) => isOnMap(event) && aimAt(currentView(), event), options);
  window.addEventListener('keydown', takeKey, options);
  return () => life.abort();
}

/** A double click on the first corner has closed the outline by its first half. Its second would remove that corner. */
function swallowSecondClick(): void {
  const life = new AbortController();
  const swallow = (event: MouseEvent): void => (event.detail > 1 ? event.stopPropagation() : life.abort());
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    window.addEventListener(type, swallow, { signal: life.signal, capture: true });
}
