import type { IconNode } from 'lucide';
import type { Route } from '../project/schema';
import type { BUILT_FORMS, ObstacleKind } from '../vocabulary/words';
import type { LineSpan } from './lines';

export interface FormMark {
  name: string;
  icon: IconNode;
}

const mark = (name: string, d: string): FormMark => ({ name, icon: [['path', { d }]] });

/** How a route of a built space shows what it is. */
export const FORM_MARKS = {
  door: mark('Door', 'M3 21h18M6 21V3h12v18M14 12v1'),
  arch: mark('Arch', 'M2 21h3V11a7 7 0 0 1 14 0v10h3'),
  corridor: mark('Corridor', 'M2 7h20M2 17h20'),
  stairs: mark('Stairs', 'M1 22h7v-7h7V8h7V1'),
  spiral: mark('Spiral stairs', 'M12 13a2.5 2.5 0 0 0-5 0 5.5 5.5 0 0 0 11 0v-2A8 8 0 0 0 3 7'),
  ramp: mark('Ramp', 'M2 19L22 7v12z'),
  bridge: mark('Bridge', 'M2 7h20M4 20a8 8 0 0 1 16 0'),
  tunnel: mark('Tunnel', 'M3 21v-9a9 9 0 0 1 18 0v9zM12 21v-7'),
  drop: mark('Drop', 'M1 4h7v18M17 4v17m-5-5 5 5 5-5'),
  ladder: mark('Ladder', 'M6 1v22M18 1v22M6 6h12M6 12h12M6 18h12'),
  lift: mark('Lift', 'M6 9l6-6 6 6zM6 15l6 6 6-6z'),
} satisfies Record<(typeof BUILT_FORMS)[number] | 'ladder' | 'lift', FormMark>;

/** In storeys, from its first bubble to its second. */
export const riseOf = ({ from, to }: Pick<LineSpan, 'from' | 'to'>): number => (to.storey ?? 0) - (from.storey ?? 0);

/** The form that was chosen for a built route. One that changes storey shows how, whatever was chosen. */
export function formMarkOf(span: LineSpan<Route>): FormMark | undefined {
  const { element, from, to } = span;
  if (from.storey === undefined && to.storey === undefined) return undefined;
  const chosen = element.link ?? element.form;
  const own = Object.entries(FORM_MARKS).find(([form]) => form === chosen)?.[1];
  // The land climbs to a door by itself.
  if (element.link || riseOf(span) === 0 || from.storey === undefined || to.storey === undefined) return own;
  if (chosen === 'spiral' || chosen === 'ramp' || chosen === 'drop') return own;
  return !chosen && element.oneWay && riseOf(span) < 0 ? FORM_MARKS.drop : FORM_MARKS.stairs;
}

/** How a route that an ability passes shows what stands on it, in place of a lock. */
export const OBSTACLE_MARKS: Record<ObstacleKind, FormMark> = {
  ledge: mark('Ledge', 'M1 22h12V9h10M6 17V3M2 7l4-4 4 4'),
  gap: mark('Gap', 'M1 15h6v8M23 15h-6v8M4 10q8-13 16 0'),
  water: mark('Water', 'M1 8q2.75-4 5.5 0T12 8t5.5 0T23 8M1 17q2.75-4 5.5 0t5.5 0 5.5 0 5.5 0'),
  anchor: mark('Anchor', 'M3 2h18M12 2v9a5.5 5.5 0 1 0 .01 0'),
};
