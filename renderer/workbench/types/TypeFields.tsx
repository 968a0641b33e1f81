import type { ReactElement } from 'react';
import { presetsOf, saveType, TREE_MODELS, type Edit, type Project, type TileType } from '../../../shared/project';
import { titleCase } from '../../elements/names';
import { ChoiceField, NumberField, optionsOf, orNone, SwitchField, TextField } from '../../panels/inspector/fields';
import { commit, useProjectStore } from '../../store/projectStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { ColorInput } from '../../ui/ColorInput';
import { Field } from '../../ui/Section';
import { BoundsFields } from '../BoundsFields';

/** What a type can ask of its place: a word from a list, or a number in some unit. */
type Askable = Record<string, readonly string[] | string>;

const OF_TILES: Record<Project['surface'], Askable> = {
  flat: { water: ['sea', 'lake'], form: ['floor', 'wild'], elevation: 'm', prominence: 'm', shore: 'm', slope: '' },
  planet: { elevation: 'm', temperature: '°C', rainfall: '' },
};
const ANY_NUMBER = { least: -20_000, most: 20_000 };

function Condition({
  when,
  askable,
  editFor,
}: {
  when: TileType['when'];
  askable: Askable;
  editFor: (when: TileType['when']) => Edit;
}): ReactElement {
  const choices = when && askable[when.attribute];
  const asking = (attribute: string | undefined): TileType['when'] => {
    if (attribute === undefined) return undefined;
    return typeof askable[attribute] === 'string' ? { attribute } : { attribute, is: askable[attribute][0] };
  };
  return (
    <>
      <ChoiceField
        name="Only by"
        value={when?.attribute}
        options={orNone('Anywhere', optionsOf(Object.keys(askable)))}
        editFor={(attribute) => editFor(asking(attribute))}
      />
      {when && typeof choices === 'object' && (
        <ChoiceField
          name="Which is"
          value={when.is}
          options={optionsOf(choices)}
          editFor={(is) => editFor({ ...when, is })}
        />
      )}
      {when &&
        typeof choices === 'string' &&
        (['above', 'below'] as const).map((bound) => (
          <NumberField
            key={bound}
            name={titleCase(bound)}
            unit={choices}
            range={
              bound === 'above'
                ? { ...ANY_NUMBER, most: when.below ?? ANY_NUMBER.most }
                : { ...ANY_NUMBER, least: when.above ?? ANY_NUMBER.least }
            }
            placeholder="Any"
            value={when[bound]}
            editFor={(value) => editFor({ ...when, [bound]: value })}
            editForNone={editFor({ ...when, [bound]: undefined })}
          />
        ))}
    </>
  );
}

interface TypeFieldsProps {
  type: TileType;
  surface: Project['surface'];
  /** Its own, or else those that it inherits. */
  colors: Record<'color' | 'foliage', string>;
  groundName: string;
}

export function TypeFields({ type, surface, colors, groundName }: TypeFieldsProps): ReactElement {
  const change = (changes: Partial<TileType>): Edit => saveType({ ...type, ...changes });
  const isBiome = type.parent === undefined;
  const terrains = useProjectStore(({ project }) => presetsOf(project, 'terrains'));
  const themes = useProjectStore(({ project }) => presetsOf(project, 'themes'));
  const suited = type.themes ?? themes.ids;
  const colorField = (name: string, field: 'color' | 'foliage'): ReactElement => (
    <Field name={name}>
      <ColorInput label={name} value={colors[field]} editFor={(color) => change({ [field]: color })} />
      {type[field] ? (
        <button
          className="button"
          onClick={() => commit(`Change ${name.toLowerCase()}`, change({ [field]: undefined }))}
        >
          Clear
        </button>
      ) : (
        <span className="note">As its {isBiome ? 'theme' : 'parent'}</span>
      )}
    </Field>
  );
  const { hasThemes } = SURFACE_TRAITS[surface];
  const isCollapsed = !isBiome || hasThemes;
  return (
    <>
      <TextField name="Name" value={type.label} placeholder={type.id} editFor={(label) => change({ label })} />
      {colorField(groundName, 'color')}
      <ChoiceField
        name="Trees"
        value={type.trees}
        options={orNone(`As its ${isBiome ? 'theme' : 'parent'}`, optionsOf(TREE_MODELS))}
        editFor={(trees) => change({ trees })}
      />
      {hasThemes && colorField('Leaves', 'foliage')}
      {isCollapsed && (
        <>
          <NumberField
            name="Weight"
            hint="How common it is, against its siblings"
            range={{ least: 0, most: 1000 }}
            value={type.weight}
            editFor={(weight) => change({ weight })}
          />
          {type.weight === 0 && !type.least && (
            <p className="explanation">
              {isBiome
                ? 'At 0 it appears only where a rule, a brush or the theme puts it.'
                : 'At 0 it is never chosen by chance.'}
            </p>
          )}
          <Condition
            when={type.when}
            askable={isBiome ? { terrain: terrains.ids, clearance: 'm' } : OF_TILES[surface]}
            editFor={(when) => change({ when })}
          />
        </>
      )}
      {hasThemes && (
        <Field name="Themes" hint="The themes in which chance may choose it">
          <div className="type-themes" role="group" aria-label="Themes that it suits">
            {themes.all.map(({ id, climate }) => {
              const isByClimate = climate !== id && suited.includes(climate);
              const toggled = themes.ids.filter((each) => suited.includes(each) !== (each === id));
              return (
                <button
                  key={id}
                  className="button"
                  aria-pressed={isByClimate || suited.includes(id)}
                  disabled={isByClimate}
                  title={isByClimate ? `Its climate is ${climate}` : undefined}
                  onClick={() => commit('Change themes', change({ themes: toggled }))}
                >
                  {titleCase(id)}
                </button>
              );
            })}
          </div>
        </Field>
      )}
      {!isBiome && (
        <>
          <BoundsFields bounds={type} hint="How many patches of it the world has" editFor={change} />
          <SwitchField
            name="Its patches must connect"
            value={type.connected ?? false}
            editFor={(connected) => change({ connected: connected || undefined })}
          />
          <SwitchField
            name="A small feature inside its parent"
            value={type.small ?? false}
            editFor={(small) => change({ small: small || undefined })}
          />
        </>
      )}
    </>
  );
}
