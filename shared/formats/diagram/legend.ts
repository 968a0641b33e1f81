import { z } from 'zod';
import { checkShape } from '../../project/checkProject';
import { isRecord } from '../../project/records/schemaWalk';
import { itemSchema } from '../../project/records/sketchSchema';
import { decodeText } from '../../text/decodeText';
import { InputError } from '../../text/inputError';
import { parseJson } from '../../text/parseJson';
import { writeDocument } from '../craton';

const FORMAT = 'craton-legend';
const mark = z.string().min(1);

const legendSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  items: z.array(itemSchema).default([]),
  bubbles: z
    .array(z.object({ mark, kind: z.string().min(1).optional(), grants: itemSchema.shape.id.optional() }))
    .default([]),
  routes: z
    .array(
      z.object({
        mark,
        requires: z.string().optional(),
        is: z.enum(['sightline', 'secret', 'challenge', 'shortcut']).optional(),
      }),
    )
    .default([]),
});

/** What the labels of a diagram mean. Where two marks of one label disagree, the earlier in the legend wins. */
export type Legend = z.infer<typeof legendSchema>;

export const EMPTY_LEGEND: Legend = legendSchema.parse({ format: FORMAT, version: 1 });

/** A label is a list of marks, split by commas. */
export const marksIn = (label: string): string[] =>
  label
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean);

export const writeLegend = (legend: Legend): string => writeDocument(legend, legendSchema);

export function readLegend(bytes: Uint8Array, fileName: string): Legend {
  const data = parseJson(decodeText(bytes, fileName), fileName);
  if (!isRecord(data) || data.format !== FORMAT) {
    throw new InputError(
      fileName,
      '',
      `this is not a Craton legend, which has the field "format": "${FORMAT}". The import dialog saves one.`,
    );
  }
  return checkShape(legendSchema, data, fileName);
}
