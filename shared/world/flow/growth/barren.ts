import { elementId } from '../../../project/elementId';
import { nameOf } from '../../../project/names';
import type { Problem } from '../../../project/problem';
import type { Origins } from '../../recipe/stage';

/** A program that is still empty, or whose rules are off, leaves its placeholder an ordinary bubble. */
export function barrenPlaceholders({ sketch, within }: Origins): Problem[] {
  const fertile = new Set(within.values());
  return sketch.bubbles
    .filter(({ id, program }) => program !== undefined && !fertile.has(elementId('bubble', id)))
    .map((bubble) => ({
      kind: 'placeholder',
      severity: 'warning',
      message: `"${nameOf(bubble)}" grows nothing, since its program makes no step from a start and a goal. Give the program a rule that matches there.`,
      elements: [elementId('bubble', bubble.id)],
    }));
}
