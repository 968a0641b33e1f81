import { FLOW_PROGRAMS } from '../../flow/rules/programs';
import { switchRule } from '../../project/edits/change';
import { withPresetRenamed } from '../../project/edits/library/presets';
import { PRESET_KINDS } from '../../project/presets/presetKinds';
import { recipeFieldOf } from '../../project/recipeChanges';
import type { Stage } from '../../project/records/grammarSchema';
import { withoutDefaults } from '../../project/records/schemaWalk';
import type { Edit, Project } from '../../project/schema';
import { withReferences, type Renaming } from '../../rewrite/references';
import type { Program, Rule } from '../../rewrite/rule';
import { SURFACES } from '../../rewrite/scope';
import { withPlaceholdersOf } from '../grammarUse';
import { changesFor, stagesOn, type Pack } from '../library';
import { addPresets, type RenamedPreset } from './addPresets';
import { requireRoom } from './programs';
import { isBuiltInRule } from './rules';

interface Entry {
  id: string;
  name: string;
}

const IMPORTED = ' (imported)';

/** What an entry is, whatever an import called it and whether or not it is switched off. */
const gistOf = (entry: Entry): string =>
  JSON.stringify(withoutDefaults({ ...entry, id: undefined, off: undefined, name: entry.name.replace(IMPORTED, '') }));

/** The entry's own id, unless the project has another thing by it. Then a numbered one that is free, or its twin's. */
function idAmong(own: readonly Entry[], entry: Entry, isReserved: (id: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? entry.id : `${entry.id}-${copy}`;
    if (copy > 1 && isReserved(id)) continue;
    const holder = own.find((each) => each.id === id);
    if (!holder || gistOf(holder) === gistOf(entry)) return id;
  }
}

const has = (entries: readonly Entry[], id: string): boolean => entries.some((entry) => entry.id === id);

const called = <Each extends Entry>(entry: Each, id: string): Each =>
  id === entry.id ? entry : { ...entry, id, name: entry.name + IMPORTED };

const following = <User extends { program?: Program }>(user: User, renaming: Renaming): User =>
  user.program ? { ...user, program: withReferences(user.program, renaming) } : user;

type Held = Pick<Project, 'rules' | 'programs'>;

/** A program or a rule that names a renamed one differs from its namesake in turn, so the ids are settled in rounds. */
function renamingFor(held: Held, pack: Pack): Required<Renaming> {
  const isRuleId = (id: string): boolean => isBuiltInRule(id) || has(pack.rules, id);
  const isProgramId = (id: string): boolean => has(FLOW_PROGRAMS, id) || has(pack.programs, id);
  const [ruleIds, programIds] = [new Map<string, string>(), new Map<string, string>()];
  const renaming = { rule: (id: string) => ruleIds.get(id) ?? id, program: (id: string) => programIds.get(id) ?? id };
  for (let round = 0, isSettled = false; !isSettled && round <= pack.programs.length; round++) {
    for (const rule of pack.rules)
      ruleIds.set(rule.id, idAmong(held.rules, withPlaceholdersOf(rule, renaming.program), isRuleId));
    isSettled = true;
    for (const program of pack.programs) {
      const id = idAmong(held.programs, following(program, renaming), isProgramId);
      isSettled &&= id === renaming.program(program.id);
      programIds.set(program.id, id);
    }
  }
  return renaming;
}

/** The project's recipe, with each stage of the pack's that it lacks, switched off, after the stage that it follows. */
function mergedRecipe(own: readonly Stage[], offered: readonly Stage[]): Stage[] {
  const stages = [...own];
  let last = -1;
  for (const stage of offered) {
    const id = idAmong(stages, stage, (each) => has(offered, each));
    const namesake = stages.findIndex((each) => each.id === stage.id);
    if (!has(stages, id)) stages.splice(Math.max(last, namesake) + 1, 0, { ...called(stage, id), off: true });
    last = stages.findIndex((each) => each.id === id);
  }
  return stages;
}

/**
 * Adds a pack to a project, and replaces nothing that is `held`. The notes say how each clash was settled.
 * A built-in that is not held may be changed by the pack.
 */
export function addPack(
  project: Project,
  given: Pack,
  held: Held = project,
): { edit: Edit; notes: string[]; renaming: Required<Renaming>; presets: RenamedPreset[] } {
  const { lists, renamed: presets } = addPresets(project, given, held === project);
  const rules = given.rules.map((rule) =>
    presets.reduce<Rule>((each, { list, from, to }) => withPresetRenamed(each, list, from, to), rule),
  );
  const pack = { ...given, rules } as Pack;
  const renaming = renamingFor(held, pack);
  const notes = [...(pack.keptPrograms ?? []), ...(pack.keptRules ?? [])].map(
    ({ name }) => `The pack has an earlier form of the built-in “${name}”. Its programs now use today’s.`,
  );
  for (const { list, from, to } of presets)
    notes.push(`The project has another ${PRESET_KINDS[list].noun} “${from}”, so the new one is “${to}”.`);
  function joined<Each extends Entry>(kind: 'rule' | 'program', own: Each[], offered: Each[]): Each[] {
    const added = offered.flatMap((entry) => {
      const id = renaming[kind](entry.id) ?? entry.id;
      if (has(held[`${kind}s`], id)) return [];
      if (id !== entry.id) notes.push(`The project has another ${kind} “${entry.id}”, so the new one is “${id}”.`);
      return [called(entry, id)];
    });
    requireRoom(`${kind}s`, own.length + added.length);
    return added.length > 0 ? [...own, ...added] : own;
  }

  const programs = pack.programs.map((program) => following(program, renaming));
  const fields: Partial<Pack> = {
    rules: joined(
      'rule',
      project.rules,
      pack.rules.map((rule) => withPlaceholdersOf(rule, renaming.program)),
    ),
    programs: joined('program', project.programs, programs),
  };
  for (const surface of SURFACES) {
    const field = recipeFieldOf(surface);
    if (!pack[field]) continue;
    const own = project[field] && stagesOn(surface, project);
    const offered = stagesOn(surface, pack).map((stage) => following(stage, renaming));
    const stages = own ? mergedRecipe(own, offered) : offered;
    if (stages.length === own?.length) continue;
    requireRoom('stages', stages.length);
    fields[field] = changesFor(surface, stages);
    if (own) notes.push(`The project keeps its ${surface} recipe. The pack’s other stages are in it, switched off.`);
  }
  const off = pack.rulesOff.map((id) => renaming.rule(id) ?? id).filter((id) => !has(project.rules, id));
  const edit: Edit = (draft) => {
    Object.assign(draft, fields, lists);
    for (const id of off) switchRule(id, false)(draft);
  };
  return { edit, notes, renaming, presets };
}
