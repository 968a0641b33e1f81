import {
  boxesMeet,
  boxOf,
  distanceToSegment,
  grown,
  inBox,
  moved,
  segmentCrossing,
  type Box,
} from '../../shared/geometry/plane';
import { SpatialIndex } from '../../shared/geometry/spatialIndex';
import type { Disc } from './curve';
import { boxAt, GAP_PX, gapBetween, LABEL_SIDES, type Label, type Leg, type Spot } from './labels';

export interface Obstacles {
  discs: readonly Disc[];
  legs: readonly Leg[];
  /** Locks, keys and the like. */
  marks?: readonly Box[];
}

const BIN_PX = 120;
/** A disc that is nearer than this to a name seems to have some claim on it, the more so if it is right over or under it. */
const CLAIM_PX = { aside: 12, inColumn: 22 };
/** A leader that ends this near to a line looks like part of it. */
const ALONG_LINE_PX = 4;
/** On the scale of a spot's own `cost`. A leader settles some of a claim. */
const COSTS = { line: 5, claim: 9, claimWithLeader: 5, leaderOnLine: 3, leftOut: 100 };
/** A label that has done this badly asks a neighbour to move over. */
const POOR_COST = 3;

interface Choice {
  spot: Spot;
  box: Box;
  leader: Leg | undefined;
  /** With all that stands still counted in. It is worked out when first asked for. */
  cost: number | undefined;
}

interface Seeker {
  label: Label;
  choices: Choice[];
  /** Around all its choices. */
  reach: Box;
  near: Required<Obstacles> | undefined;
  rivals: Seeker[] | undefined;
  taken: Choice | undefined;
}

function seekerOf(label: Label, zoom: number): Seeker {
  const reach = boxOf(label.spots);
  const choices = label.spots.map((spot): Choice => {
    const box = boxAt(spot, label.widthPx, zoom, label.heightPx);
    reach.minX = Math.min(reach.minX, box.minX);
    reach.minY = Math.min(reach.minY, box.minY);
    reach.maxX = Math.max(reach.maxX, box.maxX);
    reach.maxY = Math.max(reach.maxY, box.maxY);
    const leader: Leg | undefined = spot.leaderPx
      ? [spot, moved(spot, LABEL_SIDES[spot.side], spot.leaderPx / zoom)]
      : undefined;
    return { spot, box, leader, cost: undefined };
  });
  return { label, choices, reach, near: undefined, rivals: undefined, taken: undefined };
}

function strikes(box: Box, [from, to]: Leg): boolean {
  const { minX, minY, maxX, maxY } = box;
  if (Math.max(from.x, to.x) < minX || Math.min(from.x, to.x) > maxX) return false;
  if (Math.max(from.y, to.y) < minY || Math.min(from.y, to.y) > maxY) return false;
  return (
    inBox(box, to.x, to.y) ||
    segmentCrossing(from, to, { x: minX, y: minY }, { x: maxX, y: maxY }) !== undefined ||
    segmentCrossing(from, to, { x: minX, y: maxY }, { x: maxX, y: minY }) !== undefined
  );
}

const meets = ({ box, leader }: Choice, other: Box): boolean =>
  boxesMeet(box, other) || (leader !== undefined && strikes(other, leader));

const blocks = ({ taken }: Seeker, choice: Choice): boolean =>
  taken !== undefined && (meets(choice, taken.box) || meets(taken, choice.box));

const tangles = ([foot, tip]: Leg, [from, to]: Leg, zoom: number): boolean =>
  distanceToSegment(from, to, tip.x, tip.y) * zoom < ALONG_LINE_PX ||
  segmentCrossing(foot, tip, from, to) !== undefined;

