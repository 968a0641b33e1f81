import type { ReactElement } from 'react';
import { kitListOf } from '../../../shared/kits';
import {
  changeFields,
  changePlanet,
  DEFAULT_CELL_M,
  KIT_LIMITS,
  nameOfRecord,
  together,
  type Edit,
  type Zone,
} from '../../../shared/project';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { CommandButton } from '../../ui/CommandButton';
import { FoldedSection, Section } from '../../ui/Section';
import { automatic, binderOf, NumberField, sharedValue, SwitchField } from './fields';

/** Kits of one shape mix, so choosing one drops those of the other. */
function switched(
  all: ReturnType<typeof kitListOf>,
  chosen: readonly string[] = [],
  id: string,
  isOn: boolean,
): string[] | undefined {
  const sidesOf = (wanted: string): number | undefined => all.find((kit) => kit.id === wanted)?.sides;
  const others = chosen.filter((each) => each !== id && sidesOf(each) === sidesOf(id));
  return isOn ? [...others, id] : others.length > 0 ? others : undefined;
}

export function ZoneKitFields({ zones }: { zones: readonly Zone[] }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  if (!SURFACE_TRAITS[project.surface].takes('zoneKits')) return undefined;
  const all = kitListOf(project);
  const editOf = (id: string, isOn: boolean): Edit =>
    together(...zones.map((zone) => changeFields('zones', [zone.id], { kits: switched(all, zone.kits, id, isOn) })));
  return (
    <FoldedSection
      isInUse={zones.some(({ kits }) => kits?.length)}
      title="Kits"
      aside={<CommandButton id="kit.show" />}
    >
      {all.map(({ id, sides }) => (
        <SwitchField
          key={id}
          name={`${titleCase(id)}${sides === 6 ? ' (hex)' : ''}`}
          value={sharedValue(zones.map(({ kits = [] }) => kits.includes(id)))}
          editFor={(isOn) => editOf(id, isOn)}
        />
      ))}
      <p className="explanation">Kits of one shape mix. A square kit and a hex one do not.</p>
      {zones.some(({ kits }) => kits?.length) && (
        <NumberField
          name="Cell size"
          unit="m"
          range={KIT_LIMITS.cellM}
          {...automatic(binderOf('zones', zones)('cellSize'))}
          placeholder={String(DEFAULT_CELL_M)}
        />
      )}
    </FoldedSection>
  );
}

/** The same switches, as the kit's own panel has them. */
export function ZonesOfKit({ id }: { id: string }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  if (!SURFACE_TRAITS[project.surface].takes('zoneKits')) return undefined;
  return (
    <Section title="Zones built of it">
      {project.zones.length === 0 && <p className="explanation">A kit covers a zone. Draw one around some bubbles.</p>}
      {project.zones.map((zone) => (
        <SwitchField
          key={zone.id}
          name={nameOfRecord(zone)}
          value={zone.kits?.includes(id) ?? false}
          editFor={(isOn) =>
            changeFields('zones', [zone.id], { kits: switched(kitListOf(project), zone.kits, id, isOn) })
          }
        />
      ))}
    </Section>
  );
}

export function PlanetKitFields(): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  if (project.tiling !== 'hex') return undefined;
  const [all, { kits }] = [kitListOf(project).filter(({ sides }) => sides === 6), project.planet];
  return (
    <Section title="Kits on high ground" aside={<CommandButton id="kit.show" />}>
      {all.map(({ id }) => (
        <SwitchField
          key={id}
          name={titleCase(id)}
          value={kits?.includes(id) ?? false}
          editFor={(isOn) => changePlanet({ kits: switched(all, kits, id, isOn) })}
        />
      ))}
    </Section>
  );
}
