/** The names and colours that the editor gives to things, for pictures that must agree with it. */
import { BUBBLE_COLORS, NEUTRAL, SWATCH_COLORS } from '../library/colors';
import type { Bubble, Item } from '../project/schema';
import { BUBBLE_KINDS, SWATCHES } from '../project/vocabulary';

const ITEM_COLORS = ['#f0bd3c', '#62c4ee', '#f08fc0', '#a5d25c', '#bba0f7', '#f59a62'];

export const nameOfItem = (items: readonly Item[], item: string): string =>
  items.find(({ id }) => id === item)?.label || item;

export const colorOfBubble = ({ kind, color }: Pick<Bubble, 'kind' | 'color'>): string =>
  color ? SWATCH_COLORS[color] : BUBBLE_COLORS[BUBBLE_KINDS.find((known) => known === kind) ?? 'place'];

/** A lock and its key share this colour. */
export function colorOfItem({ items }: { items: readonly Item[] }, item: string | undefined): string {
  const index = items.findIndex(({ id }) => id === item);
  return index < 0 ? NEUTRAL : ITEM_COLORS[index % ITEM_COLORS.length];
}

/** A team that is named for a colour wears it. */
export const colorOfTeam = (team: string): string =>
  SWATCH_COLORS[SWATCHES.find((swatch) => swatch === team.toLowerCase()) ?? 'grey'];