/** It is infinite where the label would cover a disc or a mark, or be nearer to another disc than to its own. */
function costAmong(near: Required<Obstacles>, { owner, shunsLines }: Label, choice: Choice, zoom: number): number {
  const { spot, box, leader } = choice;
  let cost = spot.cost ?? 0;
  for (const disc of near.discs) {
    if (disc === owner) continue;
    const gapPx = gapBetween(box, disc) * zoom;
    if (gapPx < (owner && !leader ? GAP_PX : 0)) return Infinity;
    if (leader && distanceToSegment(leader[0], leader[1], disc.x, disc.y) < disc.radius) return Infinity;
    // A name that is centred on its own disc is not so easily taken for another's.
    const isInColumn = LABEL_SIDES[spot.side].x !== 0 && disc.x > box.minX && disc.x < box.maxX;
    const claimPx = isInColumn ? CLAIM_PX.inColumn : CLAIM_PX.aside;
    if (owner && gapPx < claimPx)
      cost += ((leader ? COSTS.claimWithLeader : COSTS.claim) * (claimPx - gapPx)) / (claimPx - GAP_PX);
  }
  if (near.marks.some((mark) => meets(choice, mark))) return Infinity;
  for (const leg of near.legs) {
    if (strikes(box, leg)) cost += shunsLines ? Infinity : COSTS.line;
    else if (leader && tangles(leader, leg, zoom)) cost += COSTS.leaderOnLine;
  }
  return cost;
}

/**
 * Gives each label in turn its best spot that covers no disc, no mark and no other label. Those that do badly may then
 * move one neighbour, if the two are better off together. A label that still has no spot is left out.
 */
export function placeLabels(
  labels: readonly Label[],
  { discs, legs, marks = [] }: Obstacles,
  zoom: number,
): Map<string, Spot> {
  const binM = Math.max(BIN_PX, BIN_PX / zoom);
  const seekers = labels.filter(({ spots }) => spots.length > 0).map((label) => seekerOf(label, zoom));
  const nearSeekers = new SpatialIndex(seekers, ({ reach }) => reach, binM);
  const nearDiscs = new SpatialIndex(discs, (disc) => boxOf([disc], disc.radius), binM);
  const nearLegs = new SpatialIndex(legs, (leg) => boxOf(leg), binM);
  const nearMarks = new SpatialIndex(marks, (mark) => mark, binM);

  function costOf(seeker: Seeker, choice: Choice | undefined): number {
    if (!choice) return COSTS.leftOut;
    seeker.near ??= {
      discs: nearDiscs.within(grown(seeker.reach, CLAIM_PX.inColumn / zoom)),
      legs: nearLegs.within(seeker.reach),
      marks: nearMarks.within(seeker.reach),
    };
    return (choice.cost ??= costAmong(seeker.near, seeker.label, choice, zoom));
  }

  const rivalsOf = (seeker: Seeker): Seeker[] =>
    (seeker.rivals ??= nearSeekers.within(seeker.reach).filter((other) => other !== seeker));

  function bestFreeFor(seeker: Seeker): Choice | undefined {
    let best: Choice | undefined;
    for (const choice of seeker.choices) {
      const toBeat = costOf(seeker, best);
      if ((choice.spot.cost ?? 0) >= toBeat) break;
      if (costOf(seeker, choice) < toBeat && !rivalsOf(seeker).some((rival) => blocks(rival, choice))) best = choice;
    }
    return best;
  }

  function bargain(seeker: Seeker): void {
    for (const choice of seeker.choices) {
      if ((choice.spot.cost ?? 0) >= costOf(seeker, seeker.taken)) break;
      const gain = costOf(seeker, seeker.taken) - costOf(seeker, choice);
      if (gain <= 0) continue;
      const [rival, another] = rivalsOf(seeker).filter((each) => blocks(each, choice));
      if (another) continue;
      const before = seeker.taken;
      seeker.taken = choice;
      if (!rival) continue;
      const instead = bestFreeFor(rival);
      if (instead && costOf(rival, instead) - costOf(rival, rival.taken) < gain) rival.taken = instead;
      else seeker.taken = before;
    }
  }

  for (const seeker of seekers) seeker.taken = bestFreeFor(seeker);
  for (const seeker of seekers) if (costOf(seeker, seeker.taken) >= POOR_COST) bargain(seeker);
  return new Map(seekers.flatMap(({ label, taken }) => (taken ? [[label.id, taken.spot]] : [])));
}
