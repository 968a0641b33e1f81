import { ArrowDown, ArrowUp, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { biomeSchema, changeBiome, changePlanet, LIMITS, type Edit, type Planet } from '../../../../shared/project';
import { BIOME_TABLE, TREES, type BiomeRow } from '../../../../shared/vocabulary';
import { tint } from '../../../elements/appearance';
import { titleCase } from '../../../elements/names';
import { commit } from '../../../store/projectStore';
import { ColorInput } from '../../../ui/ColorInput';
import { IconButton } from '../../../ui/controls';
import { Field, FoldedSection } from '../../../ui/Section';
import { TextInput } from '../../../ui/TextInput';
import { ChoiceField, NumberField, optionsOf, rangeOf } from '../fields';

const CONDITIONS = [
  { field: 'belowC', name: 'Colder than', unit: '°C', sign: '<' },
  { field: 'belowMm', name: 'Drier than', unit: 'mm', sign: '<' },
  { field: 'aboveM', name: 'Higher than', unit: 'm', sign: '>' },
] as const;

/** It goes first and starts narrow, so that it shows on the planet at once without covering it. */
const NEW_BIOME: BiomeRow = { name: 'new biome', color: '#b06fc4', aboveM: 1500, trees: 'none', travel: 1 };

const conditionsOf = (row: BiomeRow): string =>
  CONDITIONS.flatMap(({ field, unit, sign }) => (row[field] === undefined ? [] : `${sign} ${row[field]} ${unit}`)).join(
    ', ',
  ) || 'the rest';

function BiomeFields({ row, at }: { row: BiomeRow; at: number }): ReactElement {
  const change = (fields: Partial<BiomeRow>): Edit => changeBiome(at, fields);
  return (
    <>
      <Field name="Name">
        <TextInput
          label="Biome name"
          action="Rename biome"
          value={row.name}
          editFor={(name) => (name.trim() ? change({ name }) : { fault: 'A biome needs a name.' })}
        />
        <ColorInput label="Biome colour" value={row.color} editFor={(color) => change({ color })} />
      </Field>
      {CONDITIONS.map(({ field, name, unit }) => (
        <NumberField
          key={field}
          name={name}
          unit={unit}
          placeholder="Any"
          value={row[field]}
          range={rangeOf(biomeSchema.shape[field])}
          editFor={(value) => change({ [field]: value })}
          editForNone={change({ [field]: undefined })}
        />
      ))}
      <ChoiceField name="Trees" value={row.trees} options={optionsOf(TREES)} editFor={(trees) => change({ trees })} />
      <NumberField
        name="Travel"
        unit="×"
        hint="What a kilometre costs, against the easiest ground"
        value={row.travel}
        range={rangeOf(biomeSchema.shape.travel)}
        editFor={(travel) => change({ travel })}
      />
    </>
  );
}

export function BiomeTable({ biomes }: Pick<Planet, 'biomes'>): ReactElement {
  const [open, setOpen] = useState<number>();
  function rearrange(label: string, changed: BiomeRow[], nowOpen?: number): void {
    commit(label, changePlanet({ biomes: changed }));
    setOpen(nowOpen);
  }
  const swap = (at: number, to: number): void =>
    rearrange('Move biome', biomes.with(at, biomes[to]).with(to, biomes[at]), to);
  const isBuiltIn = JSON.stringify(biomes) === JSON.stringify(BIOME_TABLE);
  return (
    <FoldedSection
      title="Biomes"
      isInUse={!isBuiltIn}
      aside={
        <>
          <IconButton
            icon={Plus}
            label="Add a biome"
            disabled={biomes.length >= LIMITS.biomes}
            onClick={() => rearrange('Add biome', [NEW_BIOME, ...biomes], 0)}
          />
          <IconButton
            icon={RotateCcw}
            label="Restore the table"
            disabled={isBuiltIn}
            onClick={() => rearrange('Restore biomes', BIOME_TABLE)}
          />
        </>
      }
    >
      <p className="explanation">Land takes the first row that fits it, or else the last.</p>
      {biomes.map((row, at) => (
        <Fragment key={at}>
          <button
            className="row biome"
            style={tint(row.color)}
            aria-expanded={open === at}
            onClick={() => setOpen(open === at ? undefined : at)}
          >
            <span className="ellipsis">{titleCase(row.name)}</span>
            <span className="note">{conditionsOf(row)}</span>
          </button>
          {open === at && (
            <div className="biome-fields">
              <BiomeFields row={row} at={at} />
              <div className="arranging">
                <IconButton icon={ArrowUp} label="Move up" disabled={at === 0} onClick={() => swap(at, at - 1)} />
                <IconButton
                  icon={ArrowDown}
                  label="Move down"
                  disabled={at === biomes.length - 1}
                  onClick={() => swap(at, at + 1)}
                />
                <IconButton
                  icon={Trash2}
                  label="Remove this biome"
                  disabled={biomes.length === 1}
                  onClick={() => rearrange('Remove biome', biomes.toSpliced(at, 1))}
                />
              </div>
            </div>
          )}
        </Fragment>
      ))}
    </FoldedSection>
  );
}
