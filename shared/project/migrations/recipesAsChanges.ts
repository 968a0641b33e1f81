import { digest } from '../../geometry/hash';
import { freeId } from '../names';
import { unmovedAmong } from '../recipeChanges';
import { canonicalJson, isRecord } from '../records/schemaWalk';

/** Version 1 held a changed recipe whole. These were its built-in stages. */
const STAGE_IDS = {
  flatRecipe:
    'room ways heights plates cratons hinterland crust boundaries headings regions places barriers terrain biomes features grounds wilderness rivers corridors views fixtures survey villages tiles districts sculpt cover types mesh strokes pieces settlements kits check voxels'.split(
      ' ',
    ),
  planetRecipe:
    'wrap plates crust motion weld chosen-welds stress boundaries regions landforms relief sculpt climate rivers biomes types resources routes mesh kits'.split(
      ' ',
    ),
};

/** The stages that version 2 adds to the flat recipe. */
const ADDED_IDS =
  'storeys wings rooms architecture footprints doors doorways windows passages annexes infill lots blocks buildings cells paving furniture sites aims terraces masonry quotas bays objects entities stretches edges rims obstacles partition swaps gateways rigs'.split(
    ' ',
  );

/** Each built-in stage of rules as it was, by a digest of its id and its program. */
const UNCHANGED_PROGRAMS = new Set([
  '2c2798q0wcw5', // cratons
  '951uby465fsv', // crust
  'xp056ktazre4', // boundaries
  'sb3juk8kew8w', // places
  'g3n87y1zoxzp', // barriers
  '7at3hd6j4wfe', // terrain
  'sbqswexlti7v', // features
  'nvi9jjy6mxgo', // villages
  'c3qtjzt1n4ax', // cover
  'n0a7aquw6bsd', // pieces
  't7x2vyq6gwq9', // crust
  'dq307adca2dg', // weld
  '2c7c9aj9dywo', // chosen-welds
  '1fxy5uoglixm', // boundaries
  '5j0d8qsl7wc9', // landforms
  'haaads835ihw', // resources
]);

type SavedStage = Record<string, unknown> & { id: string };

const isStage = (stage: unknown): stage is SavedStage => isRecord(stage) && typeof stage.id === 'string';

function changesOf(stages: readonly SavedStage[], usual: readonly string[]): object[] {
  const ids = stages.map(({ id }) => id);
  const unmoved = unmovedAmong(ids, usual);
  // Which layer tile rules rewrite now follows from the surface.
  const changes = stages.map(({ tiles: _, program, ...stage }, at) => ({
    ...stage,
    // It was renamed when a level could be without land.
    ...(stage.name === 'Check the land' && { name: 'Check the level' }),
    ...(program === undefined && stage.operator === undefined && { program: { kind: 'sequence', steps: [] } }),
    ...(program !== undefined && !UNCHANGED_PROGRAMS.has(digest(canonicalJson([stage.id, program]))) && { program }),
    ...(!unmoved.has(stage.id) && { after: ids[at - 1] ?? '' }),
  }));
  return [...changes, ...usual.filter((id) => !ids.includes(id)).map((id) => ({ id, removed: true }))];
}

/** A project's own stage would pass for the added one of its id. A stage of tile rules keys its chance by its id, and so keeps it. */
function withOwnStagesRenamed(data: Record<string, unknown>): Record<string, unknown> {
  const { flatRecipe: stages, overrides } = data;
  if (!Array.isArray(stages) || !stages.every(isStage)) return data;
  const keysChance = ({ program, level }: SavedStage): boolean => program !== undefined && level === 'tiles';
  const clashing = stages.filter((stage) => ADDED_IDS.includes(stage.id) && !keysChance(stage));
  const ids = new Map<unknown, string>(clashing.map(({ id }) => [id, freeId(id, stages)]));
  const renamed = (record: unknown, field: string): unknown =>
    isRecord(record) && ids.has(record[field]) ? { ...record, [field]: ids.get(record[field]) } : record;
  return {
    ...data,
    flatRecipe: stages.map((stage) => renamed(stage, 'id')),
    ...(Array.isArray(overrides) && { overrides: overrides.map((override) => renamed(override, 'stage')) }),
  };
}

/** What is no list of stages is left for the schema to refuse. */
export function withRecipesAsChanges(data: Record<string, unknown>): Record<string, unknown> {
  const changed = { ...withOwnStagesRenamed(data) };
  for (const [field, usual] of Object.entries(STAGE_IDS)) {
    const stages = changed[field];
    if (Array.isArray(stages) && stages.every(isStage)) changed[field] = changesOf(stages, usual);
  }
  return changed;
}
