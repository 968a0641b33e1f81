import { cos, TAU } from '../geometry/maths';
import { noise } from '../geometry/noise';
import { arcKm, KM_PER_DEG, latitudeDegOf, longitudeDegOf, placeAt } from '../geometry/sphere/sphere';
import { vectorAt, type Vec3 } from '../geometry/vec3';
import { firmness, leastGap, type TiledSurface } from '../tiles/tiledSurface';
import type { Globe } from './globe';

const DEG = TAU / 360;

function bend(sites: Float32Array, tile: number, into: Float32Array): void {
  for (let axis = 0; axis < 3; axis++) {
    const next = sites[3 * tile + ((axis + 1) % 3)] / DEG;
    const last = sites[3 * tile + ((axis + 2) % 3)] / DEG;
    into[3 * tile + axis] = sites[3 * tile + axis] / DEG + 2 * noise(61 + axis, next / 3, last / 3);
  }
}

export function tiledGlobe(globe: Globe): TiledSurface {
  const { sites, count } = globe;
  const cosineTo = (place: Vec3, tile: number): number =>
    place[0] * sites[3 * tile] + place[1] * sites[3 * tile + 1] + place[2] * sites[3 * tile + 2];
  return {
    tiles: globe,
    patchWidths: [4.5, 1.3],
    bend: (tile, into) => bend(sites, tile, into),
    under({ points, radius }) {
      const found = new Map<number, number>();
      const places = points.map(([longitude, latitude]) => placeAt(longitude, latitude));
      const leastCosine = cos(Math.min(180, radius) * DEG);
      // Most tiles are outside a cap that holds the whole stroke, and need not be measured against each point.
      const middle = places[places.length >> 1] ?? placeAt(0, 0);
      const capDeg = radius + 1 + Math.max(0, ...places.map((place) => arcKm(middle, place))) / KM_PER_DEG;
      const capCosine = capDeg < 180 ? cos(capDeg * DEG) : -Infinity;
      for (let tile = 0; tile < count; tile++) {
        if (cosineTo(middle, tile) < capCosine) continue;
        let cosine = -1;
        for (const place of places) cosine = Math.max(cosine, cosineTo(place, tile));
        if (cosine > leastCosine)
          found.set(tile, firmness(Math.sqrt((1 - Math.min(1, cosine)) / (1 - leastCosine)), 1));
      }
      return found;
    },
    nearest: (place) => leastGap(count, (tile) => -cosineTo(place, tile)),
    describe(tile) {
      const place = vectorAt(sites, tile);
      return `the patch at longitude ${Math.round(longitudeDegOf(place))}, latitude ${Math.round(latitudeDegOf(place))}`;
    },
  };
}
