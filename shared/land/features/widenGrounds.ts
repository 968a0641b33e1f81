import { fingerprint } from '../../cache/fingerprint';
import { boxOf, distance, moved, signedDistance } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { optional } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { CLAIMS, type Claim } from '../../placed/claimedGround';
import { counted } from '../../text/wording';
import { GROUNDS, keyed, type Ground } from '../shapes/features';
import { RAYS, roomAlongM, type Surrounds } from './groundOutline';
import { LEEWAY, postsAround, ROLL_AT_EDGE_M } from './growGrounds';

/** The floor that is left beyond something, where a ground has to grow for it. */
const BEYOND_M = 2.5;
/** How fast that bay falls back to each side. */
const FLARE = 0.8;

function widened(ground: Ground, claims: readonly Claim[], surrounds: Surrounds, mostM: number): Ground {
  const { key, ...shape } = ground;
  const radiiM = RAYS.map((ray, at) => {
    const wantedM = claims.map((claim) => {
      const outM = distance(ground, claim);
      const asideM = distance(moved(ground, ray, outM), claim);
      return outM + claim.radiusM + BEYOND_M - FLARE * Math.max(0, asideM - claim.radiusM);
    });
    return Math.max(ground.radiiM[at], Math.min(Math.max(...wantedM), mostM, roomAlongM(ray, surrounds)));
  });
  const outline = RAYS.map((ray, at) => moved(ground, ray, radiiM[at]));
  const posts = [
    ...postsAround(outline, ground.heightM + ROLL_AT_EDGE_M),
    ...(ground.mound ? ground.posts.slice(-1) : []),
  ];
  return keyed({ ...shape, radiiM, outline, posts, box: boxOf(outline) });
}

/** Another seed gives a ground another edge. This takes it out again round whatever was put on it, as far as there is room. */
export const widenGrounds = defineOperator({
  id: 'widen-grounds',
  reads: { claims: CLAIMS, land: optional({ grounds: GROUNDS, leeway: LEEWAY }) },
  writes: { grounds: GROUNDS },
  *run({ claims, land, memo }) {
    if (!land) return;
    const { grounds, leeway } = land;
    const byBubble = grouped(claims.map((claim) => [claim.bubble, claim] as const));
    const all = grounds.map((ground) => {
      const room = ground.isAnnex ? undefined : leeway.get(ground.bubble);
      const outside = (byBubble.get(ground.bubble) ?? []).filter(
        (claim) =>
          room &&
          distance(ground, claim) < room.mostM &&
          signedDistance(ground.outline, claim.x, claim.y) > -claim.radiusM / 2,
      );
      if (!room || outside.length === 0) return ground;
      return memo.recall('widened', fingerprint(ground.key, outside, room), () =>
        widened(ground, outside, room.surrounds, room.mostM),
      );
    });
    const count = all.filter((ground, at) => ground !== grounds[at]).length;
    // While the layer is left as it was, no later stage runs again for a moved object.
    if (count > 0) yield { name: 'Widen grounds', detail: counted(count, 'ground'), layers: { grounds: all } };
  },
});
