import type { Item } from './schema';

export const nameOf = ({ id, label }: { id: string; label: string }): string => label || id;

export const nameOfItem = (items: readonly Item[], item: string): string =>
  items.find(({ id }) => id === item)?.label || item;
