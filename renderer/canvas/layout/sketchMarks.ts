import { boxesMeet, boxOf, offsetOf, type Box, type Point } from '../../../shared/geometry/plane';
import { SpatialIndex } from '../../../shared/geometry/spatialIndex';
import type { Bubble, Project } from '../../../shared/project/schema';
import { curveThrough, pointAlong, rimToRim, type Disc } from '../curve';
import { boxAt, covers, LABEL_SIDES, type Leg, type Size } from '../labels';
import { ZOOM_STEP } from '../useLabelView';
import { arePillsOnRims, PILL_PX, PILL_SIDE, pillPointOf, type Pills } from './pills';
import { BADGE_GAP_PX, BADGE_PX, hasCaption, MARK_ALONG, sizeOfCaption, zoomForWords } from './routeCaption';
import { bowsOf, discOf, idOfBubble, idOfLine, stopsOf } from './sketchElements';

/** The radius on the screen from which a bubble shows its badges. */
export const BADGES_SHOWN_PX = 6;
/** Where a bubble's badges stand, in radii. */
export const SHOULDER = { x: 0.75, y: -0.5 };
/** From there they are lifted clear of its icon, or of an overlay's pill. */
const LIFT_PX = { overIcon: 9, overPill: 14 };

const BIN_PX = 120;
const ONE_BADGE: Size = { widthPx: BADGE_PX, heightPx: BADGE_PX };
const NO_NUDGE: Point = { x: 0, y: 0 };
const NUDGES_PX = [4, 8, 13].flatMap((outPx) =>
  Object.values(LABEL_SIDES).map(({ x, y }) => ({ x: x * outPx, y: y * outPx })),
);

/** What is drawn on the sketch besides its discs and names. */
export interface SketchMarks {
  legs: Leg[];
  /** Around each lock, badge and pill. */
  marks: Box[];
  liftPx: number;
  /** The bubbles whose badges are on the left, and pin on the right. */
  mirrored: Set<string>;
  pillNudges: Map<string, Point>;
}

function boxAbout({ x, y }: Point, { widthPx, heightPx }: Size, zoom: number, nudgePx = NO_NUDGE): Box {
  return {
    minX: x + (nudgePx.x - widthPx / 2) / zoom,
    maxX: x + (nudgePx.x + widthPx / 2) / zoom,
    minY: y + (nudgePx.y - heightPx / 2) / zoom,
    maxY: y + (nudgePx.y + heightPx / 2) / zoom,
  };
}

/** Moves a route's pill off its caption. It goes across the route, since a short one has no room along it. */
function pastCaption({ widthPx, heightPx }: Size, line: readonly Point[]): Point {
  if (heightPx === 0) return NO_NUDGE;
  const { x, y } = offsetOf(line[0], line[line.length - 1]);
  return Math.abs(y) > Math.abs(x)
    ? { x: -(widthPx + PILL_PX.repeats.widthPx) / 2 - BADGE_GAP_PX, y: 0 }
    : { x: 0, y: (heightPx + PILL_PX.repeats.heightPx) / 2 + BADGE_GAP_PX };
}

function alongLines(
  project: Project,
  pinned: ReadonlySet<unknown>,
  zoom: number,
  { onRoutes }: Pills,
): Pick<SketchMarks, 'legs' | 'marks' | 'pillNudges'> {
  const pillNudges = new Map<string, Point>();
  const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));
  const bows = bowsOf(project);
  const [legs, marks]: [Leg[], Box[]] = [[], []];
  for (const line of [...project.routes, ...project.sightlines]) {
    const [from, to] = [bubbles.get(line.from), bubbles.get(line.to)];
    if (!from || !to) continue;
    const route = 'oneWay' in line ? line : undefined;
    const stops = stopsOf({ from, to, bowM: bows.get(line) ?? 0 }, route?.waypoints);
    for (let at = 1; at < stops.length; at++) legs.push([stops[at - 1], stops[at]]);
    const id = idOfLine(line);
    if (route && !hasCaption(route) && !pinned.has(id) && !onRoutes?.has(id)) continue;
    const drawn = rimToRim(curveThrough(stops), discOf(from), discOf(to));
    const mark = (share: number, size: Size, nudgePx?: Point): void => {
      if (size.heightPx > 0) marks.push(boxAbout(pointAlong(drawn, share), size, zoom, nudgePx));
    };
    if (!route) {
      mark(MARK_ALONG.eye, ONE_BADGE);
      continue;
    }
    const caption = sizeOfCaption(route, drawn, zoom * ZOOM_STEP >= zoomForWords({ route, from, to }));
    mark(MARK_ALONG.caption, caption);
    if (pinned.has(id)) mark(MARK_ALONG.pin, ONE_BADGE);
    if (onRoutes?.has(id)) {
      pillNudges.set(id, pastCaption(caption, drawn));
      mark(MARK_ALONG.caption, PILL_PX.repeats, pillNudges.get(id));
    }
  }
  return { legs, marks, pillNudges };
}

