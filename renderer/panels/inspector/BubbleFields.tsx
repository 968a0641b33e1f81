import type { ReactElement } from 'react';
import { moveBubbles } from '../../../shared/project/edits/move';
import { LIMITS, type Bubble } from '../../../shared/project/schema';
import { BUBBLE_KINDS, GROUND_BIOMES } from '../../../shared/project/vocabulary';
import { discOf } from '../../canvas/sketch/sketchElements';
import { counted, nameOf } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { CommandButton } from '../../ui/CommandButton';
import { Section } from '../../ui/Section';
import { automatic, binderOf, ChoiceField, NumberField, optionsOf, orNone, TextField } from './fields';
import { GrantsField, RequirementField } from './itemFields';

const ON_THE_MAP = { least: -LIMITS.coordinateM, most: LIMITS.coordinateM };
const ARRANGING = ['left', 'centre', 'right', 'top', 'middle', 'bottom', 'across', 'down'];

function CentreFields({ bubble }: { bubble: Bubble }): ReactElement[] {
  const centre = discOf(bubble);
  return (['x', 'y'] as const).map((axis) => (
    <NumberField
      key={axis}
      name={`Centre ${axis}`}
      unit="m"
      value={centre[axis]}
      range={ON_THE_MAP}
      editFor={(value) => moveBubbles(new Map([[bubble.id, { ...centre, [axis]: value }]]))}
    />
  ));
}

export function BubbleFields({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const zones = useProjectStore(({ project }) => project.zones);
  const bind = binderOf('bubbles', bubbles);
  const kinds = [...new Set([...BUBBLE_KINDS, ...bubbles.map(({ kind }) => kind)])];
  const isOne = bubbles.length === 1;
  return (
    <>
      <Section title={isOne ? 'Bubble' : counted(bubbles.length, 'bubble')}>
        {isOne ? (
          <TextField name="Name" placeholder={bubbles[0].id} {...bind('label')} />
        ) : (
          <div className="arranging">
            {ARRANGING.map((way) => (
              <CommandButton key={way} id={`arrange.${way}`} />
            ))}
          </div>
        )}
        <ChoiceField name="Kind" options={optionsOf(kinds)} {...bind('kind')} />
        <ChoiceField
          name="Zone"
          options={orNone(
            'None',
            zones.map((zone) => ({ value: zone.id, label: nameOf(zone) })),
          )}
          {...bind('zone')}
        />
      </Section>
      <Section title="Ground">
        {isOne && <CentreFields bubble={bubbles[0]} />}
        <NumberField name="Radius" unit="m" range={LIMITS.radiusM} {...bind('radius')} />
        <NumberField
          name="Height"
          hint="Above the sea"
          unit="m"
          range={LIMITS.heightM}
          {...automatic(bind('height'))}
        />
        <ChoiceField name="Biome" options={orNone('Automatic', optionsOf(GROUND_BIOMES))} {...bind('biome')} />
      </Section>
      <Section title="Logic">
        <GrantsField bubbles={bubbles} />
        <RequirementField name="Requires" {...bind('requires')} />
      </Section>
    </>
  );
}
