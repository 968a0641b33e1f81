import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { readProject, writeProject } from '../../../shared/formats/craton';
import { placeAt } from '../../../shared/geometry/sphere/sphere';
import { SphereProbe } from '../../../shared/geometry/sphere/sphereProbe';
import { cross3, dot3, moved3, scaled3, unit3, vectorAt } from '../../../shared/geometry/vec3';
import { otherEnd } from '../../../shared/graph/graph';
import { GLOBE } from '../../../shared/planet/globe';
import { headingOf, headingOn, stressAt, typedHeadingOf } from '../../../shared/planet/plates/motion';
import { asSteered, steerPlate, weldPlate } from '../../../shared/planet/plates/plateEdits';
import { TERRANES } from '../../../shared/planet/plates/terranes';
import { chooseAttribute, pin, rerollAll } from '../../../shared/project/edits/overrides';
import type { Edit } from '../../../shared/project/schema';
import { ELEMENT } from '../../../shared/vocabulary/commonAttributes';
import { BOUNDARY } from '../../../shared/vocabulary/landKinds';
import { PLANET_BOUNDARY, PLANET_PLATE, TERRANE } from '../../../shared/vocabulary/planetKinds';
import type { World } from '../../../shared/world/world';
import { hasReferenceData, referenceFile } from '../../referenceData';
import { agreement, build, PLACES, planetProject, seaAt, shareOf } from './planets';

const edited = (world: World, ...edits: Edit[]) =>
  build(edits.reduce((project, edit) => produce(project, edit), world.project));
const bySize = (world: World) =>
  world
    .finalGraph()
    .nodesOfType('plate')
    .sort((one, other) => PLANET_PLATE.area(other)! - PLANET_PLATE.area(one)!);

function placesOn(world: World, plate: string) {
  const [globe, graph] = [world.layer(GLOBE), world.finalGraph()];
  const probe = new SphereProbe(globe);
  return PLACES.filter(
    (place) => ELEMENT.plate(graph.node(globe.regionIds[globe.region[probe.tileAt(place)]])) === plate,
  );
}

test.skipIf(!hasReferenceData)('the classifier agrees with at least 98% of Earth’s published steps', () => {
  const rows = (name: string) =>
    referenceFile(`earth/${name}.csv`)
      .toString()
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
  const poles = new Map(
    rows('plates').map(([id, , , latitude, longitude, rate]) => [
      id,
      scaled3(placeAt(+longitude, +latitude), 111.195 * +rate),
    ]),
  );
  const kinds = { SUB: 'convergent', CCB: 'convergent', OCB: 'convergent', OSR: 'divergent', CRB: 'divergent' };
  const agrees = rows('steps').map(([left, right, lon1, lat1, lon2, lat2, , , , , published]) => {
    const [start, end] = [placeAt(+lon1, +lat1), placeAt(+lon2, +lat2)];
    const { motion } = stressAt(
      unit3(moved3(start, end)),
      unit3(cross3(start, end)),
      poles.get(right)!,
      poles.get(left)!,
    );
    return motion === (kinds[published] ?? 'transform');
  });
  expect(agrees).toHaveLength(5819);
  expect(shareOf(agrees)).toBeGreaterThan(0.98);
});

