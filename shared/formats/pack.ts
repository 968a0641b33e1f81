import { z } from 'zod';
import type { Pack } from '../grammar/library';
import { unstamped } from '../grammar/stamp';
import { picked } from '../graph/values';
import { checkProject } from '../project/checkProject';
import { PRESET_LISTS, presetFields } from '../project/presets/presetKinds';
import { grammarFields } from '../project/records/grammarSchema';
import { isRecord } from '../project/records/schemaWalk';
import { FORMAT_VERSION } from '../project/schema';
import { InputError } from '../text/inputError';
import { parseJson } from '../text/parseJson';
import { writeDocument } from './craton';

export const PACK_FORMAT = 'craton-pack';

const packSchema = z.object({
  format: z.literal(PACK_FORMAT),
  version: z.literal(FORMAT_VERSION),
  ...grammarFields,
  ...presetFields,
  rulesOff: z.array(z.string()).default([]),
});

const FIELDS = ['rules', 'programs', 'flatRecipe', 'planetRecipe', 'rulesOff', ...PRESET_LISTS] as const;

const packOf = (whole: Partial<Record<(typeof FIELDS)[number], unknown>>): object => picked(whole, FIELDS);

export const isEmptyPack = (pack: Pack): boolean => FIELDS.every((field) => !pack[field]?.length);

export const writePack = (pack: Pack): string =>
  writeDocument({ format: PACK_FORMAT, version: FORMAT_VERSION, ...packOf(pack) }, packSchema);

/** Throws an InputError for a file that cannot be used. A pack's fields are a project's, and are checked as such. */
export function readPack(text: string, fileName: string): Pack {
  const data = parseJson(text, fileName);
  if (!isRecord(data) || data.format !== PACK_FORMAT) {
    throw new InputError(fileName, '', `this is not a Craton pack, which has the field "format": "${PACK_FORMAT}".`);
  }
  const pack = unstamped(checkProject({ format: 'craton', version: data.version, ...packOf(data) }, fileName));
  if (isEmptyPack(pack))
    throw new InputError(fileName, '', 'this pack holds no rule, program, recipe or preset but built-in ones.');
  return pack;
}
