import type { GraphElement } from '../graph/elements';
import { computed, metres, number, readOnly, text } from './attribute';
import { readersOf } from './kind';

export const NAMED = { label: text('Its name') };

export const PLACED = { x: metres('Eastward, on the map'), y: metres('Southward, on the map') };

/** What a rule on plates or regions can read of any node. */
export const SEEDED = computed({ seed: number('The seed that it has, or inherits') });

export const LINEAGE = {
  ...readOnly({ parent: text('The element that it grew from'), plate: text('The plate that it lies on') }),
  ...SEEDED,
};

export const ROLE = readOnly({ role: text('Which kind of region it is') });

export const UNDECIDED = readOnly({ candidates: text('What it may still become, while a collapse is under way') });

/** For code that takes elements of every kind. */
export const ELEMENT = readersOf({
  ...NAMED,
  ...PLACED,
  ...LINEAGE,
  ...ROLE,
  ...UNDECIDED,
  radius: metres('Its size'),
});

/** What sort of thing it is: `ground`, `chest`, `plate`. */
export const roleOrTypeOf = (element: GraphElement): string => ELEMENT.role(element) ?? element.type;
