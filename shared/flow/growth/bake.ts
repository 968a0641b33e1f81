import { elementId } from '../../graph/elementId';
import { switchOffFlowStages } from '../../project/recipeChanges';
import type { Bubble, Edit, Project } from '../../project/schema';
import { twinsOf } from '../../project/symmetry';
import { grow, PLACEHOLDER_STAGE } from './grow';
import { growSketch } from './grownSketch';

const idOf = ({ id }: Bubble): string => elementId('bubble', id);

/**
 * One placeholder of each pair of twins, with the other, which will be its image. Nothing where the growth has no side:
 * that of the recipe's stages, or of a placeholder on the mirror.
 */
function twinsToMirror(project: Project, placeholders?: readonly string[]): Map<string, string> | undefined {
  if (!project.symmetry) return undefined;
  if (!placeholders && grow(project).stages.some(({ stage, steps }) => stage !== PLACEHOLDER_STAGE && steps.length > 0))
    return undefined;
  const twins = twinsOf(project);
  const pairs = new Map<string, string>();
  for (const id of placeholders ?? project.bubbles.filter(({ program }) => program).map(idOf)) {
    const twin = twins.get(id) ?? id;
    if (twin === id) return undefined;
    if (!pairs.has(twin)) pairs.set(id, twin);
  }
  return pairs;
}

/**
 * Writes what has grown into the sketch, where it can be edited by hand: that of the given placeholders or, without any,
 * all of it. The recipe's flow stages are then switched off, as their work is done. So is a symmetry that would lay a
 * second copy over what grew.
 */
export function bake(project: Project, placeholders?: readonly string[]): Edit {
  const mirrored = twinsToMirror(project, placeholders);
  const { project: grown, stages } = growSketch(project, undefined, mirrored ? [...mirrored.keys()] : placeholders);
  const followed = new Set(stages.flatMap(({ steps }) => steps.map(({ picking }) => picking?.choice)));
  const overrides = project.overrides.filter(({ match }) => !match || !followed.has(match));
  const { zones, items, routes, sightlines } = grown;
  // A twin that was pushed aside would count as edited, and might lead in place of the one that is baked.
  const images = new Set(mirrored?.values());
  const drawn = new Map(project.bubbles.filter((bubble) => images.has(idOf(bubble))).map((each) => [each.id, each]));
  const bubbles = grown.bubbles.map((bubble) => drawn.get(bubble.id) ?? bubble);
  return (draft) => {
    Object.assign(draft, { zones, items, bubbles, routes, sightlines, overrides });
    if (!mirrored) delete draft.symmetry;
    if (placeholders) return;
    switchOffFlowStages(draft);
  };
}
