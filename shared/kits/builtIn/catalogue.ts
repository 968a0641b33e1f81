import type { Project } from '../../project/schema';
import type { Sides } from '../../scene/kitCell';
import { unpackKit, type Kit } from '../kit';
import { garden } from './garden';
import { highlands } from './highlands';
import { town } from './town';

const BUILT_IN = [
  { id: 'town', sides: 4, model: town },
  { id: 'garden', sides: 4, model: garden },
  { id: 'highlands', sides: 6, model: highlands },
] as const;

const modelled = new Map<string, Kit>();

/** The kits that a project can use, without their meshes. An imported one hides a built-in one of the same name. */
export const kitListOf = ({ kits }: Pick<Project, 'kits'>): { id: string; sides: Sides }[] => [
  ...BUILT_IN.filter(({ id }) => !kits.some((kit) => kit.id === id)),
  ...kits,
];

/** With the weights that it came with. */
export function findKit(kits: Project['kits'], id: string): Kit | undefined {
  const saved = kits.find((kit) => kit.id === id);
  if (saved) return unpackKit(saved);
  const kit = modelled.get(id) ?? BUILT_IN.find((each) => each.id === id)?.model();
  if (kit) modelled.set(id, kit);
  return kit;
}

export const weightOf = (
  weights: Project['kitWeights'],
  kit: string,
  piece: { name: string; weight: number },
): number => new Map(Object.entries(weights?.[kit] ?? {})).get(piece.name) ?? piece.weight;
