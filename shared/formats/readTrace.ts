import { z } from 'zod';
import { TRACE_EVENTS, TRACE_FORMAT, type PlayTrace } from '../play/playTrace';
import { checkShape } from '../project/checkProject';
import { isRecord } from '../project/records/schemaWalk';
import { InputError } from '../text/inputError';
import { parseJson } from '../text/parseJson';

const metres = z.number().min(-1e6).max(1e6);

const traceSchema = z.object({
  format: z.literal(TRACE_FORMAT),
  version: z.literal(1),
  layout: z.string(),
  wonS: z.number().min(0).optional(),
  samples: z
    .array(
      z.object({
        timeS: z.number().min(0),
        at: z.tuple([metres, metres, metres]),
        bubble: z.string().optional(),
        storey: z.int().optional(),
        event: z.enum(TRACE_EVENTS).optional(),
      }),
    )
    .min(1)
    // Over a day of play.
    .max(200_000),
});

/** Throws an InputError for a file that cannot be used. */
export function readTrace(text: string, fileName: string): PlayTrace {
  const data = parseJson(text, fileName);
  if (!isRecord(data) || data.format !== TRACE_FORMAT)
    throw new InputError(fileName, '', 'this is not the trace of a run. A player saves one from a .play.html file.');
  const trace = checkShape(traceSchema, data, fileName);
  const early = trace.samples.findIndex(({ timeS }, at, all) => at > 0 && timeS < all[at - 1].timeS);
  if (early >= 0)
    throw new InputError(
      fileName,
      `samples[${early}].timeS`,
      'this is before the last sample. Ask for the file as it was saved.',
    );
  return trace;
}
