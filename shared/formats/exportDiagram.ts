import { placeBubbles } from '../project/layout/placeBubbles';
import type { Project } from '../project/schema';
import { writeSave } from './craton';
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

export const DIAGRAM_FORMATS = ['craton', 'dot', 'gv', 'mmd', 'svg'] as const;
export type DiagramFormat = (typeof DIAGRAM_FORMATS)[number];

/** The text of a file. `onWarning` is told what the format cannot hold. */
export async function exportDiagram(
  project: Project,
  format: DiagramFormat,
  onWarning?: (message: string) => void,
): Promise<string> {
  if (format === 'craton') return writeSave(await placeBubbles(project), 'The project');
  const { write, isDrawn, warningsOf } = DIAGRAM_WRITERS[format];
  for (const message of warningsOf?.(project) ?? []) onWarning?.(message);
  return write(isDrawn ? await placeBubbles(project) : project);
}
