import { clamp } from '../geometry/maths';
import { layered } from '../graph/grouped';
import { fileNameOf, stemOfModel } from '../host/artPaths';
import { ART_LIMITS, modelSchema, swapSchema, type SavedModel } from '../project/records/artSchema';
import { metricsSchema, type Metrics } from '../project/records/metricsSchema';
import type { Edit, Project } from '../project/schema';
import { SHAPES, type ModelName } from '../scene/models/catalogue';
import { MADE_NAMES } from '../scene/models/made';
import { NAME_JOINT } from '../scene/things';
import { InputError } from '../text/inputError';
import type { Art } from './art';
import { guessRoomKit, type GuessedKit } from './guessRoomKit';
import { faultOfModel } from './importedModels';

/** What an import does to a project. Each throws an InputError, and changes nothing, if it cannot be done. */

/** From a ceiling to the floor over it. */
const CEILING_TO_FLOOR_M = 0.4;

export interface Import {
  edit: Edit;
  /** Of what it adds, or replaces. */
  ids: string[];
  warnings: string[];
}

/** One that the project has already keeps its record, so an artist can export again. */
function modelsIn(
  { models }: Project,
  art: Art,
  source: string,
  isByObject = false,
): { models: SavedModel[]; warnings: string[] } {
  const taken = new Set([...models.map(({ id }) => id), ...Object.keys(SHAPES), ...MADE_NAMES]);
  const all = [...art.files].flatMap(([file, { objects }]) =>
    (isByObject ? [...new Set(objects.map(({ name }) => name))] : [undefined]).map((object) => {
      const known = models.find((model) => model.file === file && model.object === object);
      if (known) return known;
      // A slash would make it the name of a generated thing.
      const stem = (object ?? stemOfModel(file)).replaceAll(NAME_JOINT, '-');
      let id = taken.has(stem) ? `own-${stem}` : stem;
      for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
      taken.add(id);
      return modelSchema.parse({ id, file, object });
    }),
  );
  const refusals = all.flatMap((model) => {
    const fault = faultOfModel(model, art);
    return fault ? new InputError(fileNameOf(model.file), '', fault) : [];
  });
  const usable = all.filter((model) => !faultOfModel(model, art));
  if (usable.length === 0) throw refusals[0];
  if (new Set([...models, ...usable]).size > ART_LIMITS.models)
    throw new InputError(source, '', `a project holds at most ${ART_LIMITS.models} models. Remove some first.`);
  return { models: usable, warnings: refusals.map(({ message }) => `Left out ${message}`) };
}

/** They take the place of a built-in model, and of what stood for it, if one is named. */
export function importOfModels(project: Project, art: Art, source: string, replace?: ModelName): Import {
  const { models, warnings } = modelsIn(project, art, source);
  const ids = models.map(({ id }) => id);
  return {
    ids,
    warnings,
    edit(draft) {
      draft.models = layered(draft.models, models);
      if (replace)
        draft.swaps = [
          ...draft.swaps.filter((swap) => swap.replace !== replace),
          ...ids.map((id) => swapSchema.parse({ replace, with: id })),
        ];
    },
  };
}

/** The metrics at which no piece is stretched, as far as their limits allow. */
function metricsFor(
  { wall: { lengthM, heightM, doorWidthM, doorHeightM } }: GuessedKit,
  { corridorM }: Metrics,
): Partial<Metrics> {
  const wanted = {
    gridM: lengthM,
    corridorM: Math.ceil(corridorM / lengthM - 0.01) * lengthM,
    storeyM: heightM + CEILING_TO_FLOOR_M,
    doorWidthM,
    doorHeightM,
  };
  return Object.fromEntries(
    Object.entries(wanted).flatMap(([field, valueM]) => {
      const { minValue, maxValue } = metricsSchema.shape[field as keyof Metrics].unwrap();
      return valueM === undefined
        ? []
        : [[field, clamp(Math.round(20 * valueM) / 20, minValue ?? 0, maxValue ?? Infinity)]];
    }),
  );
}

/** The project's first room kit also sets its grid, its storey and its doors. */
export function importOfRoomKit(project: Project, art: Art, id: string): Import {
  const { models, warnings } = modelsIn(project, art, id, art.files.size === 1);
  const guess = guessRoomKit(models, art);
  if (!guess) throw new InputError(id, '', 'none of its models could be a wall: upright, and thin for its length.');
  const known = project.roomKits.find((kit) => kit.id === id);
  const isNew = (model: string): boolean => !known?.pieces.some((piece) => piece.model === model);
  const metrics = project.roomKits.length === 0 ? metricsFor(guess, project.metrics) : undefined;
  return {
    ids: [id],
    warnings,
    edit(draft) {
      draft.models = layered(
        draft.models,
        models.map((model) => (project.models.includes(model) ? model : { ...model, scale: guess.scale })),
      );
      const pieces = [...(known?.pieces ?? []), ...guess.pieces.filter(({ model }) => isNew(model))];
      draft.roomKits = layered(draft.roomKits, [{ ...known, id, pieces }]);
      draft.swaps.push(
        ...guess.swaps.filter(
          (swap) => isNew(swap.with) && project.swaps.every(({ replace }) => replace !== swap.replace),
        ),
      );
      Object.assign(draft.metrics, metrics);
    },
  };
}
