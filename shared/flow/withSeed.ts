import { produce } from 'immer';
import { elementId } from '../graph/elementId';
import { keepingSymmetry } from '../project/edits/keepSymmetry';
import { rerollAll } from '../project/edits/overrides';
import { removeElements } from '../project/edits/remove';
import { switchOffFlowStages } from '../project/recipeChanges';
import type { Project } from '../project/schema';
import { growWhole } from './expand';
import { withBareEnds } from './growFlow';

/** A program whose result is to replace the sketch. */
export interface Sowing {
  readonly program: string;
  /** Whether it grows from a start and a goal, and not from the sketch. */
  readonly isBare: boolean;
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
    // Other levels may need the items.
    const lists = [
      'zone',
      ...(project.levels.length > 0 ? [] : ['item' as const]),
      'bubble',
      'route',
      'sightline',
    ] as const;
    removeElements(new Set(lists.flatMap((kind) => project[`${kind}s`].map(({ id }) => elementId(kind, id)))))(draft);
    switchOffFlowStages(draft);
  });
  return growWhole(isBare ? withBareEnds(ground) : ground, program);
}
