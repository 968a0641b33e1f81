import { picked } from '../graph/values';
import { dataInput, type Input } from '../pipeline/inputs';
import type { Planet } from '../project/schema';

/** The planet's settings, with only these fields. */
export const planetFields = <Field extends keyof Planet>(...fields: Field[]): Input<Pick<Planet, Field>> =>
  dataInput(({ project }) => picked(project.planet, fields));
