import { artPathsOf, type Art } from '../art/art';
import { faultOfModel } from '../art/importedModels';
import { grouped } from '../graph/grouped';
import { presetsOf } from '../project/presets/presetKinds';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import { didYouMean, listSome, quote } from '../text/wording';

/** The art that a project names and does not get. Nothing is taken out of the project for it. */
export function artProblems(project: Project, art: Art): Problem[] {
  const { models, swaps, roomKits } = project;
  const paths = artPathsOf(project);
  const missing = paths.filter((path) => !art.files.has(path) && !art.refusals.has(path));
  const faults = grouped(
    paths.flatMap((path) => art.files.get(path)?.faults.map((fault) => [fault, path] as const) ?? []),
  );
  const ids = models.map(({ id }) => id);
  const named = new Set([
    ...swaps.map((swap) => swap.with),
    ...roomKits.flatMap(({ pieces }) => pieces.map(({ model }) => model)),
  ]);
  const styles = presetsOf(project, 'roomStyles').ids;
  return [
    ...(missing.length > 0
      ? [
          `${listSome(missing)} ${missing.length > 1 ? 'are' : 'is'} missing, and stand-ins are built. Put the art back beside the project, or use File › Find missing art in the editor.`,
        ]
      : []),
    ...paths.flatMap((path) =>
      art.refusals.has(path) ? `A stand-in is built for ${path}: ${art.refusals.get(path)}` : [],
    ),
    ...[...faults].map(([fault, files]) => `${listSome(files)}: ${fault}`),
    ...models.flatMap((model) => {
      const fault = faultOfModel(model, art);
      return fault ? `A stand-in is built for the model "${model.id}": ${fault}` : [];
    }),
    ...[...named].flatMap((id) =>
      ids.includes(id) ? [] : `No imported model is called ${quote(id)}.${didYouMean(id, ids)}`,
    ),
    ...roomKits.flatMap(({ id, style }) =>
      style === undefined || styles.includes(style)
        ? []
        : `The room kit "${id}" dresses the style ${quote(style)}, but there is none of that name.${didYouMean(style, styles)}`,
    ),
  ].map((message) => ({ kind: 'art', severity: 'warning', message, elements: [] }));
}
