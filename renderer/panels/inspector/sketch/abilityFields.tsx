import type { ReactElement } from 'react';
import {
  changeAbility,
  LIMITS,
  obstaclesFor,
  onlyItemIn,
  type Ability,
  type Edit,
  type Item,
  type Route,
} from '../../../../shared/project';
import { OBSTACLE_CHOICES } from '../../../../shared/vocabulary';
import { useProjectStore } from '../../../store/projectStore';
import { Section } from '../../../ui/Section';
import { binderOf, ChoiceField, NumberField, optionsOf, orNone, sharedValue, SwitchField } from '../fields';

const MEASURES = [
  { field: 'jumpUpM', name: 'Jumps up', hint: 'The highest step that its holder can jump onto' },
  { field: 'jumpAcrossM', name: 'Leaps', hint: 'The widest gap that its holder can jump across' },
] as const;

const SKILLS = [
  { field: 'swims', name: 'Swims' },
  { field: 'grapples', name: 'Grapples' },
] as const;

export function AbilityFields({ items }: { items: readonly Item[] }): ReactElement {
  const player = useProjectStore(({ project }) => project.player);
  const change = (fields: Ability): Edit =>
    changeAbility(
      items.map(({ id }) => id),
      fields,
    );
  return (
    <Section title="Ability">
      <p className="explanation">
        What its holder can do. A route that requires just this item then has a ledge, a gap, water or an anchor, and no
        gate.
      </p>
      {MEASURES.map(({ field, ...words }) => (
        <NumberField
          key={field}
          {...words}
          unit="m"
          range={LIMITS[field]}
          placeholder={`${player[field]} without it`}
          value={sharedValue(items.map(({ ability }) => ability?.[field]))}
          editFor={(value) => change({ [field]: value })}
          editForNone={change({ [field]: undefined })}
        />
      ))}
      {SKILLS.map(({ field, name }) => (
        <SwitchField
          key={field}
          name={name}
          value={sharedValue(items.map(({ ability }) => ability?.[field] ?? false))}
          editFor={(isOn) => change({ [field]: isOn || undefined })}
        />
      ))}
    </Section>
  );
}

/** It shows where the lock of each route is one item with an ability, or where a choice has been made. */
export function ObstacleField({ routes }: { routes: readonly Route[] }): ReactElement | undefined {
  const items = useProjectStore(({ project }) => project.items);
  const passed = routes.map(({ requires, requiresBack = '' }) =>
    items.flatMap(({ id, ability }) =>
      [requires, requiresBack].map(onlyItemIn).includes(id) ? obstaclesFor(ability) : [],
    ),
  );
  if (passed.some(({ length }) => length === 0) && routes.every(({ obstacle }) => !obstacle)) return undefined;
  const isOffered = (kind: (typeof OBSTACLE_CHOICES)[number]): boolean =>
    kind === 'gate' ||
    passed.every((kinds) => kinds.includes(kind)) ||
    routes.some(({ obstacle }) => obstacle === kind);
  return (
    <ChoiceField
      name="Obstacle"
      hint="What its ability passes"
      options={orNone('Automatic', optionsOf(OBSTACLE_CHOICES.filter(isOffered)))}
      {...binderOf('routes', routes)('obstacle')}
    />
  );
}
