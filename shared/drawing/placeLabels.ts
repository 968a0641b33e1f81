import { boxOfDiscs, gapBetween, type Disc } from '../geometry/discs';
import {
  boxAround,
  boxesMeet,
  boxOf,
  distance,
  distanceToSegment,
  grown,
  inBox,
  segmentCrossing,
  type Box,
  type Segment,
} from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';

/** Finds room for labels: on the canvas, over the 3D pane and on the map with names. */

/** A place that a label could take. */
export interface LabelBox {
  box: Box;
  /** How much worse it is than the best, before anything is in its way. */
  cost: number;
  /** A thin line from what is labelled to the box. */
  leader?: Segment;
}

export interface Label<Each extends LabelBox> {
  boxes: readonly Each[];
  /** The disc that it names, if it could be taken for the name of another. */
  owner?: Disc;
  /** Of lying over a line, if that is not the usual. With Infinity, it would rather be left out. */
  lineCost?: number;
  /** Where there is no room, it goes where it hides the least. */
  isRequired?: boolean;
}

export interface Obstacles {
  discs?: readonly Disc[];
  lines?: readonly Segment[];
  /** Locks, keys and the like. */
  marks?: readonly Box[];
}

/** Between a label and what it stands by. */
export const GAP_PX = 3;

const BIN_PX = 120;
/** A disc that is nearer than this to a name seems to have some claim on it, the more so if it is right over or under it. */
const CLAIM_PX = { aside: 12, inColumn: 22 };
/** A leader that ends this near to a line looks like part of it. */
const ALONG_LINE_PX = 4;
/** On the scale of a box's own `cost`. A leader settles some of a claim. */
const COSTS = { line: 5, claim: 9, claimWithLeader: 5, leaderOnLine: 3, leftOut: 100 };
/** To hide more lines than this is no worse. */
const MOST_LINES_HIDDEN = 3;
/** A label that has done this badly asks a neighbour to move over. */
const POOR_COST = 3;

interface Seeker<Each extends LabelBox> {
  label: Label<Each>;
  /** Around all its boxes. */
  reach: Box;
  /** With all that stands still counted in. Like the next two, they are worked out when first asked for. */
  costs: Map<Each, number>;
  near: Required<Obstacles> | undefined;
  rivals: Seeker<Each>[] | undefined;
  taken: Each | undefined;
}

function seekerOf<Each extends LabelBox>(label: Label<Each>): Seeker<Each> {
  const reach = boxAround(label.boxes.map(({ box, leader }) => (leader ? boxAround([box, boxOf(leader)]) : box)));
  return { label, reach, costs: new Map(), near: undefined, rivals: undefined, taken: undefined };
}

/** An index whose bins suit things of a label's size. */
export const indexAtZoom = <Item>(
  items: readonly Item[],
  boxOfItem: (item: Item) => Box,
  zoom: number,
): SpatialIndex<Item> => new SpatialIndex(items, boxOfItem, Math.max(BIN_PX, BIN_PX / zoom));

function strikes(box: Box, [from, to]: Segment): boolean {
  const { minX, minY, maxX, maxY } = box;
  if (Math.max(from.x, to.x) < minX || Math.min(from.x, to.x) > maxX) return false;
  if (Math.max(from.y, to.y) < minY || Math.min(from.y, to.y) > maxY) return false;
  return (
    inBox(box, to.x, to.y) ||
    segmentCrossing(from, to, { x: minX, y: minY }, { x: maxX, y: maxY }) !== undefined ||
    segmentCrossing(from, to, { x: minX, y: maxY }, { x: maxX, y: minY }) !== undefined
  );
}

const meets = ({ box, leader }: LabelBox, other: Box): boolean =>
  boxesMeet(box, other) || (leader !== undefined && strikes(other, leader));

const blocks = (taken: LabelBox | undefined, wanted: LabelBox): boolean =>
  taken !== undefined && (meets(wanted, taken.box) || meets(taken, wanted.box));

const tangles = ([foot, tip]: Segment, [from, to]: Segment, zoom: number): boolean =>
  distanceToSegment(from, to, tip.x, tip.y) * zoom < ALONG_LINE_PX ||
  segmentCrossing(foot, tip, from, to) !== undefined;

export const sharedArea = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX)) *
  Math.max(0, Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY));

