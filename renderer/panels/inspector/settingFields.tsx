import type { ReactElement } from 'react';
import { changeSettings, LIMITS, USUAL_SETTING, type LevelSetting } from '../../../shared/project';
import { COASTS, SURROUNDINGS } from '../../../shared/vocabulary';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import type { Option } from '../../ui/controls';
import { FoldedSection } from '../../ui/Section';
import { automatic, ChoiceField, NumberField, optionsOf, orNone } from './fields';
import { PresetField } from './PresetField';

interface ShownSetting {
  /** The first level has all of its own. */
  own: Partial<LevelSetting>;
  isInner: boolean;
  /** With what it takes from its place, once it has been built. */
  built: LevelSetting | undefined;
}

function useSetting(): ShownSetting {
  const { campaign, level, project } = useProjectStore();
  const built = useWorldStore(({ report }) => (report?.level === level ? report.setting : undefined));
  const inner = campaign.levels.find(({ id }) => id === level);
  return { own: inner ?? project, isInner: inner !== undefined, built };
}

const asItsPlace = (taken: string | number | undefined): string =>
  taken === undefined ? 'As its place' : `${taken}, as its place`;

function choicesOf<Value>(
  { own, isInner, built }: ShownSetting,
  field: keyof LevelSetting,
  options: Option<Value>[],
): Option<Value | undefined>[] {
  const taken = options.find(({ value }) => own[field] === undefined && value === built?.[field]);
  return isInner ? orNone(asItsPlace(taken?.label), options) : options;
}

const RIVERS = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

export function SurroundingsField(): ReactElement {
  const setting = useSetting();
  return (
    <ChoiceField
      name="Setting"
      hint="What lies around open land"
      value={setting.own.surroundings}
      options={choicesOf(setting, 'surroundings', optionsOf(SURROUNDINGS))}
      editFor={(surroundings) => changeSettings({ surroundings })}
    />
  );
}

export function ThemeField(): ReactElement {
  const { own, isInner, built } = useSetting();
  const label = asItsPlace(own.theme === undefined && built ? titleCase(built.theme) : undefined);
  return (
    <PresetField
      name="Theme"
      list="themes"
      value={own.theme}
      unchosen={isInner ? { label, id: built?.theme } : undefined}
      editFor={(theme) => changeSettings({ theme })}
    />
  );
}

export function LandscapeFields(): ReactElement {
  const setting = useSetting();
  const { own, isInner, built } = setting;
  const relief = { value: own.relief, editFor: (value: number | undefined) => changeSettings({ relief: value }) };
  const isInUse =
    isInner || (['relief', 'coast', 'river'] as const).some((field) => own[field] !== USUAL_SETTING[field]);
  return (
    <FoldedSection title="Landscape" isInUse={isInUse}>
      <NumberField
        name="Relief"
        hint="The height of the wilderness, against the usual"
        unit="%"
        range={LIMITS.reliefPercent}
        {...(isInner ? automatic(relief) : relief)}
        placeholder={asItsPlace(built?.relief)}
      />
      {(own.surroundings ?? built?.surroundings) !== 'island' && (
        <ChoiceField
          name="Coast"
          hint="The side on which it meets the sea"
          value={own.coast}
          options={choicesOf(setting, 'coast', optionsOf(COASTS))}
          editFor={(coast) => changeSettings({ coast })}
        />
      )}
      <ChoiceField
        name="River"
        hint="Whether a river runs through a valley or a plain, and springs rise on an island"
        value={own.river}
        options={choicesOf(setting, 'river', RIVERS)}
        editFor={(river) => changeSettings({ river })}
      />
    </FoldedSection>
  );
}
