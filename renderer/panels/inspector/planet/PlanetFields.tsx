import type { ReactElement } from 'react';
import { changePlanet, planetSchema } from '../../../../shared/project';
import { useProjectStore } from '../../../store/projectStore';
import { Section } from '../../../ui/Section';
import { NumberField, rangeOf } from '../fields';
import { PlanetKitFields } from '../KitFields';
import { BiomeTable } from './BiomeTable';
import { ProfileEditor } from './ProfileEditor';
import './planetFields.css';

const SETTINGS = [
  {
    field: 'tiles',
    name: 'Tiles',
    whole: true,
    hint: 'More tiles add detail, and leave the continents where they are',
  },
  { field: 'ocean', name: 'Ocean', unit: '%', hint: 'The share of the globe that is sea' },
  {
    field: 'rifting',
    name: 'Rifting',
    unit: '%',
    hint: 'At 0 plates move by chance; at 100 they part along long rifts',
  },
  { field: 'warmth', name: 'Warmth', unit: '°C', hint: 'How much warmer than Earth the planet is' },
  { field: 'wetness', name: 'Rain', unit: '%', hint: 'How much rain falls, against Earth’s' },
] as const;

export function PlanetFields(): ReactElement {
  const planet = useProjectStore(({ project }) => project.planet);
  return (
    <>
      <Section title="Planet">
        {SETTINGS.map(({ field, ...words }) => (
          <NumberField
            key={field}
            {...words}
            value={planet[field]}
            range={rangeOf(planetSchema.shape[field])}
            editFor={(value) => changePlanet({ [field]: value })}
          />
        ))}
      </Section>
      <PlanetKitFields />
      <ProfileEditor profiles={planet.profiles} />
      <BiomeTable biomes={planet.biomes} />
    </>
  );
}
