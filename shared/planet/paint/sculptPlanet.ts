import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { crestNoise, fractalNoise } from '../../geometry/sphere/solidNoise';
import type { GraphNode } from '../../graph/elements';
import { nameOf } from '../../graph/read';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Problem } from '../../project/problem';
import { LIMITS } from '../../project/records/limits';
import { counted, listSome, quote } from '../../text/wording';
import { BRUSH_FIELDS, dabsOn, PAINTED_LAND, sculpt, shapesLand, type Dab } from '../../tiles/dabs';
import { TypeTree } from '../../tiles/typeTree';
import { GLOBE, TOWNS, valuesOf, withColumns } from '../globe';
import { tiledGlobe } from '../tiledGlobe';
import { fringesOn } from './fringe';
import { paintSea } from './paintSea';

/** Painted land rises from a shelf at its coast, which lies where the stroke is this firm. */
const NEW_LAND = { coastShare: 0.3, shelfM: -40, heightM: 520 };
const NEW_COAST = fractalNoise({ seed: 71, frequency: 12, count: 4, gain: 0.68 });

const CRESTS = crestNoise({ seed: 72, frequency: 15, count: 4, gain: 0.6 });
/** Land that is raised by the first stays smooth, and by the second is as rugged as a range. */
const RUGGED_M = [700, 3000];

/** Crests shape only what rises over the sea, so the coast is where the plain dome would put it. */
function raiseRange({ stroke: { height = 0 }, tiles }: Dab, heights: Float32Array, sites: Float32Array): void {
  for (const [tile, share] of tiles) {
    const domeM = heights[tile] + height * share;
    const gainM = Math.max(0, domeM - Math.max(0, heights[tile]));
    const crest = CRESTS(sites, tile) - 0.45;
    heights[tile] = domeM + gainM * 1.5 * crest * smoothstep(RUGGED_M[0], RUGGED_M[1], gainM);
  }
}

/** Only sea is changed, and noise keeps the brush's round outline from showing in the coast. */
function paintLand({ tiles }: Dab, heights: Float32Array, sites: Float32Array): void {
  const { coastShare, shelfM, heightM } = NEW_LAND;
  for (const [tile, share] of tiles) {
    if (heights[tile] >= 0) continue;
    const noise = clamp(NEW_COAST(sites, tile), -0.6, 1);
    const inland = share * (1 + noise) + 0.5 * noise * smoothstep(0, 0.2, share) * (1 - share) - coastShare;
    const shelvedM = lerp(heights[tile], shelfM, smoothstep(-coastShare, 0, inland));
    heights[tile] = inland > 0 ? heightM * inland : Math.max(heights[tile], shelvedM);
  }
}

function isAtSea({ tiles }: Dab, heights: ArrayLike<number>): boolean {
  for (const tile of tiles.keys()) if (heights[tile] >= 0) return false;
  return tiles.size > 0;
}

const paintedAtSea = (count: number): Problem => ({
  kind: 'painted-at-sea',
  severity: 'warning',
  message: `Only land can be covered, and there is only sea under ${counted(count, 'painted stroke')}. Paint Land there, or erase the paint.`,
  elements: [],
});

const drowned = (towns: GraphNode[]): Problem => ({
  kind: 'drowned',
  severity: 'error',
  message: `A brush stroke puts ${listSome(towns.map((town) => quote(nameOf(town))))} under the sea. Erase it, or raise the land again.`,
  elements: towns.map(({ id }) => id),
});

/** The strokes that shape a planet, painted sea and land among them. The climate and the rivers then follow the new land. */
export const sculptPlanet = defineOperator({
  id: 'sculpt-planet',
  reads: { graph: GRAPH, project: projectFields(...BRUSH_FIELDS), globe: GLOBE, towns: TOWNS },
  writes: { globe: GLOBE },
  *run({ project, graph, report, globe, towns }) {
    const ground = tiledGlobe(globe);
    const dabs = dabsOn(ground, project);
    if (dabs.length === 0) return;
    const isLandTaken = new TypeTree(project).indexOf(PAINTED_LAND) >= 0;
    const heights = new Float32Array(valuesOf(globe, 'elevation'));
    const fringeOf = fringesOn(globe, project);
    const paintedLand = new Set<number>();
    const unseen: Dab[] = [];
    let shapingCount = 0;
    for (const dab of dabs) {
      const paint = dab.stroke.brush === 'paint' ? dab.stroke.type : undefined;
      if (dab.stroke.brush === 'raise') raiseRange(dab, heights, globe.sites);
      else if (shapesLand(dab.stroke)) sculpt(ground, dab, heights, () => true);
      else if (paint === 'sea')
        paintSea(
          globe,
          dab,
          fringeOf(dab, (tile) => !paintedLand.has(tile)),
          towns,
          heights,
        );
      else if (paint === PAINTED_LAND && !isLandTaken) {
        paintLand(dab, heights, globe.sites);
        for (const tile of dab.tiles.keys()) paintedLand.add(tile);
      } else {
        if (paint !== undefined && isAtSea(dab, heights)) unseen.push(dab);
        continue;
      }
      shapingCount++;
    }
    // Land that was made later still takes the paint.
    const unseenCount = unseen.filter((dab) => isAtSea(dab, heights)).length;
    if (unseenCount > 0) report(paintedAtSea(unseenCount));
    if (shapingCount === 0) return;

    const values = heights.map((heightM) => clamp(heightM, LIMITS.profileM.least, LIMITS.profileM.most));
    const sunk = towns.filter(({ tile }) => values[tile] < 0).flatMap(({ id }) => graph.node(id) ?? []);
    if (sunk.length > 0) report(drowned(sunk));
    yield {
      name: 'Sculpt the land',
      detail: counted(shapingCount, 'stroke'),
      layers: { globe: withColumns(globe, { elevation: { values } }) },
    };
  },
});