/** A row of badges grows outward from the shoulder. `way` is 1 for the right one, and -1 for the left. */
function boxOnShoulder({ x, y, radius }: Disc, way: number, count: number, liftPx: number, zoom: number): Box {
  const widthPx = count * (BADGE_PX + BADGE_GAP_PX) - BADGE_GAP_PX;
  const shoulder = { x: x + way * SHOULDER.x * radius, y: y + SHOULDER.y * radius };
  const nudgePx = { x: (way * (widthPx - BADGE_PX)) / 2, y: -liftPx };
  return boxAbout(shoulder, { widthPx, heightPx: BADGE_PX }, zoom, nudgePx);
}

export const badgeCountOf = ({ grants, requires, team }: Bubble): number =>
  grants.length + Number(Boolean(requires)) + Number(Boolean(team));

/** Lines' marks cannot move, so badges keep off them, and then the pills of an overlay keep off both. */
export function marksOf(project: Project, zoom: number, pills: Pills = {}): SketchMarks {
  const pill = pills.onBubbles;
  const pinned = new Set(project.overrides.map(({ pin }) => pin));
  const { legs, marks, pillNudges } = alongLines(project, pinned, zoom, pills);
  const binM = Math.max(BIN_PX, BIN_PX / zoom);
  const onLines = new SpatialIndex([...marks], (mark) => mark, binM);
  const discs = new SpatialIndex(project.bubbles.map(discOf), (disc) => boxOf([disc], disc.radius), binM);

  const liftPx = pill ? LIFT_PX.overPill : LIFT_PX.overIcon;
  const mirrored = new Set<string>();
  project.bubbles.forEach((bubble, at) => {
    const [id, disc] = [idOfBubble(bubble), discs.items[at]];
    const count = bubble.radius * zoom * ZOOM_STEP >= BADGES_SHOWN_PX ? badgeCountOf(bubble) : 0;
    const isClear = (box: Box): boolean =>
      onLines.within(box).length === 0 && !discs.within(box).some((other) => other !== disc && covers(box, other));
    if (count > 0) {
      const [right, left] = [1, -1].map((way) => boxOnShoulder(disc, way, count, liftPx, zoom));
      if (!isClear(right) && isClear(left)) mirrored.add(id);
      marks.push(mirrored.has(id) ? left : right);
    }
    if (pinned.has(id)) marks.push(boxOnShoulder(disc, mirrored.has(id) ? 1 : -1, 1, liftPx, zoom));
  });

  if (!pill) return { legs, marks, liftPx, mirrored, pillNudges };
  const badges = new SpatialIndex([...marks], (mark) => mark, binM);
  const isOnRim = arePillsOnRims(project.bubbles, zoom);
  for (const bubble of project.bubbles) {
    const { x, y } = pillPointOf(bubble, isOnRim);
    const boxWith = (nudgePx: Point): Box =>
      isOnRim
        ? boxAt(
            { x: x + nudgePx.x / zoom, y: y + nudgePx.y / zoom, side: PILL_SIDE },
            pill.widthPx,
            zoom,
            pill.heightPx,
          )
        : boxAbout({ x, y }, pill, zoom, nudgePx);
    const near = badges.around({ x, y }, (2 * pill.widthPx + pill.heightPx) / zoom);
    const isClear = (box: Box): boolean => !near.some((mark) => boxesMeet(box, mark));
    const nudgePx = isClear(boxWith(NO_NUDGE)) ? undefined : NUDGES_PX.find((each) => isClear(boxWith(each)));
    if (nudgePx) pillNudges.set(idOfBubble(bubble), nudgePx);
    marks.push(boxWith(nudgePx ?? NO_NUDGE));
  }
  return { legs, marks, liftPx, mirrored, pillNudges };
}
