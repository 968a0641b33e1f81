/** Whatever loses something when a part of the grammar is deleted, in words for the designer. */
import { programsFor } from '../../flow/rules/library';
import { choosersOf, entitiesOfPreset, withPresetRenamed } from '../../project/edits/library/presets';
import { everyLevelOf } from '../../project/levels';
import { presetsOf, type PresetList } from '../../project/presets/presetKinds';
import { canonicalJson } from '../../project/records/schemaWalk';
import type { Project } from '../../project/schema';
import { callsIn, rulesOf } from '../../rewrite/programTree';
import type { Program } from '../../rewrite/rule';
import { SURFACES } from '../../rewrite/scope';
import { counted } from '../../text/wording';
import { makesPlaceholderOf } from '../grammarUse';
import { rulesFor, stagesOn } from '../library';

const MOST_NAMED = 5;

interface Named {
  id: string;
  name?: string;
  label?: string;
}

/** One line, or none if there are no users. */
function loss(what: string, users: readonly Named[]): string[] {
  const names = users.slice(0, MOST_NAMED).map(({ id, name, label }) => `“${name || label || id}”`);
  const more = users.length > MOST_NAMED ? ` and ${users.length - MOST_NAMED} more` : '';
  return users.length > 0 ? [`${what}: ${names.join(', ')}${more}.`] : [];
}

function takenOutOf(project: Project, uses: (program: Program) => boolean): string[] {
  const stages = SURFACES.flatMap((surface) => stagesOn(surface, project));
  const isUser = ({ program }: { program?: Program }): boolean => program !== undefined && uses(program);
  return [
    ...loss('Programs that no longer run it', programsFor(project).filter(isUser)),
    ...loss('Stages that no longer run it', stages.filter(isUser)),
  ];
}

export const lossesOfRule = (project: Project, id: string): string[] =>
  takenOutOf(project, (program) => rulesOf(program).includes(id));

export const lossesOfProgram = (project: Project, id: string): string[] => [
  ...loss(
    'Placeholders that are now plain bubbles',
    everyLevelOf(project).flatMap(({ bubbles }) => bubbles.filter(({ program }) => program === id)),
  ),
  ...takenOutOf(project, (program) => callsIn(program).includes(id)),
  ...loss(
    'Rules that still name it, and need another',
    rulesFor(project).filter((rule) => makesPlaceholderOf(rule, id)),
  ),
];

export const lossesOfKit = (project: Project, id: string): string[] => [
  ...loss(
    'Zones that no longer have it',
    everyLevelOf(project).flatMap(({ zones }) => zones.filter(({ kits }) => kits?.includes(id))),
  ),
  ...(everyLevelOf(project).some(({ planet }) => planet.kits?.includes(id)) ? ['The planet no longer has it.'] : []),
];

/** Of types that are deleted together, the first holds the others. */
export function lossesOfTypes(project: Project, types: readonly Named[]): string[] {
  const painted = everyLevelOf(project)
    .flatMap(({ strokes }) => strokes)
    .filter(({ type }) => types.some(({ id }) => id === type));
  return [
    ...loss('Kinds of it that went with it', types.slice(1)),
    ...(painted.length > 0 ? [`${counted(painted.length, 'brush stroke')} can no longer paint anything.`] : []),
  ];
}

export function lossesOfPreset(project: Project, list: PresetList, id: string): string[] {
  const { length } = [...choosersOf(project, list, id), ...entitiesOfPreset(project, list, id)];
  const presets = presetsOf(project, list);
  return [
    ...(length > 0
      ? [`“${presets.get(presets.lineOf(id).at(1)).id}” now stands for it, in ${counted(length, 'place')}.`]
      : []),
    ...loss(
      'Rules that still name it, and need another',
      project.rules.filter((rule) => canonicalJson(withPresetRenamed(rule, list, id, '')) !== canonicalJson(rule)),
    ),
  ];
}

export function lossesOfModel(project: Project, id: string): string[] {
  const { swaps, roomKits } = project;
  const { length } = everyLevelOf(project).flatMap(({ objects }) => objects.filter(({ model }) => model === id));
  return [
    ...(length > 0 ? [`${counted(length, 'placed copy', 'placed copies')} went with it.`] : []),
    ...loss(
      'Built-in models that it no longer replaces',
      swaps.flatMap((swap) => (swap.with === id ? { id: swap.replace } : [])),
    ),
    ...loss(
      'Room kits that no longer have it',
      roomKits.filter(({ pieces }) => pieces.some(({ model, role }) => role && model === id)),
    ),
  ];
}
