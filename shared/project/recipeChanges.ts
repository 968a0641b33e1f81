import { TIERS } from '../rewrite/scope';
import { everyLevelOf } from './levels';
import { growsFlow, type Stage, type StageChange } from './records/grammarSchema';
import { canonicalJson } from './records/schemaWalk';
import type { Edit, Project } from './schema';

/** A project holds how its recipe differs from the built-in one, so that it gains the stages that the built-in one does. */

const FIELDS = ['name', 'level', 'operator', 'parameters', 'program', 'off'] as const;

export const recipeFieldOf = (surface: Project['surface']): 'flatRecipe' | 'planetRecipe' => `${surface}Recipe`;

/** A stage with no place of its own goes last in its tier, and one that grows the flow before all others. */
function usualPlaceOf(stage: Stage, stages: readonly Stage[]): number {
  const rankOf = (each: Stage): number => (growsFlow(each) ? -1 : TIERS.indexOf(each.level));
  return stages.findLastIndex((each) => rankOf(each) <= rankOf(stage)) + 1;
}

export function withChangedStages(builtIn: readonly Stage[], changes: readonly StageChange[] = []): Stage[] {
  const changeOf = new Map(changes.map((change) => [change.id, change]));
  const changed = (id: string): Stage => {
    const own = builtIn.find((stage) => stage.id === id);
    const { after: _after, removed: _removed, ...fields } = changeOf.get(id) ?? { id };
    const { name = '', level = 'regions' } = own ?? {};
    // To name an operator or a program is to replace what the stage runs.
    return { ...((fields.operator ?? fields.program) ? {} : own), name, level, ...fields };
  };
  const isInPlace = (id: string): boolean =>
    builtIn.some((stage) => stage.id === id) && changeOf.get(id)?.after === undefined;
  const isKept = (id: string): boolean => !changeOf.get(id)?.removed;
  const stages = builtIn.flatMap(({ id }) => (isKept(id) && isInPlace(id) ? changed(id) : []));
  const waiting = changes.filter(({ id }) => isKept(id) && !isInPlace(id));
  while (waiting.length > 0) {
    const isReady = ({ after }: StageChange): boolean => !waiting.some(({ id }) => id === after);
    const [{ id, after }] = waiting.splice(Math.max(0, waiting.findIndex(isReady)), 1);
    const before = stages.findIndex((stage) => stage.id === after);
    stages.splice(before >= 0 || after === '' ? before + 1 : usualPlaceOf(changed(id), stages), 0, changed(id));
  }
  return stages;
}

/** The most of `ids` that are in the order that they have in `usual`. The others are the ones that have been moved or added. */
export function unmovedAmong(ids: readonly string[], usual: readonly string[]): Set<string> {
  const runs: string[][] = [];
  const longest = (among: string[][]): string[] =>
    among.reduce((best, run) => (run.length > best.length ? run : best), []);
  for (const id of ids.filter((each) => usual.includes(each)))
    runs.push([...longest(runs.filter((run) => usual.indexOf(run[run.length - 1]) < usual.indexOf(id))), id]);
  return new Set(longest(runs));
}

/** The least changes that give these stages, or nothing if they are the built-in ones. */
export function changesBetween(builtIn: readonly Stage[], stages: readonly Stage[]): StageChange[] | undefined {
  const [ids, usual] = [stages, builtIn].map((list) => list.map(({ id }) => id));
  const unmoved = unmovedAmong(ids, usual);
  const changes = stages.flatMap((stage, at): StageChange[] => {
    const own = builtIn.find(({ id }) => id === stage.id);
    const change: StageChange = { ...stage, off: stage.off || undefined };
    const isUsual = (field: (typeof FIELDS)[number]): boolean =>
      change[field] === undefined || (own !== undefined && canonicalJson(change[field]) === canonicalJson(own[field]));
    const runsAsUsual = isUsual('operator') && isUsual('program');
    for (const field of FIELDS.filter(isUsual))
      if (runsAsUsual || change[field] === undefined || (field !== 'operator' && field !== 'program'))
        Reflect.deleteProperty(change, field);
    if (!unmoved.has(stage.id)) change.after = ids[at - 1] ?? '';
    return Object.keys(change).length > 1 ? [change] : [];
  });
  const removed = usual.filter((id) => !ids.includes(id)).map((id) => ({ id, removed: true }));
  return changes.length + removed.length > 0 ? [...changes, ...removed] : undefined;
}

const addsToFlow = (change: StageChange): boolean => change.program !== undefined && growsFlow(change);

/** No built-in recipe has a stage that grows the flow, so these are all among the changes. */
export const flowStagesOf = (project: Project, surface = project.surface): Stage[] =>
  withChangedStages([], project[recipeFieldOf(surface)]?.filter(addsToFlow));

export const runningFlowStagesOf = (project: Project): Stage[] =>
  flowStagesOf(project).filter(({ id, off }) => !off && !project.bakedStages?.includes(id));

/** Where other levels share the recipe, they go on growing by it. */
export const switchOffFlowStages: Edit = (draft) => {
  const changes = (draft[recipeFieldOf(draft.surface)] ?? []).filter(addsToFlow);
  if (draft.levels.length === 0) for (const change of changes) change.off = true;
  else if (changes.length > 0) draft.bakedStages = changes.map(({ id }) => id);
};

/** Once a stage has left the recipe, a new one may take its id, and no level has baked that. */
export const forgetBakesOfLostStages: Edit = (draft) => {
  for (const level of everyLevelOf(draft)) {
    const kept = level.bakedStages?.filter((id) => flowStagesOf(draft, level.surface).some((stage) => stage.id === id));
    if (kept?.length === 0) delete level.bakedStages;
    else if (kept?.length !== level.bakedStages?.length) level.bakedStages = kept;
  }
};
