import { lazy } from '../../cache/remembered';
import { neighborsOf } from '../../geometry/adjacency';
import { keyedUnit, mix, unit } from '../../geometry/hash';
import { square, TAU } from '../../geometry/maths';
import { noiseField } from '../../geometry/sphere/solidNoise';
import { placeByChance } from '../../geometry/sphere/sphere';
import { SphereProbe } from '../../geometry/sphere/sphereProbe';
import { tilingOf, type SphereTiling } from '../../geometry/sphere/sphereTiling';
import { dot3, unit3, type Vec3 } from '../../geometry/vec3';
import { elementId } from '../../graph/elementId';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { projectFields, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Project } from '../../project/schema';
import { counted } from '../../text/wording';
import { PLANET_PLATE } from '../../vocabulary/planetKinds';
import { coarseCells, graphPointOf } from '../globe';
import { planetFields } from '../settings';
import { floodFrom } from '../flood';
import { WRAPPED_SKETCH } from '../wrapSketch';
import { vectorAttributes } from './motion';
import { boundaryIdOf, terraneNames, TERRANES, terranesOf, type Terranes } from './terranes';

/** Each pass fills the gaps that the last one left, with plates that keep less apart and spread more slowly. */
const PASSES = [
  { name: 'great', count: 32, apartRad: 0.46, pace: 1 },
  { name: 'middling', count: 48, apartRad: 0.27, pace: 0.85 },
  { name: 'small', count: 30, apartRad: 0.17, pace: 0.62 },
];
const MOST_TRIES = 60;
interface Site {
  id: string;
  place: Vec3;
  pass: number;
}

/** The sites that pins hold, which the others must keep clear of. */
function heldPlaces({ overrides }: Pick<Project, 'overrides'>): Map<string, Vec3> {
  const held = overrides.filter(({ stage, attributes }) => stage === 'plates' && attributes?.siteX !== undefined);
  return new Map(
    held.map(({ target: id, attributes = {} }) => [id, unit3(PLANET_PLATE.site({ id, type: 'plate', attributes }))]),
  );
}

const squaredGap = (one: Vec3, other: Vec3): number => 2 - 2 * dot3(one, other);

/** The first of a site's keyed places that is clear of the others, or else the clearest. */
function findPlace(seed: number, { id, pass }: Omit<Site, 'place'>, others: readonly Site[]): Site {
  let best = { place: placeByChance(0, 0), room: -1 };
  for (let attempt = 0; attempt < MOST_TRIES && best.room < square(PASSES[pass].apartRad); attempt++) {
    const place = placeByChance(keyedUnit(seed, id, attempt, 0), keyedUnit(seed, id, attempt, 1));
    const room = others.reduce((least, other) => Math.min(least, squaredGap(place, other.place)), 4);
    if (room > best.room) best = { place, room };
  }
  return { id, pass, place: best.place };
}

/** Pins come second, and displace only what is in their way, so that making a pin changes nothing. */
function scatter(project: Pick<Project, 'seed' | 'overrides'>): Site[] {
  const sites: Site[] = [];
  PASSES.forEach(({ name, count }, pass) => {
    for (let number = 1; number <= count; number++) {
      const id = elementId('plate', `${name}.${String(number).padStart(2, '0')}`);
      sites.push(findPlace(project.seed, { id, pass }, sites));
    }
  });
  const held = heldPlaces(project);
  const moved = sites.flatMap((site) => {
    const place = held.get(site.id);
    return place && squaredGap(place, site.place) > 1e-6 ? [Object.assign(site, { place })] : [];
  });
  sites.forEach((site, at) => {
    const crowds = ({ place, pass }: Site): boolean =>
      squaredGap(place, site.place) < square(PASSES[Math.max(pass, site.pass)].apartRad);
    if (!held.has(site.id) && moved.some(crowds)) sites[at] = findPlace(project.seed, site, sites.toSpliced(at, 1));
  });
  return sites;
}

/** The dual of the hull: each cell goes to its nearest site, which is a few steps from the last cell's. */
function outlines({ sites: places, neighborStart, neighborList }: SphereTiling): Int32Array {
  const { count, sites } = coarseCells();
  const nearest = new Int32Array(count);
  const nearness = (cell: number, site: number): number =>
    sites[3 * cell] * places[3 * site] +
    sites[3 * cell + 1] * places[3 * site + 1] +
    sites[3 * cell + 2] * places[3 * site + 2];
  for (let cell = 0, site = 0; cell < count; cell++) {
    for (let at = neighborStart[site]; at < neighborStart[site + 1];) {
      const other = neighborList[at++];
      if (nearness(cell, other) > nearness(cell, site)) at = neighborStart[(site = other)];
    }
    nearest[cell] = site;
  }
  return nearest;
}

