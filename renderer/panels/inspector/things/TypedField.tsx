import type { ReactElement } from 'react';
import type { EntityField, FieldValue } from '../../../../shared/project';
import { useProjectStore } from '../../../store/projectStore';
import { MIXED } from '../../../ui/controls';
import {
  ChoiceField,
  NumberField,
  optionsOf,
  optionsOfRecords,
  SwitchField,
  TextField,
  type FieldProps,
} from '../fields';

const ANY_NUMBER = { least: -1e9, most: 1e9 };

/** The control for a value of an entity's field, unless that names another entity. The value must fit the field. */
export function TypedField({
  field,
  value,
  ...control
}: FieldProps<FieldValue> & { field: EntityField }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  const { type, choices = [] } = field;
  if (type === 'number')
    return <NumberField {...control} range={ANY_NUMBER} value={value === MIXED ? value : Number(value)} />;
  if (type === 'flag') return <SwitchField {...control} value={value === MIXED ? value : value === true} />;
  if (type === 'item') {
    const options = [{ value: '', label: 'None' }, ...optionsOfRecords(items)];
    const isListed = value === MIXED || options.some((option) => option.value === value);
    const stray = isListed ? [] : [{ value, label: `${value} (not among the items)` }];
    return <ChoiceField<FieldValue> {...control} value={value} options={[...options, ...stray]} />;
  }
  if (type === 'choice' && choices.length > 0)
    return <ChoiceField<FieldValue> {...control} value={value} options={optionsOf(choices)} />;
  return <TextField {...control} value={value === MIXED ? value : String(value)} />;
}
