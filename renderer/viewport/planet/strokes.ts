import { arcKm, cross3, dot3, moved3, placeAt, unit3, type Vec3 } from '../../../shared/geometry';
import type { GraphNode } from '../../../shared/graph';
import { globeMeshIn, roadLines, type PlanetPicture } from '../../../shared/planet';
import { colorOf } from '../../../shared/project';
import { markersOf, type Line, type MeshRole } from '../../../shared/scene';
import { boundaryBetween, LANDFORM, PLANET_PLATE, TERRANE } from '../../../shared/vocabulary';
import { flatMapInSlices, type Work } from '../work';
import { cased, spotAt, type Spot, type Stroke } from './look/Lines';
import { between, spotOf, type ShownGlobe } from './ShownGlobe';

const UNNAMED_BOUNDARY = '#20262f';
const ARC_STEP_KM = 250;
const ARROWS_APART_DEG = 9;

/** A line of the scene is this many pixels wide for each of its metres. */
const PX_PER_M = 20 / 3;

const strokeOf = ({ points, color, widthM }: Line): Stroke => ({
  spots: points.map(spotAt),
  color,
  widthPx: PX_PER_M * widthM,
});

/** The scene's roads or its rivers. */
export const sceneStrokes = ({ scene }: PlanetPicture, wanted: MeshRole): Work<Stroke[]> =>
  flatMapInSlices(
    scene.parts.flatMap(({ ribbons = [] }) => ribbons.flatMap(({ role, lines }) => (role === wanted ? lines : []))),
    (line) => [strokeOf(line)],
  );

/** Along a chain of tiles, as a road would run. */
export const wayStrokes = (planet: PlanetPicture, chain: readonly number[], widthPx: number, color: string): Stroke[] =>
  roadLines(planet, globeMeshIn(planet.scene).positions, chain).map((line) => ({ ...strokeOf(line), widthPx, color }));

function arcOf(from: Vec3, to: Vec3): Spot[] {
  const steps = Math.ceil(arcKm(from, to) / ARC_STEP_KM) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => between([...from, 0], [...to, 0], step / steps));
}

/** Each side between two plates, with the boundary that it lies on. */
export function boundarySides(globe: ShownGlobe): Work<(Stroke & { element?: string })[]> {
  const { graph, planet, owners, plates } = globe;
  return globe.alongSides(
    (owner) => plates[owner],
    ({ tiles, spots }) => {
      const [one, other] = tiles.map((tile) => planet.owner[tile]);
      const boundary =
        boundaryBetween(graph, owners[one], owners[other]) ??
        graph.edgesBetween(plates[one]?.id ?? '', plates[other]?.id ?? '', 'boundary').at(0);
      const isNamed = boundary?.attributes.kind !== undefined;
      return [
        {
          element: boundary?.id,
          spots,
          color: boundary && isNamed ? colorOf(boundary) : UNNAMED_BOUNDARY,
          widthPx: isNamed ? 2.2 : 1.3,
        },
      ];
    },
  );
}

/** Each landform as a line along its own side of its border, for the steps before it has any height. */
export function landformStrokes(globe: ShownGlobe): Work<Stroke[]> {
  const { graph, planet, owners } = globe;
  const sidesOf = (region: GraphNode): string => `${TERRANE.terrane(region)} ${LANDFORM.facing(region)}`;
  const landforms = new Map(graph.nodesOfType('region').map((region) => [sidesOf(region), region]));
  return globe.alongSides(
    (owner) => owner,
    ({ tiles, spots }) => {
      const terranes = tiles.map((tile) => TERRANE.terrane(owners[planet.owner[tile]]));
      return tiles.flatMap((tile, side) => {
        const landform = landforms.get(`${terranes[side]} ${terranes[1 - side]}`);
        const inset = spots.map((spot) => between(spot, spotOf(planet, tile), 0.6));
        return landform ? [{ spots: inset, color: colorOf(landform), widthPx: 4 }] : [];
      });
    },
  );
}

/** The plates' sites and the hull that joins them, for the steps before plates have outlines. */
export function hullStrokes({ graph }: ShownGlobe): Stroke[] {
  const siteOf = (plate: string): Vec3 => PLANET_PLATE.site(graph.node(plate));
  return [
    ...graph
      .edgesOfType('boundary')
      .map(({ from, to }) => ({ spots: arcOf(siteOf(from), siteOf(to)), color: '#9db8d6', widthPx: 1 })),
    ...graph
      .nodesOfType('plate')
      .map(({ id }): Stroke => ({ spots: [[...siteOf(id), 0]], color: '#ffffff', widthPx: 6 })),
  ];
}

/** Evenly over the globe. `shaftAt` gives each arrow's direction, and its length in radii. */
export function* arrowStrokes(globe: ShownGlobe, shaftAt: (place: Vec3, tile: number) => Vec3): Work<Stroke[]> {
  const arrows: Stroke[] = [];
  for (let latitude = -81; latitude <= 81; latitude += ARROWS_APART_DEG) {
    yield;
    const count = Math.round((360 * Math.cos((latitude * Math.PI) / 180)) / ARROWS_APART_DEG);
    for (let at = 0; at < count; at++) {
      const place = placeAt((360 * (at + 0.5)) / count - 180, latitude);
      const tile = globe.probe.tileAt(place);
      const shaft = shaftAt(place, tile);
      if (dot3(shaft, shaft) < 1e-5) continue;
      const spot = (along: number, aside: number): Spot => [
        ...unit3(moved3(moved3(place, shaft, along), cross3(place, shaft), aside)),
        spotOf(globe.planet, tile)[3],
      ];
      const spots = [spot(-0.5, 0), spot(0.5, 0), spot(0.2, 0.17), spot(0.5, 0), spot(0.2, -0.17)];
      arrows.push({ spots, color: '#ffffff', widthPx: 1.1 });
    }
  }
  return arrows;
}

/** Outlines whatever of these elements lies on the planet. */
export function* markStrokes(globe: ShownGlobe, elements: readonly string[], color: string): Work<Stroke[]> {
  if (elements.length === 0) return [];
  const { planet, graph } = globe;
  const isMarked = (id: string | undefined): boolean => id !== undefined && elements.includes(id);
  const marked = globe.owners.map((_, owner) => globe.ancestry(owner).findLast(({ id }) => isMarked(id)));
  const areas = yield* globe.alongSides(
    (owner) => marked[owner],
    (side) => [side],
  );
  const seams = elements.some((id) => graph.edge(id)?.type === 'boundary') ? yield* boundarySides(globe) : [];
  return cased([
    ...[...areas, ...seams.filter(({ element }) => isMarked(element))].map(({ spots }) => ({
      spots,
      color,
      widthPx: 1.8,
    })),
    ...markersOf(planet.scene, 'route')
      .filter(({ id }) => isMarked(id))
      .flatMap(({ points }) =>
        wayStrokes(
          planet,
          points.map((point) => globe.probe.tileAt(point)),
          2.6,
          color,
        ),
      ),
  ]);
}