describe('a planet’s plates', () => {
  const world = build(planetProject(1));

  test('range from great ones to microplates, and the share of ocean is as set', () => {
    const areas = bySize(world).map((plate) => PLANET_PLATE.area(plate)!);
    expect([areas[0] > 12 && areas[0] <= 20, areas.at(-1)! < 1]).toEqual([true, true]);
    for (const ocean of [35, 90]) {
      expect(100 * shareOf(seaAt(build(planetProject(1, 10_000, { planet: { ocean } })), PLACES))).toBeCloseTo(
        ocean,
        -1,
      );
    }
  });

  test('where ocean dives under land, the trench is on the ocean’s side and the range on the land’s', () => {
    const fine = build(planetProject(1, 40_000));
    const [globe, graph] = [fine.layer(GLOBE), fine.finalGraph()];
    const crustOf = (terrane: string) =>
      TERRANE.crust(
        graph
          .nodesOfType('region')
          .find((each) => ELEMENT.role(each) === 'terrane' && TERRANE.terrane(each) === terrane),
      );
    const subductions = fine.layer(TERRANES).seams.filter(({ sides, lengthKm }) => {
      const boundary = graph
        .edgesOfType('boundary')
        .find((each) => PLANET_BOUNDARY.sides(each).join() === sides.join());
      const oceans = sides.filter((terrane) => crustOf(terrane) === 'oceanic');
      return BOUNDARY.kind(boundary) === 'convergent' && oceans.length === 1 && lengthKm > 1200;
    });
    expect(subductions.length).toBeGreaterThan(4);
    for (const { sides, middle } of subductions) {
      const heightsOn = (isOcean: boolean) =>
        [...globe.columns.elevation!.values].filter((_, tile) => {
          const terrane = TERRANE.terrane(graph.node(globe.regionIds[globe.region[tile]]))!;
          return (
            dot3(vectorAt(globe.sites, tile), middle) > 0.992 &&
            sides.includes(terrane) &&
            (crustOf(terrane) === 'oceanic') === isOcean
          );
        });
      const [ocean, land] = [heightsOn(true), heightsOn(false)];
      expect(Math.min(...ocean)).toBeLessThan(Math.min(-3500, ...land));
      expect(Math.max(...land)).toBeGreaterThan(Math.max(1000, ...ocean));
    }
  });

  test('steering one reshapes it, and leaves the far hemisphere as it was', () => {
    for (const plate of bySize(world).slice(0, 3)) {
      const { x, y } = headingOf(plate);
      const steered = edited(world, steerPlate(plate, { x: -2 * x, y: -2 * y }));
      expect(headingOf(steered.finalGraph().node(plate.id)!).x).toBeCloseTo(-2 * x, 1);
      expect(agreement(world, steered)).toBeLessThan(0.998);
      const far = PLACES.filter((place) => dot3(place, PLANET_PLATE.centre(plate)) < 0);
      expect(agreement(world, steered, far)).toBeGreaterThan(0.98);
    }
  });

  test('one that is stopped keeps its bearing, also in a saved file', () => {
    for (const plate of bySize(world)) {
      for (const bearingDeg of [1, 77, 200, 359]) {
        const stopped = produce(world.project, steerPlate(plate, headingOn({ bearingDeg, speed: 0 })));
        const course = typedHeadingOf(headingOf(asSteered(readProject(writeProject(stopped), 'planet.craton'), plate)));
        expect([course.bearingDeg, course.speed].map(Math.round)).toEqual([bearingDeg, 0]);
      }
    }
  });

  test('a choice of crust holds for the whole plate, and a weld makes two plates one', () => {
    const plate = bySize(world)[2];
    const [attribute, stage] = ['crust', PLANET_PLATE.about.attributes.get('crust').choose(plate)];
    const withCrust = (crust: string) => edited(world, chooseAttribute({ target: plate.id, stage, attribute }, crust));
    expect(shareOf(seaAt(withCrust('oceanic'), placesOn(world, plate.id)))).toBeGreaterThan(0.85);
    expect(shareOf(seaAt(withCrust('craton'), placesOn(world, plate.id)))).toBeLessThan(0.2);

    const graph = world.finalGraph();
    const other = graph.node(otherEnd(graph.edgesAt(plate.id, 'boundary')[0], plate.id))!;
    const welded = edited(world, weldPlate(other.id, plate.id));
    expect(bySize(welded)).toHaveLength(bySize(world).length - 1);
    expect(PLANET_PLATE.area(welded.finalGraph().node(plate.id))).toBeCloseTo(
      PLANET_PLATE.area(plate)! + PLANET_PLATE.area(other)!,
    );
    expect(welded.report.problems).toEqual([]);
  });

  test('a pinned one keeps its place, its motion and most of its land through a reroll of the rest', () => {
    const plate = bySize(world).find((each) => PLANET_PLATE.crust(each) === 'mixed')!;
    const pinned = edited(world, pin(world.pin(plate.id)));
    expect(agreement(world, pinned)).toBeGreaterThan(0.995);
    const rerolled = edited(pinned, rerollAll(99));
    expect(PLANET_PLATE.pole(rerolled.finalGraph().node(plate.id))).toEqual(PLANET_PLATE.pole(plate));
    expect(agreement(world, rerolled, placesOn(world, plate.id))).toBeGreaterThan(0.75);
    expect(agreement(world, rerolled)).toBeLessThan(0.75);
  });

  test('every step can be shown, and the map’s outlines cover the map', () => {
    for (const { firstStep, stepCount } of world.report.stages.filter(
      ({ tier: level, stepCount }) => level !== 'flow' && stepCount > 0,
    )) {
      let area = 0;
      for (const { points } of world.frameAt(firstStep + stepCount - 1).picture.cells!) {
        for (let at = 0, last = points.length - 3; at < points.length; last = at, at += 3) {
          area += (points[last] * points[at + 2] - points[at] * points[last + 2]) / 2;
        }
      }
      expect(area / (1440 * 720)).toBeCloseTo(1, 1);
    }
  });
});
