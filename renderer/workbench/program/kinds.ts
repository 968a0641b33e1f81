import { CornerDownRight, Dices, ListOrdered, Repeat, Repeat1, Target, Wand, type LucideIcon } from 'lucide-react';
import type { Program } from '../../../shared/rewrite';

interface Kind {
  label: string;
  hint: string;
  icon: LucideIcon;
  /** For a kind that holds other parts: an empty one. */
  empty?: Program;
}

const NOTHING: Program = { kind: 'sequence', steps: [] };

export const KINDS: Record<Program['kind'], Kind> = {
  once: { label: 'Apply', hint: 'Applies one match of these rules', icon: Wand },
  call: { label: 'Run', hint: 'Runs another program', icon: CornerDownRight },
  sequence: { label: 'In turn', hint: 'Runs its parts in order', icon: ListOrdered, empty: NOTHING },
  times: {
    label: 'Repeat',
    hint: 'Runs its parts a number of times',
    icon: Repeat1,
    empty: { kind: 'times', count: 2, body: NOTHING },
  },
  while: {
    label: 'As long as possible',
    hint: 'Repeats its parts until none of them matches',
    icon: Repeat,
    empty: { kind: 'while', body: NOTHING },
  },
  choice: {
    label: 'One of',
    hint: 'Runs one part that can make a step, by weight',
    icon: Dices,
    empty: { kind: 'choice', options: [] },
  },
  retry: {
    label: 'Retry until',
    hint: 'Runs its parts with fresh chance until the goals hold',
    icon: Target,
    empty: { kind: 'retry', tries: 40, until: ['level.isSound'], body: NOTHING },
  },
};