/** How slowly a plate spreads over each cell. It takes no seed, so that a pinned plate keeps its shape. */
const goingOfCells = lazy(() => {
  const { sites, areasSr } = coarseCells();
  const lie = noiseField({ seed: 5, frequency: 3.2, count: 3, gain: 0.7 }, sites);
  return areasSr.map((_, cell) => square(Math.max(0.25, 1 + 0.8 * lie[cell])) * (0.4 + unit(mix(5, cell))));
});

/** A flood fill over ground of uneven going. */
function flood(sites: readonly Site[]): Int32Array {
  const probe = new SphereProbe(coarseCells());
  const sources = sites.map(({ place }) => ({ cell: probe.tileAt(place), km: 0 }));
  const ofSources = Float32Array.from(sites, ({ pass }) => 1 / PASSES[pass].pace);
  return floodFrom(coarseCells(), sources, { ofCells: goingOfCells(), ofSources }).source;
}

const plateAt = ({ id, place }: Site, label: string): GraphNode => ({
  id,
  type: 'plate',
  attributes: {
    label,
    crust: 'oceanic',
    ...graphPointOf(place),
    ...vectorAttributes('site', place),
    ...vectorAttributes('centre', place),
    terranes: [id],
  },
});

/** Leaves the graph with one boundary for each of these pairs of plates, and no other. */
function joinOnly(graph: Graph, pairs: readonly (readonly string[])[]): void {
  const wanted = new Map(pairs.map((sides) => [boundaryIdOf(sides), sides]));
  for (const { id } of graph.edgesOfType('boundary')) if (!wanted.delete(id)) graph.remove(id);
  for (const [id, [from, to]] of wanted) graph.addEdge({ id, type: 'boundary', from, to, attributes: {} });
}

function percentsOf({ ids, ofCell }: Terranes): number[] {
  const percents = ids.map(() => 0);
  coarseCells().areasSr.forEach((area, cell) => (percents[ofCell[cell]] += (100 * area) / (2 * TAU)));
  return percents.map((percent) => Math.round(percent * 100) / 100);
}

export const scatterTerranes = defineOperator({
  id: 'scatter-terranes',
  reads: {
    seedOf: SEEDS,
    project: projectFields('seed', 'overrides'),
    planet: planetFields('ocean'),
    sketch: WRAPPED_SKETCH,
  },
  writes: { terranes: TERRANES },
  parameters: {
    continent: { label: 'Share of the globe for each continent', unit: '%', usual: 5, least: 1, most: 20 },
  },
  *run({ project, planet, seedOf, sketch }, { continent }) {
    const sites = scatter(project);
    const ids = sites.map(({ id }) => id);
    const names = terraneNames(ids, seedOf);
    for (const [pass, { name }] of PASSES.entries()) {
      const added = sites.filter((site) => site.pass === pass);
      yield {
        name: `Scatter ${name} plates`,
        detail: counted(added.length, 'plate'),
        edit: (draft) => added.forEach((site) => draft.addNode(plateAt(site, names[sites.indexOf(site)]))),
      };
    }

    const hull = tilingOf(Float32Array.from(sites.flatMap(({ place }) => place)));
    const pairs = ids.flatMap((id, at) =>
      neighborsOf(hull, at).flatMap((other) => (other > at ? [[id, ids[other]]] : [])),
    );
    yield {
      name: 'Join plates by their hull',
      detail: counted(pairs.length, 'boundary', 'boundaries'),
      edit: (draft) => joinOnly(draft, pairs),
    };
    yield {
      name: 'Outline plates',
      detail: counted(ids.length, 'plate'),
      layers: { terranes: { ids, ofCell: outlines(hull), seams: [] } },
    };

    const terranes = terranesOf(ids, flood(sites));
    const probe = new SphereProbe(coarseCells());
    const underBubbles = sketch.bubbles.map(({ place }) => terranes.ofCell[probe.tileAt(place)]);
    const landToCome = 100 - planet.ocean;
    const cratonsToCome = Math.max(2, Math.round(landToCome / continent) - sketch.zones.length);
    yield {
      name: 'Flood the plates',
      detail: counted(terranes.ofCell.length, 'cell'),
      layers: { terranes },
      edit(draft) {
        joinOnly(
          draft,
          terranes.seams.map(({ sides }) => sides),
        );
        percentsOf(terranes).forEach((area, at) =>
          draft.setAttributes(ids[at], { area, bubbles: underBubbles.filter((terrane) => terrane === at).length }),
        );
        const attributes = { label: 'Planet', landToCome, cratonsToCome };
        draft.addNode({ id: 'planet:whole', type: 'planet', attributes });
      },
    };
  },
});
