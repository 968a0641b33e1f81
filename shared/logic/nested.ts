import { flag, text } from '../vocabulary/attribute';
import { readersOf } from '../vocabulary/kind';

/** What an element has besides its own attributes, once the levels of a campaign are joined into one flow. */
export const NESTED = readersOf({
  inside: text('The bubble that opens into its level'),
  isOpened: flag('Whether it opens into a level, at whose goal its own grants and win are had'),
  completes: flag('Whether it is a goal of a level inside another'),
  original: text('Alike for its copies, where several bubbles open into one level. What is done to one is done to all'),
});
