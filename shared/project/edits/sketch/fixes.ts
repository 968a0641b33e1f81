import { current } from 'immer';
import { carriedBends, enlargeAround } from '../../../geometry/enlarge';
import type { Point } from '../../../geometry/plane';
import type { Fix, LandPositions } from '../../problem';
import type { Edit } from '../../schema';
import { changeFields, together } from '../change';
import { putBubbles, tidyCoordinate } from './move';

/** What Make room multiplies distances by. */
const ROOMIER = 1.4;

const place =
  ({ centres, waypoints }: LandPositions): Edit =>
  (draft) => {
    putBubbles(new Map(centres))(draft);
    const bends = new Map(waypoints);
    for (const route of draft.routes) {
      const points = bends.get(route.id);
      if (points) route.waypoints = points.map(({ x, y }) => [tidyCoordinate(x), tidyCoordinate(y)]);
    }
  };

const spreadAround =
  (crowd: readonly string[]): Edit =>
  (draft) => {
    const { bubbles, routes } = current(draft);
    const spots = new Map(bubbles.map(({ id, x = 0, y = 0 }) => [id, { id, x, y }]));
    const places = enlargeAround([...spots.values()], ({ id }) => (crowd.includes(id) ? ROOMIER : 1));
    const waypoints = routes.flatMap((route): LandPositions['waypoints'] => {
      const [from, to] = [spots.get(route.from), spots.get(route.to)];
      if (!from || !to || route.waypoints.length === 0) return [];
      const bends = route.waypoints.map(([x, y]): Point => ({ x, y }));
      return [[route.id, carriedBends(bends, from, to, places)]];
    });
    place({ centres: [...places].map(([{ id }, centre]) => [id, centre]), waypoints })(draft);
  };

export function editOfFix(fix: Fix): { label: string; edit: Edit } {
  switch (fix.kind) {
    case 'accept-moves':
      return { label: `Accept the ${fix.placement.centres.length > 1 ? 'moves' : 'move'}`, edit: place(fix.placement) };
    case 'accept-height':
      return { label: 'Accept the height', edit: changeFields('bubbles', [fix.bubble], { height: fix.heightM }) };
    case 'make-room':
      return { label: 'Make room', edit: together(place(fix.placement), spreadAround(fix.bubbles)) };
    case 'make-link':
      return { label: 'Make it a link', edit: changeFields('routes', [fix.route], { link: 'cave' }) };
    case 'drop-form':
      return { label: 'Accept it as built', edit: changeFields('routes', [fix.route], { form: undefined }) };
  }
}
