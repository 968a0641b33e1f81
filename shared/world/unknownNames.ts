import { findKit, kitListOf } from '../kits/builtIn/catalogue';
import type { Recipe } from '../pipeline/recipe';
import { nameOfRecord } from '../project/names';
import { PRESET_KINDS, PRESET_LISTS, presetsOf, type PresetList } from '../project/presets/presetKinds';
import type { Problem } from '../project/problem';
import { TILE_TYPES } from '../project/records/builtInTileTypes';
import type { Project } from '../project/schema';
import { capitalised } from '../rewrite/authoring/wording';
import type { Tiles } from '../rewrite/tiles/tileRule';
import { BUILT_IN_RECIPES } from '../surfaces/surfaces';
import { didYouMean } from '../text/wording';
import { TypeTree } from '../tiles/typeTree';
import { BIOMES } from '../vocabulary/biomes';
import { BIOME_TABLE, biomeRowsOf } from '../vocabulary/planet/biomeTable';

/** Says `finding` unless the name is known. */
const unless = (name: string, known: readonly string[], finding: string): string[] =>
  known.includes(name) ? [] : [`${finding}${didYouMean(name, known)}`];

function ofRules({ rulesOff }: Project, recipe: Recipe): string[] {
  const rules = [recipe, ...BUILT_IN_RECIPES].flatMap((each) => each.rules.map(({ id }) => id));
  return rulesOff.flatMap((id) => unless(id, rules, `The rule "${id}" is switched off, but no recipe has it.`));
}

function ofKits(project: Project): string[] {
  const kits = kitListOf(project).map(({ id }) => id);
  const settings = [
    ...Object.entries(project.kitWeights ?? {}).map(([id, byPiece]) => ['weight', id, byPiece] as const),
    ...Object.entries(project.kitDemands ?? {}).map(([id, { counts = {} }]) => ['demand', id, counts] as const),
  ];
  return settings.flatMap(([what, id, byPiece]) => {
    const kit = project.kits.find((each) => each.id === id) ?? findKit([], id);
    if (!kit)
      return unless(id, kits, `${capitalised(what)}s are set for the kit "${id}", but there is no kit of that name.`);
    // A kit in files is not read just for this.
    if (kit.pieces.length === 0) return [];
    const pieces = kit.pieces.map(({ name }) => name);
    return Object.keys(byPiece).flatMap((piece) =>
      unless(piece, pieces, `A ${what} is set for "${piece}", but the kit "${id}" has no piece of that name.`),
    );
  });
}

/** One list holds the types of both surfaces, so a name is known if either has it. */
function ofTileTypes({ tileTypes, planet }: Project): string[] {
  if (!tileTypes) return [];
  const biomes = [...BIOMES, ...[...biomeRowsOf(planet.biomes), ...BIOME_TABLE].map(({ name }) => name)];
  const types = [...biomes, ...tileTypes.map(({ id }) => id)];
  return tileTypes.flatMap(({ id, parent, apart, least, most, connected }) => [
    ...(parent === undefined && (least ?? most ?? connected) !== undefined
      ? [
          `The biome "${id}" is not made of patches, so its least, most and connected are ignored. Give them to a kind of it.`,
        ]
      : []),
    ...(parent === undefined
      ? unless(id, biomes, `The tile type "${id}" never appears, since it has no parent and is no biome.`)
      : unless(parent, types, `The tile type "${id}" never appears, since its parent "${parent}" is no type.`)),
    ...apart.flatMap((other) =>
      unless(other, types, `The tile type "${id}" keeps apart from "${other}", which is no type.`),
    ),
  ]);
}

function ofConditions(project: Project, tiles: Tiles | undefined): string[] {
  if (!project.tileTypes || !tiles) return [];
  const tree = new TypeTree(project);
  // A built-in type may ask for what only the other surface's tiles have.
  const attributes = [...Object.keys(tiles.columns), ...TILE_TYPES.flatMap(({ when }) => when?.attribute ?? [])];
  return tree.types.slice(tree.biomeCount).flatMap(({ id, when }) => {
    if (!when) return [];
    const { attribute, is } = when;
    const never = `The tile type "${id}" never appears, since`;
    const words = Object.hasOwn(tiles.columns, attribute) ? tiles.columns[attribute].names : undefined;
    return words && is !== undefined
      ? unless(is, words, `${never} no tile's ${attribute} is "${is}".`)
      : unless(attribute, attributes, `${never} tiles have no "${attribute}".`);
  });
}

function ofPresets(project: Project): string[] {
  const ofChoice = (chooser: string, list: PresetList, id: string | undefined): string[] =>
    id === undefined
      ? []
      : unless(
          id,
          presetsOf(project, list).ids,
          `${chooser} asks for the ${PRESET_KINDS[list].noun} "${id}", but there is none of that name.`,
        );
  const ofLooks = (chooser: string, { theme, style }: { theme?: string; style?: string }): string[] => [
    ...ofChoice(chooser, 'themes', theme),
    ...ofChoice(chooser, 'roomStyles', style),
  ];
  const ofBases = (list: PresetList): string[] =>
    project[list].flatMap(({ id, base = id }) => {
      const [presets, { noun }] = [presetsOf(project, list), PRESET_KINDS[list]];
      const finding = `The ${noun} "${id}" is based on "${base}"`;
      return base !== id && presets.lineOf(base).includes(id)
        ? `${finding}, which is based on it in turn. Give one of them another base.`
        : unless(base, presets.ids, `${finding}, which is no ${noun}.`);
    });
  return [
    ...ofLooks('The project', project),
    ...project.zones.flatMap((zone) => ofLooks(`The zone "${nameOfRecord(zone)}"`, zone)),
    ...(project.tileTypes ?? []).flatMap(({ id, themes = [] }) =>
      themes.flatMap((theme) => ofChoice(`The tile type "${id}"`, 'themes', theme)),
    ),
    ...PRESET_LISTS.flatMap(ofBases),
  ];
}

/** A misspelt name would otherwise do nothing, without a word. */
export const unknownNames = (project: Project, recipe: Recipe, tiles: Tiles | undefined): Problem[] =>
  [
    ...ofRules(project, recipe),
    ...ofKits(project),
    ...ofPresets(project),
    ...ofTileTypes(project),
    ...ofConditions(project, tiles),
  ].map((message) => ({ kind: 'unknown-name', severity: 'warning', message, elements: [] }));
