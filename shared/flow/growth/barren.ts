import { elementId } from '../../graph/elementId';
import { nameOfRecord } from '../../project/names';
import type { Problem } from '../../project/problem';
import type { Project } from '../../project/schema';
import type { GrownSketch } from './grownSketch';

/** A program that is still empty, or whose rules are off, leaves its placeholder an ordinary bubble. */
export function barrenPlaceholders(sketch: Project, { within }: GrownSketch): Problem[] {
  const fertile = new Set(within.values());
  return sketch.bubbles
    .filter(({ id, program }) => program !== undefined && !fertile.has(elementId('bubble', id)))
    .map((bubble) => ({
      kind: 'placeholder',
      severity: 'warning',
      message: `"${nameOfRecord(bubble)}" grows nothing, since its program makes no step from a start and a goal. Give the program a rule that matches there.`,
      elements: [elementId('bubble', bubble.id)],
    }));
}
