import { importedModel, isSolidArt } from '../art/importedModels';
import { fingerprint } from '../cache/fingerprint';
import { keyedUnit } from '../geometry/hash';
import { grouped } from '../graph/grouped';
import { SCENE } from '../layers/scene';
import { ART, optional, projectFields } from '../pipeline/inputs';
import { defineOperator } from '../pipeline/operator';
import { copiesWhere } from '../scene/instances';
import type { ArtModel, ModelName } from '../scene/models/catalogue';
import type { InstanceRole, Instances } from '../scene/scene';
import { counted } from '../text/wording';

interface Choice {
  art: ArtModel;
  weight: number;
}

/** The game's own things keep their roles, whatever they look like. */
function roleWith({ role }: Instances, art: ArtModel): InstanceRole {
  if (role !== 'prop' && role !== 'decoration' && role !== 'undergrowth') return role;
  return isSolidArt(art) ? 'prop' : role === 'prop' ? 'decoration' : role;
}

/** Each copy draws by its place, so that it stays as it is through edits elsewhere. */
function swapped(instances: Instances, choices: readonly Choice[]): Instances[] {
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  function drawAt(x: number, z: number): Choice | undefined {
    // The leaves of a gate are alike.
    let left =
      total * (instances.role === 'gate' ? 0 : keyedUnit(0, instances.model, Math.round(10 * x), Math.round(10 * z)));
    return choices.find(({ weight }) => (left -= weight) < 0);
  }
  return choices.flatMap((choice) =>
    copiesWhere(
      { ...instances, art: choice.art, role: roleWith(instances, choice.art) },
      (x, _, z) => drawAt(x, z) === choice,
    ),
  );
}

/** Shows the team's own models in place of built-in ones. One whose file is missing leaves the built-in one standing. */
export const swapModels = defineOperator({
  id: 'swap-models',
  reads: { project: projectFields('models', 'swaps'), art: ART, level: optional({ scene: SCENE }) },
  writes: { scene: SCENE },
  *run({ project: { models, swaps }, art, level, memo }) {
    const choices = grouped(
      swaps.flatMap((swap): [ModelName, Choice][] => {
        const model = swap.weight > 0 && importedModel(models, art, swap.with, swap);
        return model ? [[swap.replace, { art: model, weight: swap.weight }]] : [];
      }),
    );
    if (!level || choices.size === 0) return;
    const choicesFor = (instances: Instances): Choice[] | undefined =>
      instances.art ? undefined : choices.get(instances.model);
    const parts = level.scene.parts.map((part) => {
      if (!part.instances.some(choicesFor)) return part;
      const key = fingerprint(part.key, part.instances.map(choicesFor));
      return memo.recall('swapped', `${part.id} ${key}`, () => ({
        ...part,
        key,
        instances: part.instances.flatMap((each) => {
          const own = choicesFor(each);
          return own ? swapped(each, own) : each;
        }),
      }));
    });
    yield { name: 'Swap models', detail: counted(choices.size, 'model'), layers: { scene: { ...level.scene, parts } } };
  },
});
