import { defineLayer } from '../pipeline/layers';

/** Whether what was built plays as the diagram says. */
export type Verdict = 'kept' | 'broken';

export const VERDICT = defineLayer<Verdict>('verdict');
