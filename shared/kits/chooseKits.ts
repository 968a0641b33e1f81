import type { Art } from '../art/art';
import { fingerprint } from '../cache/fingerprint';
import type { Tools } from '../pipeline/operator';
import { KIT_SETTINGS } from '../project/records/kitSchema';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import type { Sides } from '../scene/kitCell';
import { counted } from '../text/wording';
import { asSetIn, findKit, kitListOf } from './builtIn/catalogue';
import type { Faults } from './fillCells';
import { Palette } from './palette';

/** The fields of a project from which its kits are chosen. */
export const KIT_FIELDS = ['kits', ...KIT_SETTINGS] as const;

export interface ChosenKits {
  palette: Palette;
  /** Changes with anything in the palette. */
  key: string;
}

/** The chosen kits that can be used together. `chooser` and `elements` say who chose them, for the warnings. */
export function chooseKits(
  { project, art, memo, report }: Tools & { art: Art; project: Pick<Project, (typeof KIT_FIELDS)[number]> },
  ids: readonly string[],
  chooser: string,
  elements: string[],
  wantedSides?: Sides,
): ChosenKits | undefined {
  const sidesOf = (id: string): Sides | undefined => kitListOf(project).find((kit) => kit.id === id)?.sides;
  const sides = wantedSides ?? ids.map(sidesOf).find(Boolean);
  const usable = [...new Set(ids)].filter((id) => {
    if (sides && sidesOf(id) === sides) return true;
    const cause = sidesOf(id) ? `it needs ${sides === 4 ? 'square' : 'hex'} pieces` : 'there is no kit of that name';
    report({ kind: 'kit', severity: 'warning', elements, message: `${chooser} cannot use the kit "${id}": ${cause}.` });
    return false;
  });
  if (usable.length === 0) return undefined;
  const key = fingerprint(
    usable,
    project.kits
      .filter(({ id }) => usable.includes(id))
      .map((kit) => [kit, kit.files.map((path) => art.files.get(path)?.key)]),
    JSON.stringify(KIT_SETTINGS.map((field) => usable.map((id) => project[field]?.[id]))),
  );
  const palette = memo.recall('palette', key, () => {
    const kits = usable.flatMap((id) => findKit(project.kits, id, art) ?? []);
    return new Palette(kits.map((kit) => asSetIn(project, kit)));
  });
  for (const { fault } of palette.kits)
    if (fault)
      report({
        kind: 'art',
        severity: 'warning',
        elements,
        message: `${chooser} has a built-in kit in place of ${fault}`,
      });
  return { palette, key };
}

/** What went wrong as the chooser's cells were filled. */
export function problemsOfFill(
  { conflicts, unmet }: Faults,
  chooser: string,
  cell: string,
  elements: string[],
): Problem[] {
  return [
    ...conflicts
      .slice(0, 1)
      .map((first) => `${chooser} has ${counted(conflicts.length, cell)} where its kits do not fit. ${first}`),
    ...unmet.map(
      (wording) => `${chooser} could not be given ${wording}. Ease that demand in Kits, or give it more room.`,
    ),
  ].map((message) => ({ kind: 'kit', severity: 'warning', elements, message }));
}
