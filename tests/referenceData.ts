import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.CRATON_REFERENCE_DATA;

/** Tests that read real diagrams are skipped without the folder that holds them. */
export const hasReferenceData = Boolean(folder);

export const referenceFile = (path: string) => readFileSync(join(folder!, path));
export const referenceJson = <Shape>(path: string) => JSON.parse(referenceFile(path).toString()) as Shape;
