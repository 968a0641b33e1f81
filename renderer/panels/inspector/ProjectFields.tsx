import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { recipeFor } from '../../../shared/grammar';
import {
  changePlayer,
  changeSettings,
  changeSurface,
  hasBuiltSpace,
  playerSchema,
  removeOverride,
  unpin,
  VOXEL_SIZES_M,
  widestSpaceOf,
  type Edit,
  type Override,
  type Player,
} from '../../../shared/project';
import { SURFACES } from '../../../shared/rewrite';
import { SPACES, TILINGS } from '../../../shared/vocabulary';
import { useDescriptions } from '../../elements/useDescriptions';
import { commit, useProjectStore } from '../../store/projectStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { IconButton } from '../../ui/controls';
import { ElementRow } from '../../ui/ElementRow';
import { FoldedSection, Section } from '../../ui/Section';
import { BoardFields } from './boardFields';
import { ChoiceField, NumberField, optionsOf, orNone, rangeOf, SwitchField } from './fields';
import { LevelFields } from './levelFields';
import { PlanetFields } from './planet/PlanetFields';
import { LandscapeFields, SurroundingsField, ThemeField } from './settingFields';
import { MetricsFields, RoomStyleField, SpaceField } from './spaceFields';

const PLAYER_FIELDS: { field: Exclude<keyof Player, 'swims'>; name: string; unit: string; hint: string }[] = [
  { field: 'slopeDeg', name: 'Climbs', unit: '°', hint: 'The steepest slope that the player can walk up' },
  { field: 'jumpUpM', name: 'Jumps up', unit: 'm', hint: 'The highest step that the player can jump onto' },
  { field: 'jumpAcrossM', name: 'Leaps', unit: 'm', hint: 'The widest gap that the player can jump across' },
  { field: 'wadeM', name: 'Wades', unit: 'm', hint: 'The deepest water that the player can cross' },
  { field: 'walkMPerS', name: 'Walks', unit: 'm/s', hint: 'The speed for pacing and travel times' },
];

/** A plate's pole and the id of its host would mean nothing to the designer. */
function noteOn({ poleX, poleY, poleZ, weldTo, ...words }: Override['attributes'] = {}): string {
  const deeds = [poleX === undefined ? [] : 'steered', weldTo === undefined ? [] : 'welded'].flat();
  return [...Object.values(words), ...deeds].join(', ') || 'rerolled';
}

/** One line for each thing that the designer decided. A pin is one, however many overrides hold it. */
function decisionsIn(overrides: readonly Override[]): { element: string; note: string; forget: Edit }[] {
  return overrides.flatMap(({ target, pin, attributes, match }, index) => {
    if (pin === undefined) {
      return [
        {
          element: target,
          note: match ? 'chosen match' : noteOn(attributes),
          forget: removeOverride(index),
        },
      ];
    }
    const isFirst = overrides.findIndex((other) => other.pin === pin) === index;
    return isFirst ? [{ element: pin, note: '', forget: unpin([pin]) }] : [];
  });
}

function Decisions(): ReactElement | null {
  const overrides = useProjectStore(({ project }) => project.overrides);
  const descriptions = useDescriptions();
  if (overrides.length === 0) return null;
  return (
    <Section title="Pins and choices">
      {decisionsIn(overrides).map(({ element, note, forget }, at) => {
        const description = descriptions.get(element);
        return (
          <div key={at} className="decision">
            {description ? (
              <ElementRow element={element} {...description} note={note} />
            ) : (
              <span className="row note" title={element}>
                Not in the world shown
              </span>
            )}
            <IconButton icon={X} label="Leave it to the rules" onClick={() => commit('Remove override', forget)} />
          </div>
        );
      })}
    </Section>
  );
}

function VoxelField(): ReactElement {
  const sizeM = useProjectStore(({ project }) => project.voxels?.sizeM);
  const hasStage = useProjectStore(({ project }) =>
    recipeFor(project).stages.some(({ operator, off }) => operator === 'build-voxels' && !off),
  );
  const sizes = [...new Set([...VOXEL_SIZES_M, sizeM ?? []].flat())].map((value) => ({ value, label: `${value} m` }));
  return (
    <>
      <ChoiceField
        name="Voxels"
        hint="Builds the level of voxels of this size, with the rock and the caves under it"
        value={sizeM}
        options={orNone('Off', sizes)}
        editFor={(value) => changeSettings({ voxels: value === undefined ? undefined : { sizeM: value } })}
      />
      {sizeM && !hasStage && <p className="explanation">This project’s recipe has no stage that builds voxels.</p>}
    </>
  );
}

export function ProjectFields(): ReactElement {
  const surface = useProjectStore(({ project }) => project.surface);
  const { hasThemes, isWalked, isWrapped, takes } = SURFACE_TRAITS[surface];
  const tiling = useProjectStore(({ project }) => project.tiling);
  const player = useProjectStore(({ project }) => project.player);
  const space = useProjectStore(({ project }) => project.space);
  const style = useProjectStore(({ project }) => project.style);
  const isBuilt = useProjectStore(({ project }) => hasBuiltSpace(project));
  const hasLand = useProjectStore(({ project }) => widestSpaceOf(project) === 'land');
  return (
    <>
      <LevelFields />
      <Section title="World">
        <ChoiceField name="Surface" value={surface} options={optionsOf(SURFACES)} editFor={changeSurface} />
        <SpaceField value={space} options={optionsOf(SPACES)} editFor={(value) => changeSettings({ space: value })} />
        {isBuilt && (
          <RoomStyleField unchosen="Automatic" value={style} editFor={(value) => changeSettings({ style: value })} />
        )}
        {hasLand && isWalked && <SurroundingsField />}
        {hasLand && (
          <ChoiceField
            name="Tiling"
            value={tiling}
            options={optionsOf(TILINGS)}
            editFor={(value) => changeSettings({ tiling: value })}
          />
        )}
        {hasThemes && <ThemeField />}
        {hasLand && takes('voxels') && <VoxelField />}
      </Section>
      {hasLand && isWalked && <LandscapeFields />}
      {isWrapped && <PlanetFields />}
      {isBuilt && <MetricsFields />}
      {isWalked && (
        <FoldedSection title="Player">
          <p className="explanation">The most agile player that the level must hold in, before any item’s ability.</p>
          {PLAYER_FIELDS.map(({ field, ...words }) => (
            <NumberField
              key={field}
              {...words}
              value={player[field]}
              range={rangeOf(playerSchema.shape[field])}
              editFor={(value) => changePlayer({ [field]: value })}
            />
          ))}
          <SwitchField
            name="Swims"
            hint="If on, water is no barrier, so rock stands between it and every floor."
            value={player.swims ?? false}
            editFor={(isOn) => changePlayer({ swims: isOn || undefined })}
          />
        </FoldedSection>
      )}
      <BoardFields />
      <Decisions />
    </>
  );
}
