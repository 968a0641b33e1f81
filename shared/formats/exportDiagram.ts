import type { Project } from '../project/schema';
import { leftOutOf } from './diagram/leftOut';
import { writeDot } from './dot/writeDot';
import { writeMermaid } from './mermaid/writeMermaid';
import { writeSvg } from './svg';

interface DiagramWriter {
  write: (project: Project) => string;
  /** Whether every bubble must have a position. */
  isDrawn?: boolean;
  warningsOf?: (project: Project) => string[];
}

const DOT: DiagramWriter = { write: writeDot, warningsOf: (project) => leftOutOf('DOT', project) };

/** By the ending of the file's name. */
export const DIAGRAM_WRITERS: Record<'dot' | 'gv' | 'mmd' | 'svg', DiagramWriter> = {
  dot: DOT,
  gv: DOT,
  mmd: { write: writeMermaid, warningsOf: (project) => leftOutOf('Mermaid', project) },
  svg: { write: writeSvg, isDrawn: true },
};
