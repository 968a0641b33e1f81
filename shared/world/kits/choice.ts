import { fingerprint } from '../../geometry/fingerprint';
import type { Sides } from '../../kits/cell';
import { Palette } from '../../kits/palette';
import { findKit, kitListOf, weightOf } from '../../library/kits';
import type { StageContext } from '../recipe/stage';

export interface Choice {
  palette: Palette;
  /** Changes with anything in the palette. */
  key: string;
}

/** The chosen kits that can be used together. `chooser` and `elements` say who chose them, for the warnings. */
export function chooseKits(
  { project, memo, report }: StageContext,
  ids: readonly string[],
  chooser: string,
  elements: string[],
  wantedSides?: Sides,
): Choice | undefined {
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
    project.kits.filter(({ id }) => usable.includes(id)),
    JSON.stringify(project.kitWeights),
  );
  const palette = memo.recall('palette', key, () => {
    const kits = usable.flatMap((id) => findKit(project.kits, id) ?? []);
    return new Palette(
      kits.map((kit) => ({
        ...kit,
        pieces: kit.pieces.map((piece) => ({ ...piece, weight: weightOf(project.kitWeights, kit.id, piece) })),
      })),
    );
  });
  return { palette, key };
}
