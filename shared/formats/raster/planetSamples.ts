import type { Point } from '../../geometry/plane';
import { latitudeDegOf, longitudeDegOf, placeAt } from '../../geometry/sphere/sphere';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import type { Vec3 } from '../../geometry/vec3';
import { GLOBE, valuesOf } from '../../planet/globe';
import type { World } from '../../world/world';

/** By longitude and latitude, from the north-west. */
export const PLANET_GRID = { width: 2048, height: 1024 };

/** From the north-west corner of that grid. */
export const planetPixelOf = (place: Vec3): Point => ({
  x: ((longitudeDegOf(place) + 180) / 360) * PLANET_GRID.width,
  y: ((90 - latitudeDegOf(place)) / 180) * PLANET_GRID.height,
});

/** Gives the place wholly to the corners that `counts`, in the proportions that they had. */
function keepCorners(probe: SphereProbe, counts: (tile: number) => boolean): void {
  const ofA = counts(probe.a) ? probe.shareA : 0;
  const ofB = counts(probe.b) ? probe.shareB : 0;
  const ofC = counts(probe.c) ? probe.shareC : 0;
  const sum = ofA + ofB + ofC;
  probe.shareA = ofA / sum;
  probe.shareB = ofB / sum;
  probe.shareC = ofC / sum;
}

/** Stands a probe on each sample. Tiles blend into each other, but not across a coast, and hexagons not at all. */
export function visitPlanetSamples(world: World, visit: (sample: number, probe: SphereProbe) => void): void {
  const globe = world.layer(GLOBE);
  const { width, height } = PLANET_GRID;
  const [probe, elevation] = [new SphereProbe(globe), valuesOf(globe, 'elevation')];
  const isSea = new Uint8Array(globe.count).map((_, tile) => Number(elevation[tile] < 0));
  const isHex = world.project.tiling === 'hex';
  const degreesAt = (index: number): number => ((index + 0.5) * 180) / height;
  const meridians = Array.from({ length: width }, (_, column) => placeAt(degreesAt(column) - 180, 0));
  let winner = 0;
  const counts = (tile: number): boolean => (isHex ? tile === winner : isSea[tile] === isSea[winner]);
  for (let row = 0; row < height; row++) {
    const [, y, ring] = placeAt(0, 90 - degreesAt(row));
    meridians.forEach((meridian, column) => {
      probe.moveTo(meridian[0] * ring, y, meridian[2] * ring);
      winner = isHex ? probe.tile : probe.winnerBy(isSea);
      keepCorners(probe, counts);
      visit(row * width + column, probe);
    });
  }
}