/** It is infinite where the label would cover a disc or a mark, or be nearer to another disc than to its own. */
function costAmong(near: Required<Obstacles>, label: Label<LabelBox>, wanted: LabelBox, zoom: number): number {
  const { owner, lineCost = COSTS.line } = label;
  const { box, leader } = wanted;
  const spans = ({ x }: Disc): boolean => x > box.minX && x < box.maxX;
  let { cost } = wanted;
  for (const disc of near.discs) {
    if (disc === owner) continue;
    const gapPx = gapBetween(box, disc) * zoom;
    if (gapPx < (owner && !leader ? GAP_PX : 0)) return Infinity;
    // The leader of a bubble that lies within another has no other way out.
    const isAround = owner !== undefined && distance(owner, disc) < disc.radius;
    if (leader && !isAround && distanceToSegment(leader[0], leader[1], disc.x, disc.y) < disc.radius) return Infinity;
    // A name that is centred on its own disc is not so easily taken for another's.
    const claimPx = owner && !spans(owner) && spans(disc) ? CLAIM_PX.inColumn : CLAIM_PX.aside;
    if (owner && gapPx < claimPx)
      cost += ((leader ? COSTS.claimWithLeader : COSTS.claim) * (claimPx - gapPx)) / (claimPx - GAP_PX);
  }
  if (near.marks.some((mark) => meets(wanted, mark))) return Infinity;
  let hidden = 0;
  for (const line of near.lines) {
    if (strikes(box, line)) cost += ++hidden > MOST_LINES_HIDDEN ? 0 : lineCost;
    else if (leader && tangles(leader, line, zoom)) cost += Math.min(lineCost, COSTS.leaderOnLine);
  }
  return cost;
}

/**
 * Gives each label in turn its best box that covers no disc, no mark and no other label. Those that do badly may then
 * move one neighbour, if the two are better off together. `zoom` is the pixels in one unit of the boxes.
 */
export function placeLabels<Each extends LabelBox>(
  labels: readonly Label<Each>[],
  { discs = [], lines = [], marks = [] }: Obstacles,
  zoom = 1,
): (Each | undefined)[] {
  const seekers = labels.map(seekerOf);
  const nearSeekers = indexAtZoom(seekers, ({ reach }) => reach, zoom);
  const nearDiscs = indexAtZoom(discs, (disc) => boxOfDiscs([disc]), zoom);
  const nearLines = indexAtZoom(lines, (line) => boxOf(line), zoom);
  const nearMarks = indexAtZoom(marks, (mark) => mark, zoom);

  const obstaclesOf = (seeker: Seeker<Each>): Required<Obstacles> =>
    (seeker.near ??= {
      discs: nearDiscs.within(grown(seeker.reach, CLAIM_PX.inColumn / zoom)),
      lines: nearLines.within(seeker.reach),
      marks: nearMarks.within(seeker.reach),
    });

  const rivalsOf = (seeker: Seeker<Each>): Seeker<Each>[] =>
    (seeker.rivals ??= nearSeekers.within(seeker.reach).filter((other) => other !== seeker));

  function costOf(seeker: Seeker<Each>, wanted: Each | undefined): number {
    if (!wanted) return COSTS.leftOut;
    const cost = seeker.costs.get(wanted) ?? costAmong(obstaclesOf(seeker), seeker.label, wanted, zoom);
    seeker.costs.set(wanted, cost);
    return cost;
  }

  function bestFreeFor(seeker: Seeker<Each>): Each | undefined {
    let [best, toBeat]: [Each | undefined, number] = [undefined, COSTS.leftOut];
    for (const wanted of seeker.label.boxes) {
      if (wanted.cost >= toBeat || costOf(seeker, wanted) >= toBeat) continue;
      if (!rivalsOf(seeker).some(({ taken }) => blocks(taken, wanted)))
        [best, toBeat] = [wanted, costOf(seeker, wanted)];
    }
    return best;
  }

  function bargain(seeker: Seeker<Each>): void {
    for (const wanted of seeker.label.boxes) {
      const before = seeker.taken;
      if (wanted.cost >= costOf(seeker, before)) continue;
      const gain = costOf(seeker, before) - costOf(seeker, wanted);
      if (gain <= 0) continue;
      const [rival, another] = rivalsOf(seeker).filter(({ taken }) => blocks(taken, wanted));
      if (another) continue;
      seeker.taken = wanted;
      if (!rival) continue;
      const instead = bestFreeFor(rival);
      if (instead && costOf(rival, instead) - costOf(rival, rival.taken) < gain) rival.taken = instead;
      else seeker.taken = before;
    }
  }

  function leastHidingFor(seeker: Seeker<Each>): Each | undefined {
    const [near, { boxes, owner }] = [obstaclesOf(seeker), seeker.label];
    const others = [
      ...near.discs.flatMap((disc) => (disc === owner ? [] : boxOfDiscs([disc]))),
      ...near.marks,
      ...rivalsOf(seeker).flatMap(({ taken }) => taken?.box ?? []),
    ];
    const costs = boxes.map(({ box, cost }) =>
      others.reduce((sum, other) => sum + sharedArea(box, other) * zoom * zoom, cost),
    );
    return boxes.at(costs.indexOf(Math.min(...costs)));
  }

  for (const seeker of seekers) seeker.taken = bestFreeFor(seeker);
  for (const seeker of seekers) if (costOf(seeker, seeker.taken) >= POOR_COST) bargain(seeker);
  for (const seeker of seekers) if (seeker.label.isRequired) seeker.taken ??= leastHidingFor(seeker);
  return seekers.map(({ taken }) => taken);
}
