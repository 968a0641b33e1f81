import { produce } from 'immer';
import { elementId } from '../graph/elementId';
import { rerollAll } from '../project/edits/overrides';
import { removeElements, removeWhere } from '../project/edits/remove';
import { keepingSymmetry } from '../project/edits/symmetry/keepSymmetry';
import { levelsWithin, ownLevelIdOf } from '../project/levels';
import { switchOffFlowStages } from '../project/recipeChanges';
import { itemsNamedIn } from '../project/requirement';
import type { Edit, Level, Project } from '../project/schema';
import { growWhole } from './expand';
import { withBareEnds } from './growFlow';

/** A program whose result is to replace the sketch. */
export interface Sowing {
  readonly program: string;
  /** Whether it grows from a start and a goal, and not from the sketch. */
  readonly isBare: boolean;
}

/** With every other value of an entity's fields, which at worst spares an item. */
const itemsNamedBy = ({ bubbles, routes, entities }: Level): string[] => [
  ...bubbles.flatMap(({ grants, requires }) => [...grants, ...itemsNamedIn(requires)]),
  ...routes.flatMap(({ requires, requiresBack = '' }) => [requires, requiresBack].flatMap(itemsNamedIn)),
  ...entities.flatMap(({ fields }) => Object.values(fields).map(String)),
];

/** Along with it go the levels that only it leads to, and the items that no other level names. */
function clearSketchOf(project: Project): Edit {
  const own = ownLevelIdOf(project);
  const inside = new Set(levelsWithin(project, own).map(({ id }) => id));
  const apart = { ...project, bubbles: [] };
  const keptIds = new Set(
    project.levels.flatMap(({ id }) => (inside.has(id) ? [] : levelsWithin(apart, id).map((level) => level.id))),
  );
  const kept = project.levels.filter(({ id }) => keptIds.has(id));
  const named = new Set(kept.flatMap(itemsNamedBy));
  const elements = [
    ...project.items.flatMap(({ id }) => (named.has(id) ? [] : elementId('item', id))),
    ...(['zone', 'bubble', 'route', 'sightline'] as const).flatMap((kind) =>
      project[`${kind}s`].map(({ id }) => elementId(kind, id)),
    ),
  ];
  return (draft) => {
    removeWhere(draft.levels, ({ id }) => !keptIds.has(id));
    removeElements(new Set(elements))(draft);
  };
}

/**
 * The project that a seed stands for: what the seed browser measures, pictures and adopts. Rerolls give way to the seed,
 * and pins stay. What a program grows has no positions yet.
 */
export function withSeed(project: Project, seed: number, sowing?: Sowing): Project {
  if (!sowing) return produce(project, keepingSymmetry(rerollAll(seed)));
  const { program, isBare } = sowing;
  const ground = produce(project, (draft) => {
    rerollAll(seed)(draft);
    draft.grownBy = program;
    // It would lay a second copy over the new level.
    delete draft.symmetry;
    if (!isBare) return;
    clearSketchOf(project)(draft);
    switchOffFlowStages(draft);
  });
  return growWhole(isBare ? withBareEnds(ground) : ground, program);
}
