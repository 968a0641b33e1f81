import { fingerprint, keyOfRecord } from '../../cache/fingerprint';
import { boxAround, boxOf, grown, ORIGIN } from '../../geometry/plane';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { SCENE } from '../../layers/scene';
import { ART, optional, projectFields } from '../../pipeline/inputs';
import { resultsOf } from '../../pipeline/jobs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { solidsOf, type Scene, type ScenePart } from '../../scene/scene';
import { counted } from '../../text/wording';
import { FLOOR_CELLS, markingOf } from '../cells/layCells';
import { dressedInterior, dressedShell } from '../dressing/dress';
import { Wardrobe, wardrobesIn } from '../dressing/Wardrobe';
import { FURNISHINGS } from '../furniture/furnishRooms';
import { doorstepsOf } from '../mesh/doorsteps';
import { buildFacades } from '../mesh/facades';
import { GridMesher, paintOf, type Paint } from '../mesh/GridMesher';
import { buildLawn, moatsOf, type Lawn } from '../mesh/lawn';
import { meshInterior } from '../mesh/meshInterior';
import { buildRoofs } from '../mesh/roofs';
import { shellChunksOf, squaresOver, type ShellChunk } from '../mesh/shellChunk';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { FLOOR_PLAN } from '../plan/floorPlan';
import { cellsFor, overlap } from '../plan/grid';
import { builtFloorsOf, builtMarkersOf, builtWalksOf, doorsOf } from './builtMarks';
import { carvedLand } from './carveLand';
import { obstaclePartsOf } from './obstacleParts';
import { storeysOf } from './storeysOf';

interface ShellJob {
  key: string;
  chunk: ShellChunk;
  rock: Paint;
  /** Unless the level has land of its own. */
  lawn?: Lawn;
}

function meshShell({ key, chunk, rock, lawn }: ShellJob): ScenePart[] {
  const [mesher, name] = [
    new GridMesher(chunk.grid),
    `outside_${chunk.own.minX}_${chunk.own.minY}`.replaceAll('-', 'n'),
  ];
  buildFacades(mesher, chunk, rock);
  buildRoofs(mesher, chunk, rock);
  const parts = mesher.finish(name, key);
  if (!lawn) return parts;
  const ground = new GridMesher(chunk.grid);
  const { meshes, instances } = buildLawn(ground, chunk, lawn, rock);
  const land = ground.finish(`ground_${name}`, key).flatMap((part) => part.meshes);
  return [...parts, { id: `ground_${name}`, key, meshes: [...land, ...meshes], instances }];
}

const MESH_INTERIOR = { name: 'interior', run: meshInterior };
const MESH_SHELL = { name: 'shell', run: meshShell };

/** How far the ground reaches around buildings that have no land. */
const LAWN_M = 28;

