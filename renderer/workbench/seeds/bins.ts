import type { SeedFigures } from '../../../shared/analysis';

export interface Bin {
  label: string;
  holds: (figures: SeedFigures) => boolean;
}

const MOST_BINS = 14;

/** Bins of one width, in whole numbers, from the least value to the most. */
export function binsOf(all: readonly SeedFigures[], measure: 'bubbles' | 'loops' | 'path'): Bin[] {
  const values = all.flatMap((figures) => figures[measure] ?? []);
  if (values.length === 0) return [];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const width = Math.ceil((most - least + 1) / MOST_BINS);
  return Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, at): Bin => {
    const [from, to] = [least + at * width, least + (at + 1) * width - 1];
    return {
      label: from === to ? String(from) : `${from}–${to}`,
      holds: ({ [measure]: value }) => value !== undefined && value >= from && value <= to,
    };
  });
}

export function outcomesOf(all: readonly SeedFigures[]): Bin[] {
  const outcomeOf = ({ failure }: SeedFigures): string => failure?.kind ?? 'sound';
  return [...new Set(['sound', ...all.map(outcomeOf)])].map((label) => ({
    label,
    holds: (figures) => outcomeOf(figures) === label,
  }));
}
