import { useId, type ReactElement } from 'react';
import { LIMITS } from '../../../../shared/project';
import { useProjectStore } from '../../../store/projectStore';
import type { MIXED } from '../../../ui/controls';
import { automatic, NumberField, SwitchField, TextField, type Binding } from '../fields';

export function TeamField({ value, editFor }: Binding<string | undefined>): ReactElement {
  const { bubbles, routes, symmetry } = useProjectStore(({ project }) => project);
  const suggestions = useId();
  const teams = new Set([
    ...(symmetry?.teams ?? ['red', 'blue']),
    ...[...bubbles, ...routes].flatMap(({ team }) => team ?? []),
  ]);
  return (
    <>
      <TextField
        name="Team"
        hint="It serves only this team"
        placeholder="Everyone"
        list={suggestions}
        value={value ?? ''}
        editFor={(text) => editFor(text.trim() || undefined)}
      />
      <datalist id={suggestions}>
        {[...teams].map((team) => (
          <option key={team} value={team} />
        ))}
      </datalist>
    </>
  );
}

export function WinField({ value, editFor }: Binding<boolean | undefined>): ReactElement {
  return (
    <SwitchField
      name="Won by coming back"
      hint={value === true ? 'The player wins here, with what it requires.' : undefined}
      value={value ?? false}
      editFor={(wins) => editFor(wins || undefined)}
    />
  );
}

interface PaceProps {
  intensity: Binding<number | undefined>;
  duration: Binding<number | undefined>;
  /** What holds while a field is empty. */
  usualIntensity: number | typeof MIXED;
  usualDurationS?: number | typeof MIXED;
  suffix?: string;
}

const byDefault = (usual: number | typeof MIXED | undefined): string =>
  typeof usual === 'number' ? `${usual} (auto)` : 'Automatic';

export function PaceFields({
  intensity,
  duration,
  usualIntensity,
  usualDurationS,
  suffix = '',
}: PaceProps): ReactElement {
  return (
    <>
      <NumberField
        name="Intensity"
        label={`Intensity${suffix}`}
        hint="From 0 for rest to 10 for the peak"
        range={LIMITS.intensity}
        {...automatic(intensity)}
        placeholder={byDefault(usualIntensity)}
      />
      <NumberField
        name="Duration"
        label={`Duration${suffix}`}
        unit="s"
        range={LIMITS.durationS}
        {...automatic(duration)}
        placeholder={byDefault(usualDurationS)}
      />
    </>
  );
}