/** Builds each compartment from inside, and everything from outside, and sets it in the land if there is any. */
export const buildRooms = defineOperator({
  id: 'build-rooms',
  reads: {
    project: projectFields('theme', 'items', 'space', 'roomKits', 'models'),
    art: ART,
    themes: projectPresets('themes', ['surfaces', 'species', 'usualBiome']),
    styles: projectPresets('roomStyles'),
    sketch: BUILT_SKETCH,
    plan: FLOOR_PLAN,
    cells: FLOOR_CELLS,
    furnishings: FURNISHINGS,
    land: optional({ scene: SCENE }),
  },
  writes: { scene: SCENE },
  jobs: [MESH_INTERIOR, MESH_SHELL],
  effort: 8,
  *run({ project, art, themes, styles, sketch, plan, cells, furnishings, land, memo }) {
    const { grid } = plan;
    const { surfaces, species, usualBiome } = themes.get(project.theme);
    const pair = ([dark, light]: readonly string[]): [Rgb, Rgb] => [linearOf(dark), linearOf(light)];
    const rock = { rock: pair(surfaces.rock), floor: pair(surfaces.road), moss: pair(surfaces.marsh) };
    const wardrobeOf = wardrobesIn(project, art, memo);
    const kitOver = new Map<RoomStyle, Wardrobe>();
    function styleOf(id: string): RoomStyle {
      const kit = wardrobeOf(id);
      if (kit) kitOver.set(kit.under(styles.get(id)), kit);
      return kit?.under(styles.get(id)) ?? styles.get(id);
    }

    const interiors = cells.interiors.map((interior, at) => {
      const [style, paving, furnished] = [
        interior.compartment.space === 'caves'
          ? styles.get(interior.compartment.style)
          : styleOf(interior.compartment.style),
        markingOf(cells, at, 'paving'),
        furnishings.furnished[at],
      ];
      const key = fingerprint(interior.key, keyOfRecord(style), paving.values, furnished, rock);
      return { key, input: () => ({ key, interior, style, paving, furnished, rock }) };
    });
    const inside = (yield* resultsOf(MESH_INTERIOR, interiors, memo)).map((parts, at) => {
      const { style, space } = cells.interiors[at].compartment;
      const kit = space === 'caves' ? undefined : wardrobeOf(style);
      if (!kit) return parts;
      return memo.recall('dressed', `${interiors[at].key} ${kit.key}`, () =>
        dressedInterior(parts, kit, cells.interiors[at], furnishings.furnished[at].columns),
      );
    });

    const spaces = sketch.places.length > 0 ? sketch.places.map(({ space }) => space) : [project.space];
    const hasOutside = land !== undefined || spaces.some((space) => space !== 'caves');
    const [moats, hasLawn] = [moatsOf(plan), hasOutside && !land];
    const boxes = plan.compartments.flatMap(({ blocks }) => blocks);
    const squares = hasLawn
      ? squaresOver(
          grown(boxAround([...(boxes.length > 0 ? boxes : [boxOf([ORIGIN])]), ...moats]), cellsFor(grid, LAWN_M)),
        )
      : [...new Map(boxes.flatMap(squaresOver).map((each) => [`${each.minX} ${each.minY}`, each])).values()];
    const trees = (boxes.length > 0 ? species.trees : []).map(({ model, tints }) => ({
      model,
      tints: tints.map(linearOf),
    }));
    const city = project.space === 'streets' ? plan.compartments.find(({ space }) => space === 'streets') : undefined;
    const paving = city && paintOf(styles.get(city.style).yard, 0);
    const shells = shellChunksOf(plan, squares, hasOutside, styleOf).map((chunk) => {
      const lawn = hasLawn
        ? {
            colors: pair(surfaces[usualBiome]),
            trees,
            paving,
            moats: moats.filter((moat) => overlap(moat, chunk.known)),
          }
        : undefined;
      const job = { chunk, rock: { material: 'rock' as const, color: blend(...rock.rock, 0.5) }, lawn };
      const key = fingerprint({
        ...job,
        chunk: { ...chunk, skins: chunk.skins.map((skin) => ({ ...skin, style: keyOfRecord(skin.style) })) },
      });
      return { key, chunk, input: () => ({ key, ...job }) };
    });
    const outside = (yield* resultsOf(MESH_SHELL, shells, memo)).map((parts, at) => {
      const { key, chunk } = shells[at];
      const kits = chunk.skins.map(({ style, isRock }) => (isRock ? undefined : kitOver.get(style)));
      if (!kits.some(Boolean)) return parts;
      return memo.recall(
        'dressed',
        fingerprint(
          key,
          kits.map((kit) => kit?.key),
        ),
        () => dressedShell(parts, kits, chunk),
      );
    });

    const obstacles = obstaclePartsOf(plan, project, styleOf, rock, memo);
    const parts = [...inside.flat(), ...outside.flat(), ...obstacles, ...doorstepsOf(plan), ...doorsOf(plan, project)];
    const scene: Scene = {
      parts: [...(land ? carvedLand(land.scene, plan, memo) : []), ...parts],
      markers: builtMarkersOf(plan, sketch, furnishings, land?.scene.markers ?? []),
      floors: [...(land?.scene.floors ?? []), ...builtFloorsOf(plan)],
      walks: builtWalksOf(plan, land?.scene.walks ?? []),
      storeys: storeysOf(plan),
    };
    const triangles = solidsOf(parts).reduce((count, { indices }) => count + indices.length / 3, 0);
    yield { name: 'Build the rooms', detail: counted(triangles, 'triangle'), layers: { scene } };
  },
});
