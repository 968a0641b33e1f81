import { picked } from '../graph/values';
import { presetsOf, type PresetList, type ValuesOf } from '../project/presets/presetKinds';
import type { Presets } from '../project/presets/presets';
import type { Input } from './inputs';

/** The project's presets of one kind. With some fields, only those may be read, and no other change runs the stage again. */
export const projectPresets = <List extends PresetList, Field extends keyof ValuesOf<List> = keyof ValuesOf<List>>(
  list: List,
  fields?: Field[],
): Input<Presets<Pick<ValuesOf<List>, Field>>> => ({
  read: ({ project }) => presetsOf(project, list) as Presets<object> as Presets<Pick<ValuesOf<List>, Field>>,
  versionOf: ({ project }) =>
    JSON.stringify(
      fields ? presetsOf(project, list).all.map((each) => [each.id, picked(each, fields)]) : project[list],
    ),
});
